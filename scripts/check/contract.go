package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// contractFile lists what agents rely on. A test of webmcp keeps it current.
const contractFile = "webmcp/testdata/contract.txt"

// A fact is one line of it. The subject is a tool, a tool.argument or a code.
type fact struct{ kind, subject, value string }

func (f fact) String() string { return strings.TrimSpace(f.kind + " " + f.subject + " " + f.value) }

type contract []fact

func parseContract(text string) (c contract) {
	for line := range strings.Lines(text) {
		kind, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		subject, value, _ := strings.Cut(rest, " ")
		c = append(c, fact{kind, subject, value})
	}
	return c
}

// contractBreaks compares the working directory's listing with a released tree's.
func contractBreaks(released string) ([]string, error) {
	before, err := os.ReadFile(filepath.Join(released, contractFile))
	if err != nil {
		return nil, fmt.Errorf("that commit has no listing of tools: %w", err)
	}
	now, err := os.ReadFile(contractFile)
	if err != nil {
		return nil, err
	}
	return parseContract(string(before)).brokenBy(parseContract(string(now))), nil
}

// brokenBy lists the offers that a later contract withdraws, and the demands that it adds.
func (c contract) brokenBy(later contract) (broken []string) {
	for _, f := range c {
		if slices.Contains([]string{"tool", "argument", "enum", "code"}, f.kind) && !slices.Contains(later, f) {
			broken = append(broken, fmt.Sprintf("agents: %q is gone or has changed", f))
		}
	}
	for _, f := range later {
		if c.narrowedBy(f) {
			broken = append(broken, fmt.Sprintf("agents: %q refuses calls that were accepted", f))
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
