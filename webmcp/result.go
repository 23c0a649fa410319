package webmcp

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// A Result is a JSON object whose fields keep their order.
type Result struct{ fields []field }

type field struct {
	key   string
	value any
	// rest says how to get what is cut from a list. A field without it is never cut.
	rest string
	cut  int
}

func reply(format string, args ...any) *Result {
	return new(Result).set("message", fmt.Sprintf(format, args...))
}

func (r *Result) find(key string) *field {
	for i := range r.fields {
		if r.fields[i].key == key {
			return &r.fields[i]
		}
	}
	return nil
}

func (r *Result) put(f field) *Result {
	if old := r.find(f.key); old != nil {
		*old = f
	} else {
		r.fields = append(r.fields, f)
	}
	return r
}

func (r *Result) set(key string, value any) *Result { return r.put(field{key: key, value: value}) }

// setIf leaves a field out where it would say nothing.
func (r *Result) setIf(worthSaying bool, key string, value any) *Result {
	if worthSaying {
		r.set(key, value)
	}
	return r
}

// setList adds a list, most important first, whose end may be cut to fit. An empty one is left out.
func setList[T any](r *Result, key string, items []T, rest string) {
	if len(items) == 0 {
		return
	}
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = encode(item)
	}
	r.put(field{key: key, value: list, rest: rest})
}

func (r *Result) merge(other *Result) *Result {
	for _, f := range other.fields {
		r.put(f)
	}
	return r
}

// text is a field's value if that is text.
func (r *Result) text(key string) (text string) {
	if f := r.find(key); f != nil {
		text, _ = f.value.(string)
	}
	return text
}

// UnmarshalJSON reads a kept result back, in order.
func (r *Result) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return err
		}
		var text string
		if raw[0] == '"' && json.Unmarshal(raw, &text) == nil {
			r.set(fmt.Sprint(key), text)
		} else {
			r.set(fmt.Sprint(key), raw)
		}
	}
	return nil
}
