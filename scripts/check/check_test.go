package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAFailedStepFailsTheRunButDoesNotStopIt(t *testing.T) {
	laterRan := false
	err := runSteps([]step{
		{"first", func() error { return errors.New("broken") }},
		{"later", func() error { laterRan = true; return nil }},
	}, io.Discard)
	if err == nil || err.Error() != "failed: first" || !laterRan {
		t.Errorf("got error %v, and the later step ran: %v", err, laterRan)
	}
}

func TestReport(t *testing.T) {
	const (
		says       = `{"Package":"p","Test":"TestA","Action":"output","Output":"why"}`
		passes     = `{"Package":"p","Test":"TestA","Action":"pass"}`
		fails      = `{"Package":"p","Test":"TestA","Action":"fail"}`
		skips      = `{"Package":"p","Test":"TestA","Action":"skip"}`
		bPasses    = `{"Package":"p","Test":"TestB","Action":"pass"}`
		crashes    = `{"Package":"p","Action":"fail"}`
		hasNoTests = `{"Package":"q","Action":"skip"}`
	)
	for _, tt := range []struct{ name, events, wantShown, wantVerdict string }{
		{"pass", says + passes + hasNoTests, "", ""},
		{"fail", bPasses + says + fails, "why", ""},
		{"crash", bPasses + says + crashes, "why", ""},
		{"skip", bPasses + says + skips, "why", "a skipped test counts as a failure: p.TestA"},
		{"nothing", hasNoTests, "", "no tests ran"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			var shown strings.Builder
			r := newReport(&shown)
			must(t, r.read(strings.NewReader(tt.events)))
			verdict := ""
			if err := r.verdict(); err != nil {
				verdict = err.Error()
			}
			if shown.String() != tt.wantShown || verdict != tt.wantVerdict {
				t.Errorf("showed %q with verdict %q, want %q and %q", shown.String(), verdict, tt.wantShown,
					tt.wantVerdict)
			}
		})
	}
}

func TestSourceFilesOfAnArchive(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"static/loader.js", "static/node_modules/a.js", "out/earpiece.wasm",
		"out/loader.js"} {
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		must(t, os.WriteFile(name, nil, 0o644))
	}
	got, err := sourceFiles(".js")
	must(t, err)
	if want := []string{filepath.Join("static", "loader.js")}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := sourceFiles(".go"); err == nil {
		t.Error("an empty list of files is not an error")
	}
}

func TestWasmLeavesOutWholeTreesOnly(t *testing.T) {
	for importPath, want := range map[string]bool{
		"earpiece":                      false,
		"earpiece/tests":                true,
		"earpiece/scripts/check":        true,
		"earpiece/internal/dev/sitemap": false,
	} {
		if got := wasm.leavesOut(importPath); got != want {
			t.Errorf("leavesOut(%q) = %v, want %v", importPath, got, want)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
