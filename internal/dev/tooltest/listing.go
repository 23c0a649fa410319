package tooltest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"earpiece/webmcp/catalog"
)

// listedFields has "TOOL.PATH KIND" for each result line of the contract, where KIND is a type's first word.
var listedFields = sync.OnceValues(func() (map[string]bool, error) {
	_, here, _, _ := runtime.Caller(0)
	contract, err := os.ReadFile(filepath.Join(here, "../../../../webmcp/testdata/contract.txt"))
	listed := map[string]bool{}
	for line := range strings.Lines(string(contract)) {
		if words := strings.Fields(line); words[0] == "result" {
			listed[words[1]+" "+words[2]] = true
		}
	}
	return listed, err
})

// checkListed fails the test if a result has a field that the contract does not list with that type.
func (p *Page) checkListed(tool, result string) {
	p.Helper()
	listed, err := listedFields()
	if err != nil {
		p.Fatal(err)
	}
	tools := []string{"*", tool}
	if tool == "do_steps" { // which passes on the fields of its reads and of its wait
		tools = append(tools, readTools()...)
	}
	isListed := func(path, kind string) bool {
		path = strings.Replace(path, ".earlierReads.", ".", 1)
		return slices.ContainsFunc(tools, func(tool string) bool {
			return listed[tool+path+" "+kind] || kind == "integer" && listed[tool+path+" number"]
		})
	}
	var value any
	json.Unmarshal([]byte(result), &value) // the caller has decoded it once
	if unlisted := unlistedIn(value, "", isListed); unlisted != nil && !*update {
		p.Errorf("%s returned fields that contract.txt lacks: %q", tool, unlisted)
	}
}

var readTools = sync.OnceValue(func() (names []string) {
	for _, tool := range catalog.AllTools() {
		if tool.Annotations.ReadOnly {
			names = append(names, tool.Name)
		}
	}
	return names
})

func unlistedIn(value any, path string, isListed func(path, kind string) bool) (unlisted []string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			unlisted = append(unlisted, unlistedIn(item, path, isListed)...)
		}
	case map[string]any:
		if isListed(path+".*", "any") {
			return nil
		}
		for key, field := range value {
			if kind := kindOf(field); !isListed(path+"."+key, kind) {
				unlisted = append(unlisted, path+"."+key+" "+kind)
			}
			unlisted = append(unlisted, unlistedIn(field, path+"."+key, isListed)...)
		}
	}
	return unlisted
}

func kindOf(value any) string {
	switch value := value.(type) {
	case string:
		return "string"
	case bool:
		return "boolean"
	case float64:
		if value == float64(int(value)) {
			return "integer"
		}
		return "number"
	case map[string]any:
		return "object"
	}
	return "array" // or null, which is a nil slice
}
