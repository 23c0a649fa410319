package webmcp

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
)

// marshal writes JSON as JavaScript does, with no escapes for HTML.
func marshal(value any) []byte { return appendJSON(nil, value) }

// MarshalJSON writes the fields in order.
func (r *Result) MarshalJSON() ([]byte, error) { return marshal(r), nil }

// appendJSON writes what results are mostly made of by itself. encoding/json would
// scan each nested Result again at every level, and fitting a result writes it many times.
func appendJSON(out []byte, value any) []byte {
	switch value := value.(type) {
	case string:
		if isPlain(value) {
			return append(append(append(out, '"'), value...), '"')
		}
	case int:
		return strconv.AppendInt(out, int64(value), 10)
	case bool:
		return strconv.AppendBool(out, value)
	case []any:
		return appendList(out, value)
	case []string:
		return appendList(out, value)
	case []step:
		return appendList(out, value)
	case step:
		return appendJSON(out, &Result{[]field{{key: "tool", value: value.Tool}, {key: "args", value: value.Args}, {key: "why", value: value.Why}}})
	case arguments:
		sorted := new(Result)
		for _, key := range slices.Sorted(maps.Keys(value)) {
			sorted.set(key, value[key])
		}
		return appendJSON(out, sorted)
	case *Result:
		out = append(out, '{')
		for i, f := range value.fields {
			out = appendJSON(append(appendJSON(comma(out, i), f.key), ':'), f.value)
		}
		return append(out, '}')
	}
	if named := reflect.ValueOf(value); named.Kind() == reflect.String && isPlain(named.String()) {
		return appendJSON(out, named.String()) // a phase, a mode or the like
	}
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // results hold only this package's own values
	}
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

func appendList[T any](out []byte, list []T) []byte {
	if list == nil {
		return append(out, "null"...)
	}
	out = append(out, '[')
	for i, item := range list {
		out = appendJSON(comma(out, i), item)
	}
	return append(out, ']')
}

func comma(out []byte, index int) []byte {
	if index > 0 {
		return append(out, ',')
	}
	return out
}

func isPlain(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			return false
		}
	}
	return true
}

// length is JSON.stringify(value).length, which counts UTF-16 units.
func length(value any) (units int) {
	for _, b := range appendJSON(make([]byte, 0, 512), value) {
		switch {
		case b >= 0xf0: // the first of four bytes, which take two units
			units += 2
		case b&0xc0 != 0x80:
			units++
		}
	}
	return units
}
