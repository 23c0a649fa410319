package webmcp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"earpiece/engine"
	"earpiece/internal/jsondepth"
)

const maxArgumentBytes = 16 << 10

// Arguments are a call's values, under the schema's names and of its types.
type Arguments map[string]any

// read takes what a model plainly means, and refuses the rest by name.
func (t *Tool) read(raw []byte) (reading, error) {
	if len(raw) > maxArgumentBytes {
		return reading{}, BadArgument("The arguments are %d bytes and the most is %d.", len(raw), maxArgumentBytes)
	}
	if err := jsondepth.Check(raw); err != nil {
		return reading{}, BadArgument("In the arguments, %v.", err)
	}
	given, ok := decodeObject(raw)
	if !ok {
		return reading{}, BadArgument("The arguments of %s must be a JSON object. %s", t.Name, t.usage())
	}
	r := reading{tool: t, args: Arguments{}}
	var strays []string
	for _, key := range slices.Sorted(maps.Keys(given)) {
		name, known := t.InputSchema.find(key)
		if !known {
			strays = append(strays, key)
		} else if err := r.take(name, given[key]); err != nil {
			return reading{}, err
		}
	}
	for _, key := range strays {
		if err := r.ignoreStray(key, given[key]); err != nil {
			return reading{}, err
		}
	}
	for _, name := range t.InputSchema.Required {
		if property := t.InputSchema.Properties[name]; r.args[name] == nil {
			return reading{}, BadArgument("%s needs %s, %s. %s", t.Name, name, takes(property), property.Description)
		}
	}
	r.ignoreZeros()
	return r, nil
}

// ReadArguments checks the arguments of a tool that is named inside another's, as a call of its own would.
func (c *Call) ReadArguments(tool *Tool, raw string) (json.RawMessage, error) {
	read, err := tool.read([]byte(raw))
	c.ignored = append(c.ignored, read.ignored...)
	return marshal(read.args), err
}

// take adds one value under its schema's name.
func (r *reading) take(name string, given any) error {
	schema := r.tool.InputSchema
	property := schema.Properties[name]
	if given == nil {
		return nil
	}
	if !slices.Contains(schema.Required, name) && isFiller(given, property) {
		r.filled = true
		r.ignored = append(r.ignored, name)
		return nil
	}
	if text, isText := given.(string); isText && property.Type == "array" {
		if err := jsondepth.Check([]byte(text)); err != nil {
			return BadArgument("In %s, %v.", name, err)
		}
	}
	value, ok := coerce(given, property)
	if !ok {
		return BadArgument("%s must be %s.", name, takes(property))
	}
	if earlier, twice := r.args[name]; twice && fmt.Sprint(earlier) != fmt.Sprint(value) {
		return BadArgument("%s is given twice, with different values.", name)
	}
	r.args[name] = value
	return nil
}

func decodeObject(raw []byte) (object map[string]any, ok bool) {
	if len(bytes.TrimSpace(raw)) == 0 {
		return nil, true
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	return object, json.Valid(raw) && decoder.Decode(&object) == nil
}

func coerce(value any, property *Schema) (any, bool) {
	if property.Type == "array" {
		return coerceList(value)
	}
	if list, isList := value.([]any); isList && property.Joins {
		return strings.Trim(fmt.Sprint(list), "[]"), true
	}
	switch value.(type) {
	case map[string]any, []any:
		return nil, false
	}
	text := fmt.Sprint(value)
	switch word := strings.ToLower(strings.TrimSpace(text)); {
	case property.Type == "boolean":
		on := word == "true" || word == "on"
		return on, on || word == "false" || word == "off"
	case property.Type == "integer":
		n, err := strconv.ParseFloat(word, 64)
		tooLow := property.Minimum != nil && n < *property.Minimum
		tooHigh := property.Maximum != nil && n > *property.Maximum
		return int(n), err == nil && n == math.Trunc(n) && math.Abs(n) < 1<<31 && !tooLow && !tooHigh
	case property.Enum != nil:
		return word, slices.Contains(property.Enum, any(word))
	}
	if _, isNumber := value.(json.Number); isNumber {
		text = strings.TrimSuffix(text, ".0") // so that 7, 7.0 and "7" are one seed
	}
	return text, true
}

// coerceList reads a list of steps, which models also send as JSON text, as one step, or as objects like nextSteps'.
// A patch's operations may be objects with a path and a value.
func coerceList(value any) (any, bool) {
	list, isList := value.([]any)
	if text, isText := value.(string); isText && json.Unmarshal([]byte(text), &list) != nil {
		list = []any{text}
	} else if !isText && !isList {
		return nil, false
	}
	steps := make([]string, len(list))
	for i, item := range list {
		object, _ := item.(map[string]any)
		if step, ok := stepIn(object); ok {
			item = step
		}
		op := object["op"]
		if path, ok := object["path"].(string); ok && (op == nil || op == "set" || op == "replace") {
			item = fmt.Sprint(path, " = ", object["value"])
		}
		text, ok := item.(string)
		if !ok {
			return nil, false
		}
		steps[i] = text
	}
	return steps, true
}

// stepIn writes an object that stands for a call as a step. Its arguments may be under a key, or beside its name.
func stepIn(object map[string]any) (step string, ok bool) {
	for _, key := range []string{"tool", "name", "action"} {
		name, named := object[key].(string)
		if !named {
			continue
		}
		beside := maps.Clone(object)
		delete(beside, key)
		delete(beside, "why")
		var args any = beside
		for _, key := range []string{"args", "arguments", "input"} {
			if under, given := object[key]; given {
				args = under
			}
		}
		return name + " " + string(marshal(args)), true
	}
	return "", false
}

func takes(property *Schema) string {
	switch {
	case property.Enum != nil:
		return "one of " + strings.ReplaceAll(strings.Trim(fmt.Sprint(property.Enum), "[]"), " ", ", ")
	case property.Minimum != nil && property.Maximum != nil:
		return fmt.Sprintf("a whole number from %v to %v", *property.Minimum, *property.Maximum)
	case property.Minimum != nil:
		return fmt.Sprintf("a whole number from %v up", *property.Minimum)
	}
	return map[string]string{
		"integer": "a whole number", "boolean": "true or false", "string": "text", "array": "a list of text",
	}[property.Type]
}

// signature writes a tool as name(required, optional?), without the arguments for retries.
func (t *Tool) signature() string {
	var names []string
	for _, name := range t.InputSchema.PropertyOrder {
		switch {
		case slices.Contains(t.InputSchema.Required, name):
			names = append(names, name)
		case name != "actionId" && name != "expectedRevision":
			names = append(names, name+"?")
		}
	}
	return t.Name + "(" + strings.Join(names, ", ") + ")"
}

func (t *Tool) usage() string { return "It is " + t.signature() + "." }

// Fold makes cameraId, camera_id and "Camera ID" the same word.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '_', '-', ' ', '\t', '\r', '\n':
			return -1
		}
		return r
	}, strings.ToLower(word))
}

// Quote shows a little of what a caller sent.
func Quote(text string) string {
	if runes := []rune(text); len(runes) > 40 {
		text = string(runes[:40]) + "…"
	}
	return strconv.Quote(text)
}

// BadArgument is a refusal of what a caller sent.
func BadArgument(format string, args ...any) error {
	return engine.Refuse(engine.BadArgument, format, args...)
}
