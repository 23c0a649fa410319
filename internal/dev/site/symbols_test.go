package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The program grows its stack, collects garbage, recovers and dies, each inside a library, since all of those read the table.
const tracedProgram = `package main

import (
	"fmt"
	"runtime"
	"sort"
)

func deep(n int) {
	sort.Search(1, func(int) bool {
		if n == 0 {
			runtime.GC()
			panic("the bottom")
		}
		deep(n - 1)
		return true
	})
}

func main() {
	defer deep(0)
	defer func() { fmt.Println("recovered from", recover()) }()
	deep(2000)
}
`

func TestWithoutLibrarySymbolsAProgramStillRecoversAndTracesItself(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"go.mod": "module traced\n", "main.go": tracedProgram} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	wasm, err := compile(dir)
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, wasmFile), wasm, 0o644)
	}
	goRoot, _ := goEnv("GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	output, _ := exec.Command(filepath.Join(goRoot, "lib", "wasm", "go_js_wasm_exec"), filepath.Join(dir, wasmFile)).CombinedOutput()
	for text, want := range map[string]bool{"recovered from the bottom": true, "panic: the bottom": true, "main.deep": true, "main.go:13": true, "sort.Search": false} {
		if strings.Contains(string(output), text) != want {
			t.Errorf("that it prints %q is %v:\n%.2000s", text, !want, output)
		}
	}
}
