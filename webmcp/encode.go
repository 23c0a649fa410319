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

// An encoded value has been written and measured once, since fitting a result measures its lists many times.
type encoded struct {
	text   []byte
	length int
}

func encode(value any) encoded {
	text := appendJSON(make([]byte, 0, 128), value)
	return encoded{text, utf16Length(text)}
}

// appendJSON writes what results are mostly made of by itself, since
// encoding/json would scan each nested Result again at every level.
func appendJSON(out []byte, value any) []byte {
	switch value := value.(type) {
	case encoded:
		return append(out, value.text...)
	case string:
		return appendText(out, value)
	case int:
		return strconv.AppendInt(out, int64(value), 10)
	case bool:
		return strconv.AppendBool(out, value)
	case []any:
		return appendList(out, value, appendJSON)
	case []string:
		return appendList(out, value, appendText)
	case []step:
		return appendList(out, value, appendStep)
	case step:
		return appendStep(out, value)
	case arguments:
		out = append(out, '{')
		for i, key := range slices.Sorted(maps.Keys(value)) {
			out = appendField(comma(out, i), key, value[key])
		}
		return append(out, '}')
	case *Result:
		out = append(out, '{')
		for i := range value.fields {
			out = appendField(comma(out, i), value.fields[i].key, value.fields[i].value)
		}
		return append(out, '}')
	}
	if named := reflect.ValueOf(value); named.Kind() == reflect.String {
		return appendText(out, named.String()) // a phase, a mode or the like
	}
	return appendByReflection(out, value)
}

func appendByReflection(out []byte, value any) []byte {
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // results hold only this package's own values
	}
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

// appendText writes printable ASCII by itself.
func appendText(out []byte, text string) []byte {
	written, from := append(out, '"'), 0
	for i := range len(text) {
		switch c := text[i]; {
		case c < ' ' || c > '~':
			return appendByReflection(out, text)
		case c == '"' || c == '\\':
			written, from = append(append(written, text[from:i]...), '\\'), i
		}
	}
	return append(append(written, text[from:]...), '"')
}

func appendField(out []byte, key string, value any) []byte {
	return appendJSON(append(appendText(out, key), ':'), value)
}

func appendStep(out []byte, s step) []byte {
	out = appendText(append(out, `{"tool":`...), s.Tool)
	out = appendJSON(append(out, `,"args":`...), s.Args)
	return append(appendText(append(out, `,"why":`...), s.Why), '}')
}

func appendList[T any](out []byte, list []T, appendItem func([]byte, T) []byte) []byte {
	if list == nil {
		return append(out, "null"...)
	}
	out = append(out, '[')
	for i, item := range list {
		out = appendItem(comma(out, i), item)
	}
	return append(out, ']')
}

func comma(out []byte, index int) []byte {
	if index > 0 {
		return append(out, ',')
	}
	return out
}

// length is JSON.stringify(value).length, which counts UTF-16 units.
func length(value any) int { return measure(value, make([]byte, 0, 1024)) }

// measure is length, with room to write in.
func measure(value any, scratch []byte) (units int) {
	punctuation := func(items int) int { return len("[]") + max(0, items-1) }
	switch value := value.(type) {
	case encoded:
		return value.length
	case []any:
		if value != nil {
			for _, item := range value {
				units += measure(item, scratch)
			}
			return units + punctuation(len(value))
		}
	case *Result:
		for i := range value.fields {
			units += utf16Length(appendText(scratch, value.fields[i].key)) + len(":") + measure(value.fields[i].value, scratch)
		}
		return units + punctuation(len(value.fields))
	}
	return utf16Length(appendJSON(scratch, value))
}

func utf16Length(text []byte) (units int) {
	for _, b := range text {
		switch {
		case b >= 0xf0: // the first of four bytes, which take two units
			units += 2
		case b&0xc0 != 0x80:
			units++
		}
	}
	return units
}
