package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// command prepares a program whose output goes to the terminal.
func command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd
}

// output runs cmd and returns what it would have printed.
func output(cmd *exec.Cmd) (string, error) {
	cmd.Stdout = nil
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", filepath.Base(cmd.Path), err)
	}
	return strings.TrimSpace(string(printed)), nil
}

// inGoRoot returns the path of a file in the Go installation.
func inGoRoot(name string) (string, error) {
	goRoot, err := output(command("go", "env", "GOROOT"))
	return filepath.Join(goRoot, name), err
}
