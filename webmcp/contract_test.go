package webmcp

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// scripts/check compares this listing with that of the latest release.
func TestTheContractIsCurrent(t *testing.T) {
	var facts []string
	for _, tool := range Catalogue() {
		facts = append(facts, "tool "+tool.Name)
		schema := tool.InputSchema
		for _, name := range schema.PropertyOrder {
			facts = append(facts, argumentFacts(tool.Name+"."+name, schema.Properties[name], slices.Contains(schema.Required, name))...)
		}
	}
	for _, code := range refusalCodes(t) {
		facts = append(facts, "code "+code)
	}
	checkGolden(t, "testdata/contract.txt", strings.Join(facts, "\n")+"\n")
}

func argumentFacts(subject string, schema *Schema, required bool) []string {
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
			if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata") {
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
