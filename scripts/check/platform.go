package main

import (
	"errors"
	"os/exec"
	"slices"
	"strings"
)

// A platform is a target to check Go code for. Build constraints hide some
// files from each, so only the two together cover the module.
type platform struct {
	env []string
	// leftOut lists the folders, with all below them, that never run here.
	leftOut []string
}

var (
	// Without cgo, the check needs no C compiler and no X11 headers.
	native = platform{env: []string{"CGO_ENABLED=0"}}
	// nativeWithoutBrowsers leaves out the packages whose tests start a browser.
	nativeWithoutBrowsers = platform{env: native.env, leftOut: []string{"tests", "internal/dev/browser"}}

	wasm = platform{
		env:     []string{"GOOS=js", "GOARCH=wasm"},
		leftOut: []string{"scripts", "tests", "internal/dev/site", "internal/dev/browser"},
	}
)

// lazyGC trades memory for time. The engine copies its state for every command,
// so its tests have small heaps and much garbage.
const lazyGC = "GOGC=400"

func (p platform) command(name string, args ...string) *exec.Cmd {
	cmd := command(name, args...)
	cmd.Env = slices.Concat(cmd.Environ(), []string{lazyGC}, p.env)
	return cmd
}

func (p platform) packages() ([]string, error) {
	// With -e a broken package is still listed, and the program that checks it reports it.
	list, err := output(p.command("go", "list", "-e", "./..."))
	if err != nil {
		return nil, err
	}
	packages := slices.DeleteFunc(strings.Fields(list), p.leavesOut)
	if len(packages) == 0 {
		return nil, errors.New("found no packages to check")
	}
	return packages, nil
}

// runOnPackages runs a program with the platform's packages as last arguments.
func (p platform) runOnPackages(name string, args ...string) error {
	packages, err := p.packages()
	if err != nil {
		return err
	}
	return p.command(name, append(args, packages...)...).Run()
}

func (p platform) leavesOut(importPath string) bool {
	return slices.ContainsFunc(p.leftOut, func(tree string) bool {
		return strings.HasPrefix(importPath+"/", "earpiece/"+tree+"/")
	})
}
