package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// An apiComparison holds the working directory's exported names to those of a released tree, on one platform.
// It goes package by package, since apidiff's module mode would take in commands, and what cannot be built here.
type apiComparison struct {
	platform
	apidiff  string
	released string
	// exportData is a scratch file.
	exportData string
}

func (c apiComparison) breaks() (broken []string, err error) {
	before, err := c.publicPackages(c.released)
	if err != nil {
		return nil, err
	}
	if len(before) == 0 {
		return nil, errors.New("found no packages to compare")
	}
	now, err := c.publicPackages(".")
	if err != nil {
		return nil, err
	}
	for _, importPath := range before {
		if !slices.Contains(now, importPath) {
			broken = append(broken, importPath+": the package is gone")
			continue
		}
		changes, err := c.incompatible(importPath)
		if err != nil {
			return nil, fmt.Errorf("comparing %s: %w", importPath, err)
		}
		for change := range strings.Lines(changes) {
			broken = append(broken, importPath+": "+strings.TrimPrefix(strings.TrimSpace(change), "- "))
		}
	}
	return broken, nil
}

// publicPackages lists those in a tree that another module could import.
func (c apiComparison) publicPackages(tree string) ([]string, error) {
	cmd := c.command("go", "list", "-e", "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`, "./...")
	cmd.Dir = tree
	list, err := output(cmd)
	return slices.DeleteFunc(strings.Fields(list), func(importPath string) bool {
		return strings.Contains(importPath+"/", "/internal/")
	}), err
}

// incompatible is apidiff's report, a change to a line. Its exit status does not say whether there are any.
func (c apiComparison) incompatible(importPath string) (string, error) {
	write := c.command(c.apidiff, "-w", c.exportData, importPath)
	write.Dir = c.released
	if err := write.Run(); err != nil {
		return "", err
	}
	return output(c.command(c.apidiff, "-incompatible", c.exportData, importPath))
}
