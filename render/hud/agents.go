//go:build js

package hud

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"syscall/js"

	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
)

// PageAddress is the page's own, with no query, for links to begin with.
func PageAddress() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

func (p *Page) inspector(t *table.Table) []*Node {
	names := p.Bridge.Registered(t)
	if !slices.Contains(names, p.inspected) {
		p.inspected = names[0]
	}
	pick := func(_ *table.Table, values map[string]string) { p.inspected = values["value"] }
	picker := El("select#inspected", Attr{"name", "tool"}, Handler(pick))
	for _, name := range names {
		picker.add(El("option", Key(name), Flag("selected", name == p.inspected), name))
	}
	tool := p.Server.Describe(p.inspected)
	var parameters []string
	for _, name := range tool.InputSchema.PropertyOrder {
		property := tool.InputSchema.Properties[name]
		parameters = append(parameters, fmt.Sprintf("%s (%s): %s", name, property.Type, property.Description))
	}
	count := fmt.Sprintf("%d tools are registered (WebMCP: %s): ", len(names), p.Bridge.Kind())
	help := El("div", El("p", tool.Description), List(parameters...))
	arguments := El("input#arguments", Key(fmt.Sprint(p.secretCalls)),
		Attr{"name", "arguments"}, Attr{"placeholder", `{"x": 9, "y": 4}`}, Attr{"autocomplete", "off"})
	return []*Node{
		El("p#registered.dim.small", count, El("code", strings.Join(names, " "))),
		El("form#call-by-hand.stack", Handler(p.callByHand),
			El("label.field", El("span.caption", "Tool"), picker),
			El("details", El("summary", "What it does and takes"), help),
			El("label.field", El("span.caption", "Arguments"), arguments),
			El("button#call.primary", "Call it as the agent")),
		El("h3", "Calls, newest first"),
		El("div#calls", p.calls(t)),
	}
}

func (p *Page) callByHand(_ *table.Table, values map[string]string) {
	if p.Server.Masked(values["tool"], values["arguments"]) != values["arguments"] {
		p.secretCalls++
	}
	go jsbridge.Guard(func() {
		p.Server.CallByHand(context.Background(), values["tool"], []byte(values["arguments"]))
	})
}

func (p *Page) calls(t *table.Table) (rows []*Node) {
	for _, call := range slices.Backward(p.Server.Traffic(t)) {
		state := "ok"
		if call.Refused {
			state = "refused"
		} else if call.Result() == "" {
			state = "running"
		}
		rows = append(rows, El("details.call", Key(fmt.Sprint(call.Serial)), Flag("open", rows == nil),
			El("summary", El("span.state", Attr{"data-state", state}, state), El("code", call.Tool, " ", call.Args)),
			El("pre", call.Result())))
	}
	if rows == nil {
		rows = append(rows, El("p.dim", "None yet."))
	}
	return rows
}
