package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// usageLine matches a flag in the flag package's help. A word follows the name if the flag takes a value.
var usageLine = regexp.MustCompile(`(?m)^  -(\S+)( \S)?`)

// scriptFlags asks each script in a source tree for its help, and returns the flags that it accepts.
func scriptFlags(tree string) (flags contract, err error) {
	scripts, err := os.ReadDir(filepath.Join(tree, "scripts"))
	if err != nil {
		return nil, err
	}
	for _, script := range scripts {
		if !exists(filepath.Join(tree, "scripts", script.Name(), "main.go")) {
			continue
		}
		cmd := native.command("go", "run", "./scripts/"+script.Name(), "-h")
		cmd.Dir = tree
		cmd.Stdout, cmd.Stderr = nil, nil
		help, err := cmd.CombinedOutput()
		if err != nil {
			return nil, fmt.Errorf("asking scripts/%s for its flags: %w\n%s", script.Name(), err, help)
		}
		for _, match := range usageLine.FindAllStringSubmatch(string(help), -1) {
			form := "value"
			if match[2] == "" {
				form = "switch"
			}
			flags = append(flags, fact{"flag", script.Name() + "." + match[1], form})
		}
	}
	return flags, nil
}
