package webmcp

import (
	"reflect"
	"strconv"
	"strings"
)

// A Schema is the flat part of JSON Schema that every host understands. It is
// made here because a full library would take the download past its budget.
type Schema struct {
	Type        string             `json:"type"`
	Description string             `json:"description,omitempty"`
	Enum        []any              `json:"enum,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitzero"`
	Required    []string           `json:"required,omitempty"`
	// Joins is set for text that may also come as a list of its words.
	Joins bool `json:"-"`
	// PropertyOrder is the order of the struct's fields, for messages and the manual.
	PropertyOrder []string `json:"-"`
}

// schemaFor describes a struct of arguments by its tags, which NewTool lists.
func schemaFor(args reflect.Type) *Schema {
	schema := &Schema{Type: "object", Properties: map[string]*Schema{}}
	for _, field := range reflect.VisibleFields(args) {
		if field.Anonymous || !field.IsExported() {
			continue
		}
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		property := typeSchema(field.Type)
		property.Description = field.Tag.Get("jsonschema")
		property.Joins = field.Tag.Get("joins") != ""
		property.Minimum = bound(field, "min")
		property.Maximum = bound(field, "max")
		for value := range strings.FieldsSeq(field.Tag.Get("enum")) {
			property.Enum = append(property.Enum, value)
		}
		schema.Properties[name] = property
		schema.PropertyOrder = append(schema.PropertyOrder, name)
		if options != "omitempty" {
			schema.Required = append(schema.Required, name)
		}
	}
	return schema
}

func typeSchema(t reflect.Type) *Schema {
	switch t.Kind() {
	case reflect.Pointer:
		return typeSchema(t.Elem())
	case reflect.Slice:
		return &Schema{Type: "array", Items: typeSchema(t.Elem())}
	case reflect.String:
		return &Schema{Type: "string"}
	case reflect.Int:
		return &Schema{Type: "integer"}
	case reflect.Bool:
		return &Schema{Type: "boolean"}
	}
	panic("webmcp: an argument cannot be a " + t.String()) // a mistake in the catalog, which any test meets
}

func bound(field reflect.StructField, tag string) *float64 {
	if n, err := strconv.ParseFloat(field.Tag.Get(tag), 64); err == nil {
		return &n
	}
	return nil
}

// find returns the name of the property that a key means, in any letter case or spacing.
func (s *Schema) find(key string) (name string, found bool) {
	for _, name := range s.PropertyOrder {
		if Fold(name) == Fold(key) {
			return name, true
		}
	}
	return "", false
}
