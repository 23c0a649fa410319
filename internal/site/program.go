package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// notInlined are packages off the hot paths, where inlining costs download and
// buys nothing: the HUD, the table, the tools' wording, and Ebitengine's shader compiler.
var notInlined = []string{
	"earpiece/render/...", "earpiece/webmcp", "earpiece/internal/...", "go/...", "text/...", "regexp/...", "math/big", "encoding/gob", "log/...",
	"github.com/hajimehoshi/ebiten/v2/internal/shader...",
}

// programFiles compiles the game, and pairs it with the script that runs it.
func programFiles(root string) (files, error) {
	wasm, err := compile(root)
	if err != nil {
		return nil, err
	}
	goRoot, err := goEnv("GOROOT")
	if err != nil {
		return nil, err
	}
	program := files{wasmFile: wasm}
	return program, program.read("wasm_exec.js", filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
}

func compile(root string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "earpiece-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	binary := filepath.Join(scratch, wasmFile)
	args := []string{"build", "-trimpath", "-ldflags", "-s -w", "-o", binary}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags", pattern+"=-l")
	}
	cmd := exec.Command("go", append(args, ".")...)
	cmd.Dir = root
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling the game for js/wasm: %w\n%s", err, bytes.TrimSpace(output))
	}
	wasm, err := os.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	return mergeData(wasm)
}

func goEnv(name string) (string, error) {
	value, err := exec.Command("go", "env", name).Output()
	if err != nil {
		return "", fmt.Errorf("go env %s: %w", name, err)
	}
	return string(bytes.TrimSpace(value)), nil
}
