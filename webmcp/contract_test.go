package webmcp_test

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"earpiece/internal/dev/tooltest"
	"earpiece/webmcp"
	"earpiece/webmcp/catalog"
)

// scripts/check compares this listing with release.txt. The harness checks every result of every test against it.
func TestTheContractIsCurrent(t *testing.T) {
	var facts []string
	for _, tool := range catalog.AllTools() {
		facts = append(facts, "tool "+tool.Name)
		schema := tool.InputSchema
		for _, name := range schema.PropertyOrder {
			facts = append(facts,
				argumentFacts(tool.Name+"."+name, schema.Properties[name], slices.Contains(schema.Required, name))...)
		}
	}
	for _, code := range refusalCodes(t) {
		facts = append(facts, "code "+code)
	}
	facts = append(facts, resultFacts()...)
	tooltest.CheckGolden(t, "testdata/contract.txt", strings.Join(facts, "\n")+"\n")
}

func argumentFacts(subject string, schema *webmcp.Schema, required bool) []string {
	kind := schema.Type
	for items := schema.Items; items != nil; items = items.Items {
		kind += " of " + items.Type
	}
	facts := []string{fmt.Sprintf("argument %s %s", subject, kind)}
	if required {
		facts = append(facts, "required "+subject)
	}
	for _, value := range schema.Enum {
		facts = append(facts, fmt.Sprintf("enum %s %v", subject, value))
	}
	if schema.Minimum != nil {
		facts = append(facts, fmt.Sprintf("minimum %s %v", subject, *schema.Minimum))
	}
	if schema.Maximum != nil {
		facts = append(facts, fmt.Sprintf("maximum %s %v", subject, *schema.Maximum))
	}
	return facts
}

// refusalCodes reads the sources, since each package declares its own codes and the loader has one too.
func refusalCodes(t *testing.T) []string {
	declaration, codes := regexp.MustCompile(`(?:\bCode += |\bcode: )"(\w+)"`), map[string]bool{}
	for _, root := range []string{".", "../engine", "../internal", "../static/loader.js"} {
		err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") ||
				strings.Contains(name, "testdata") {
				return err
			}
			source, err := os.ReadFile(name)
			for _, match := range declaration.FindAllSubmatch(source, -1) {
				codes[string(match[1])] = true
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return slices.Sorted(maps.Keys(codes))
}

// resultFacts lists the fields of results. Those that any result may carry are under "*", and not repeated.
// A batch also passes on the fields of its reads and of its wait, which are listed under those tools.
func resultFacts() (facts []string) {
	types := catalog.NewServer(nil).ResultTypes()
	common := fieldsOf(types["*"])
	for _, field := range common {
		facts = append(facts, "result *"+field)
	}
	for _, tool := range catalog.AllTools() {
		for _, field := range tooltest.Without(fieldsOf(types[tool.Name]), common) {
			facts = append(facts, "result "+tool.Name+field)
		}
	}
	return facts
}

func fieldsOf(types []reflect.Type) (fields []string) {
	for _, t := range types {
		fields = append(fields, fieldsUnder("", t)...)
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

// fieldsUnder lists what is inside a type, as ".PATH TYPE". A list's items share its path, and * is any key.
func fieldsUnder(path string, t reflect.Type) (fields []string) {
	writesItself := t.Implements(reflect.TypeFor[json.Marshaler]())
	switch kind := jsonType(t); {
	case t == reflect.TypeFor[*webmcp.Result](): // an earlier read of a batch
	case t.Kind() == reflect.Pointer, strings.HasPrefix(kind, "array"):
		return fieldsUnder(path, t.Elem())
	case kind != "object":
	case t.Kind() != reflect.Struct:
		return []string{path + ".* any"}
	default:
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.Anonymous && name == "" || writesItself { // a struct that writes itself is a union
				fields = append(fields, fieldsUnder(path, field.Type)...)
			} else if field.IsExported() && name != "-" {
				inner := path + "." + cmp.Or(name, field.Name)
				fields = append(fields, inner+" "+jsonType(field.Type))
				fields = append(fields, fieldsUnder(inner, field.Type)...)
			}
		}
	}
	return fields
}

func jsonType(t reflect.Type) string {
	writesItself := t.Implements(reflect.TypeFor[json.Marshaler]())
	if t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return "string"
	}
	switch t.Kind() {
	case reflect.Pointer:
		return jsonType(t.Elem())
	case reflect.Slice, reflect.Array:
		if writesItself { // as an object whose keys keep their order
			return "object"
		}
		return "array of " + jsonType(t.Elem())
	case reflect.Struct, reflect.Map:
		return "object"
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Interface:
		return "any"
	}
	if writesItself || t.Kind() == reflect.Float64 {
		return "number"
	}
	return "integer"
}
