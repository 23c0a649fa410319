package webmcp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// A Reply is the least that a tool returns. A result with more to tell embeds it.
type Reply struct {
	Message string `json:"message"`
}

// Replyf formats a Reply.
func Replyf(format string, args ...any) *Reply { return &Reply{fmt.Sprintf(format, args...)} }

// A Result is the JSON object that a call resolves with. It is merged from several structs:
// the fields that every result has, the game's vitals and the tool's own result.
type Result struct{ fields []field }

type field struct {
	key   string
	value json.RawMessage
	// rest is from the struct tag of a list that may be cut, and cut counts the items that were.
	rest string
	cut  int
}

func newResult(parts ...any) *Result { return new(Result).add(parts...) }

// add merges in structs and other Results, skipping nil. A field that is there already keeps its place.
func (r *Result) add(parts ...any) *Result {
	for _, part := range parts {
		for _, f := range fieldsOf(part) {
			if old := r.find(f.key); old != nil {
				*old = f
			} else {
				r.fields = append(r.fields, f)
			}
		}
	}
	return r
}

func fieldsOf(part any) []field {
	value := reflect.Indirect(reflect.ValueOf(part))
	if !value.IsValid() {
		return nil
	}
	if other, merged := part.(*Result); merged {
		return other.fields
	}
	r, err := parseResult(marshal(part))
	if err != nil {
		panic(err) // only a struct is a result
	}
	for _, declared := range reflect.VisibleFields(value.Type()) {
		key, _, _ := strings.Cut(declared.Tag.Get("json"), ",")
		if f := r.find(key); f != nil {
			f.rest = declared.Tag.Get("rest")
		}
	}
	return r.fields
}

// parseResult splits a JSON object into its fields, in order.
func parseResult(object []byte) (*Result, error) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	r := new(Result)
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		f := field{key: fmt.Sprint(key)}
		if err := decoder.Decode(&f.value); err != nil {
			return nil, err
		}
		r.fields = append(r.fields, f)
	}
	return r, nil
}

func (r *Result) find(key string) *field {
	for i := range r.fields {
		if r.fields[i].key == key {
			return &r.fields[i]
		}
	}
	return nil
}

func (r *Result) has(key string) bool { return r.find(key) != nil }

// remove takes a field out, and reports whether it was there.
func (r *Result) remove(key string) bool {
	had := r.has(key)
	r.fields = slices.DeleteFunc(r.fields, func(f field) bool { return f.key == key })
	return had
}

func (r *Result) message() string { return decode[string](r.find("message")) }

// decode reads back a field that was written from a T.
func decode[T any](f *field) (value T) {
	if err := json.Unmarshal(f.value, &value); err != nil {
		panic(err)
	}
	return value
}

// MarshalJSON writes the fields in order.
func (r *Result) MarshalJSON() ([]byte, error) { return []byte(r.String()), nil }

// String is the result's JSON.
func (r *Result) String() string {
	members := make([]string, len(r.fields))
	for i, f := range r.fields {
		members[i] = strconv.Quote(f.key) + ":" + string(f.value)
	}
	return "{" + strings.Join(members, ",") + "}"
}

func (r *Result) length() int { return utf16Length(r.String()) }

// marshal writes JSON as JavaScript does, with no escapes for HTML.
func marshal(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // results hold only plain data
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}

// Length is JSON.stringify(value).length, the measure of a result's limit.
func Length(value any) int { return utf16Length(string(marshal(value))) }

func utf16Length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}
