package browser

import (
	"encoding/json"
	"fmt"
)

const getTools = `(document.modelContext?.getTools()
	?? Promise.reject(new Error("the page has no document.modelContext")))`

const executeTool = `(async (name, input) => {
	const tool = (await ` + getTools + `).find((tool) => tool.name === name);
	if (!tool) throw new Error("the tool is not registered");
	return document.modelContext.executeTool(tool, input);
})`

// Tools returns the names of the page's WebMCP tools.
func (p *Page) Tools() ([]string, error) {
	var names []string
	err := p.do("listing the tools", evaluate(getTools+".then((tools) => tools.map((tool) => tool.name))", &names))
	return names, err
}

// Call runs a WebMCP tool as an agent would, and returns its result. The tool
// gets args as JSON; nil stands for the empty object.
func (p *Page) Call(name string, args any) (json.RawMessage, error) {
	input, err := toolInput(args)
	if err != nil {
		return nil, fmt.Errorf("encoding the arguments of %s: %w", name, err)
	}
	var result string
	js := fmt.Sprintf("%s(%s, %s)", executeTool, quote(name), input)
	if err := p.do("calling "+name, evaluate(js, &result)); err != nil {
		return nil, err
	}
	if !json.Valid([]byte(result)) {
		return nil, fmt.Errorf("calling %s: the result is not JSON: %.200q", name, result)
	}
	return json.RawMessage(result), nil
}

// toolInput returns the JavaScript for executeTool's input.
func toolInput(args any) (string, error) {
	encoded, err := json.Marshal(args)
	if err != nil {
		return "", err
	}
	if string(encoded) == "null" {
		encoded = []byte("{}")
	}
	return "JSON.parse(" + quote(string(encoded)) + ")", nil
}
