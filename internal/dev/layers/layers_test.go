// Package layers holds the tree to the layout in docs/architecture.md.
package layers

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"earpiece/engine/games"
)

const root = "../../.."

// readImports maps each folder to the folders that its source imports, on any platform.
func readImports(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (name == "static" || name == ".git") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(root, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		folder := path.Dir(name)
		imports[folder] = append([]string{}, imports[folder]...) // so that one with no imports is listed
		for _, spec := range file.Imports {
			if imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "earpiece/"); ours {
				imports[folder] = append(imports[folder], imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func under(folder string, parents ...string) bool {
	return slices.ContainsFunc(parents, func(parent string) bool { return strings.HasPrefix(folder+"/", parent+"/") })
}

// A layer has one folder for each game, and one that lists them.
type layer struct{ pattern, list string }

var layers = []layer{
	{"engine/%s", "engine/games"},
	{"webmcp/%stools", "webmcp/catalog"},
	{"render/%sui", "render/screens"},
}

// shared are the folders whose names only look like a game's.
var shared = []string{"engine/games", "engine/grid", "engine/speech", "render/gameui"}

func gameIDs() (ids []string) {
	for _, game := range games.All() {
		ids = append(ids, game.Info().ID)
	}
	return ids
}

// gameOf is the game that a folder belongs to, or empty for shared code.
func gameOf(folder string) string {
	for _, id := range gameIDs() {
		for _, l := range layers {
			if under(folder, fmt.Sprintf(l.pattern, id)) {
				return id
			}
		}
	}
	return ""
}

// brokenRule names the rule that an import breaks, or is empty.
func brokenRule(from, to string) string {
	isList := slices.ContainsFunc(layers, func(l layer) bool { return l.list == from })
	switch {
	case under(from, "internal/dev", "scripts", "tests"):
		return ""
	case under(to, "internal/dev", "scripts", "tests"):
		return "what ships imports nothing that is only for development"
	case under(from, "engine") && !under(to, "engine"):
		return "the engine imports nothing else of ours"
	case under(from, "internal") && under(to, "webmcp", "render"):
		return "the application knows neither the tools nor the page"
	case under(from, "webmcp") && under(to, "render"):
		return "the tools do not know the page"
	case gameOf(to) != "" && gameOf(to) != gameOf(from) && !isList:
		return "only a game itself and a layer's list import that game"
	case under(to, "webmcp/catalog", "render/screens") && from != ".":
		return "only main imports the lists of tools and screens"
	}
	return ""
}

func TestImportsFollowTheLayers(t *testing.T) {
	imports := readImports(t)
	if len(imports["."]) == 0 {
		t.Fatal("main's imports were not read")
	}
	for from, all := range imports {
		for _, to := range slices.Compact(slices.Sorted(slices.Values(all))) {
			if rule := brokenRule(from, to); rule != "" {
				t.Errorf("%s imports %s, but %s", from, to, rule)
			}
		}
	}
}

func TestEachRuleCanBeBroken(t *testing.T) {
	rules := map[string]bool{}
	for _, c := range [][2]string{
		{"render", "internal/dev/browser"},
		{"engine/heist", "internal/store"},
		{"internal/table", "webmcp"},
		{"webmcp/turftools", "render/hud"},
		{"render/keymap", "engine/heist"},
		{"webmcp", "engine/heist/bot"},
		{"render/turfui", "render/heistui"},
		{"render/hud", "render/screens"},
	} {
		rule := brokenRule(c[0], c[1])
		if rule == "" {
			t.Errorf("%s may import %s", c[0], c[1])
		}
		rules[rule] = true
	}
	if len(rules) != 6 {
		t.Errorf("the cases break %d rules, want all 6", len(rules))
	}
}

// Go refuses an unused import, so a list that imports a game's folder has that game in it.
func TestTheListsOfGamesAgree(t *testing.T) {
	imports := readImports(t)
	for _, l := range layers {
		var want []string
		for _, id := range append(gameIDs(), "workshop") {
			want = append(want, fmt.Sprintf(l.pattern, id))
		}
		slices.Sort(want)
		matching := func(folders []string) []string {
			return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(folders))), func(folder string) bool {
				matches, _ := path.Match(fmt.Sprintf(l.pattern, "*"), folder)
				return !matches || slices.Contains(shared, folder)
			})
		}
		if diff := cmp.Diff(want, matching(imports[l.list])); diff != "" {
			t.Errorf("%s does not list the engine's games (-want +got):\n%s", l.list, diff)
		}
		if diff := cmp.Diff(want, matching(slices.Collect(maps.Keys(imports)))); diff != "" {
			t.Errorf("the folders %s are not the engine's games (-want +got):\n%s", l.pattern, diff)
		}
	}
}

func TestTheDownloadLinksNoHeavyPackage(t *testing.T) {
	list := exec.Command("go", "list", "-deps", ".")
	list.Dir = root
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	linked := strings.Fields(string(output))
	if err != nil || !slices.Contains(linked, "earpiece/engine") {
		t.Fatalf("go list gave %d packages: %v", len(linked), err)
	}
	for _, heavy := range []string{"net/http", "github.com/hajimehoshi/ebiten/v2/text/v2"} {
		if slices.Contains(linked, heavy) {
			t.Errorf("%s is linked, which adds over a megabyte", heavy)
		}
	}
}
