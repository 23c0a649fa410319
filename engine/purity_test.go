package engine_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// impurities lists how the non-test Go files under the engine's folder break its rules.
func impurities(engineDir fs.FS) error {
	var faults []error
	files := 0
	err := fs.WalkDir(engineDir, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(engineDir, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			if !mayImport(path.Dir(name), imported) {
				faults = append(faults, fmt.Errorf("%s imports %s", name, imported))
			}
		}
		if usesFloats(file) {
			faults = append(faults, fmt.Errorf("%s uses floating point", name))
		}
		return nil
	})
	if files == 0 {
		return errors.New("there are no files to check")
	}
	return errors.Join(append(faults, err)...)
}

func mayImport(dir, imported string) bool {
	switch {
	case slices.Contains([]string{"syscall/js", "time", "math", "math/rand", "crypto/rand"}, imported), strings.Contains(imported, "ebiten"):
		return false
	case !strings.HasPrefix(imported, "earpiece/"):
		return true
	case dir == ".": // the session knows no game
		return imported == "earpiece/engine/grid"
	}
	return strings.HasPrefix(imported, "earpiece/engine")
}

func usesFloats(file *ast.File) bool {
	for node := range ast.Preorder(file) {
		if name, ok := node.(*ast.Ident); ok && slices.Contains([]string{"float32", "float64", "Float32", "Float64"}, name.Name) {
			return true
		}
		if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.FLOAT {
			return true
		}
	}
	return false
}

func TestTheEngineIsPure(t *testing.T) {
	if err := impurities(os.DirFS(".")); err != nil {
		t.Error(err)
	}
}

func TestThePurityCheckCanFail(t *testing.T) {
	for name, files := range map[string]map[string]string{
		"no files":              {},
		"a clock":               {"heist/a.go": `import "time"`},
		"drawing":               {"heist/a.go": `import "github.com/hajimehoshi/ebiten/v2"`},
		"the screen":            {"heist/a.go": `import "earpiece/render"`},
		"the browser in a game": {"heist/a.go": `import "syscall/js"`},
		"the application":       {"heist/a.go": `import "earpiece/internal/store"`},
		"a game in the session": {"a.go": `import "earpiece/engine/heist"`},
		"a float type":          {"grid/a.go": `var x float64`},
		"a float literal":       {"grid/a.go": `var x = 0.4`},
	} {
		dir := fstest.MapFS{}
		for file, body := range files {
			dir[file] = &fstest.MapFile{Data: []byte("package p\n" + body)}
		}
		if impurities(dir) == nil {
			t.Errorf("%s passed", name)
		}
	}
}
