package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// toolsFile lists what agents rely on. A test of webmcp keeps it current.
const toolsFile = "webmcp/testdata/contract.txt"

// A fact is one line of a contract. The subject is a tool, a tool.argument, a tool.field, a code or a script.flag.
type fact struct{ kind, subject, value string }

func (f fact) String() string { return strings.TrimSpace(f.kind + " " + f.subject + " " + f.value) }

// A contract is what users may rely on: the agents' tools and the scripts' flags.
type contract []fact

func parseContract(text string) (c contract) {
	for line := range strings.Lines(text) {
		kind, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		subject, value, _ := strings.Cut(rest, " ")
		c = append(c, fact{kind, subject, value})
	}
	return c
}

// readContract refuses an empty file, with which everything would be compatible.
func readContract(file string) (contract, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if len(text) == 0 {
		return nil, fmt.Errorf("%s is empty", file)
	}
	return parseContract(string(text)), nil
}

// contractOf returns the contract of a source tree.
func contractOf(tree string) (contract, error) {
	tools, err := readContract(filepath.Join(tree, toolsFile))
	if err != nil {
		return nil, err
	}
	flags, err := scriptFlags(tree)
	return append(tools, flags...), err
}

// constraintKinds may be dropped or loosened. A fact of any other kind must stay as it is.
var constraintKinds = []string{"required", "minimum", "maximum"}

// brokenBy lists what a later contract removes, and the constraints that it tightens.
func (c contract) brokenBy(later contract) (broken []string) {
	for _, f := range c {
		if !slices.Contains(constraintKinds, f.kind) && !slices.Contains(later, f) {
			broken = append(broken, fmt.Sprintf("%q is gone or has changed", f))
		}
	}
	for _, f := range later {
		if c.narrowedBy(f) {
			broken = append(broken, fmt.Sprintf("%q refuses calls that were accepted", f))
		}
	}
	return broken
}

// narrowedBy reports whether a later fact refuses a call that c accepts.
func (c contract) narrowedBy(f fact) bool {
	tool, _, _ := strings.Cut(f.subject, ".")
	was, had := c.find(f.kind, f.subject)
	_, hadTool := c.find("tool", tool)
	_, hadArgument := c.find("argument", f.subject)
	switch f.kind {
	case "required":
		return hadTool && !had
	case "enum":
		return hadArgument && !had
	case "minimum":
		return hadArgument && !(had && atMost(f.value, was.value))
	case "maximum":
		return hadArgument && !(had && atMost(was.value, f.value))
	}
	return false
}

func (c contract) find(kind, subject string) (fact, bool) {
	for _, f := range c {
		if f.kind == kind && f.subject == subject {
			return f, true
		}
	}
	return fact{}, false
}

// atMost is false for what is not a number, so that a damaged listing fails.
func atMost(a, b string) bool {
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	return errX == nil && errY == nil && x <= y
}
