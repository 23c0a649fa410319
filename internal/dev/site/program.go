package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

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
	// Inlining the code that words tools and panels would take the download past its budget.
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w", "-o", binary,
		"-gcflags", "earpiece/webmcp/...=-l", "-gcflags", "earpiece/render/...=-l", ".")
	cmd.Dir = root
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling the game for js/wasm: %w\n%s", err, bytes.TrimSpace(output))
	}
	return os.ReadFile(binary)
}

func goEnv(name string) (string, error) {
	value, err := exec.Command("go", "env", name).Output()
	if err != nil {
		return "", fmt.Errorf("go env %s: %w", name, err)
	}
	return string(bytes.TrimSpace(value)), nil
}
