package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A testID names a test, or a whole package when Test is empty.
type testID struct{ Package, Test string }

// A testEvent is one line from go test -json.
type testEvent struct {
	testID
	Action string
	Output string
}

// A report follows go test -json, because the exit status alone says nothing
// of skipped tests. It prints what plain go test would: a line for each
// package, and the output of the tests that did not pass.
type report struct {
	out     io.Writer
	running map[testID]string // each unfinished test's output so far
	passed  int
	skipped []string
}

func newReport(out io.Writer) *report {
	return &report{out: out, running: map[testID]string{}}
}

func (r *report) read(events io.Reader) error {
	decoder := json.NewDecoder(events)
	for {
		var event testEvent
		if err := decoder.Decode(&event); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("reading the output of go test: %w", err)
		}
		if event.Test == "" {
			r.notePackage(event)
		} else {
			r.noteTest(event)
		}
	}
}

func (r *report) notePackage(event testEvent) {
	// A timeout or a crash leaves tests unfinished, and their output says why.
	if event.Action == "fail" {
		for id := range r.running {
			if id.Package == event.Package {
				r.show(id)
			}
		}
	}
	if event.Output != "PASS\n" {
		fmt.Fprint(r.out, event.Output)
	}
}

func (r *report) noteTest(event testEvent) {
	switch event.Action {
	case "output":
		r.running[event.testID] += event.Output
	case "pass":
		r.passed++
		delete(r.running, event.testID)
	case "skip":
		r.skipped = append(r.skipped, event.Package+"."+event.Test)
		r.show(event.testID)
	case "fail":
		r.show(event.testID)
	}
}

func (r *report) show(id testID) {
	fmt.Fprint(r.out, r.running[id])
	delete(r.running, id)
}

// verdict finds the failures that go test itself lets pass.
func (r *report) verdict() error {
	if len(r.skipped) > 0 {
		return fmt.Errorf("a skipped test counts as a failure: %s", strings.Join(r.skipped, ", "))
	}
	if r.passed == 0 {
		return errors.New("no tests ran")
	}
	return nil
}
