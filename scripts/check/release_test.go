package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAContractMayOnlyGrow(t *testing.T) {
	const released = "tool go\nargument go.way string\nenum go.way east\nenum go.way west\nrequired go.way\n" +
		"argument go.far integer\nminimum go.far 1\nmaximum go.far 9\nargument go.gait string\nargument go.rest integer\ntool stop\ncode lost\n"
	for _, tt := range []struct {
		name, drop, add string
		breaks          bool
	}{
		{"no change", "", "", false},
		{"a new tool", "", "tool fly\nargument fly.to string\nrequired fly.to\n", false},
		{"a new argument", "", "argument go.by integer\nminimum go.by 1\n", false},
		{"a new value and code", "", "enum go.way north\ncode late\n", false},
		{"a wider range", "minimum go.far 1\nmaximum go.far 9\n", "maximum go.far 10\n", false},
		{"no longer required", "required go.way\n", "", false},
		{"a tool gone", "tool stop\n", "", true},
		{"an argument gone", "argument go.gait string\n", "", true},
		{"a value gone", "enum go.way west\n", "", true},
		{"a code gone", "code lost\n", "", true},
		{"another type", "argument go.gait string\n", "argument go.gait integer\n", true},
		{"a higher minimum", "minimum go.far 1\n", "minimum go.far 2\n", true},
		{"a lower maximum", "maximum go.far 9\n", "maximum go.far 8\n", true},
		{"a first bound", "", "maximum go.rest 5\n", true},
		{"a first enum", "", "enum go.gait walk\n", true},
		{"now required", "", "required go.far\n", true},
		{"new and required", "", "argument go.by string\nrequired go.by\n", true},
	} {
		later := parseContract(strings.Replace(released, tt.drop, "", 1) + tt.add)
		if broken := parseContract(released).brokenBy(later); (broken != nil) != tt.breaks {
			t.Errorf("%s gave %q", tt.name, broken)
		}
	}
}

func write(t *testing.T, files map[string]string) {
	t.Helper()
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		must(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

func git(t *testing.T, args ...string) {
	t.Helper()
	settings := []string{"-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false", "-c", "tag.gpgSign=false"}
	must(t, command("git", append(settings, args...)...).Run())
}

// inRepository moves the test to a new repository, with one commit of some files.
func inRepository(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, files)
	git(t, "init", "--quiet")
	git(t, "add", ".")
	git(t, "commit", "--quiet", "--message", "Release")
}

func TestTheComparisonFindsWhatBreaksAndNothingElse(t *testing.T) {
	apidiff, err := output(native.command("go", "tool", "-n", "apidiff"))
	must(t, err)
	inRepository(t, map[string]string{
		"go.mod":          "module tiny\n\ngo 1.26\n",
		contractFile:      "tool go\ntool stop\n",
		"main.go":         "package main\nfunc Gone() {}\nfunc main() {}",
		"internal/a/a.go": "package a\nfunc Gone() {}",
		"gone/gone.go":    "package gone",
		"lib/lib.go":      "package lib\nfunc Kept() {}",
		"lib/native.go":   "//go:build !js\n\npackage lib\nfunc Native() {}",
		"lib/page_js.go":  "package lib\nfunc Page() {}",
	})
	must(t, os.RemoveAll("gone"))
	write(t, map[string]string{
		contractFile:      "tool go\ntool fly\n",
		"main.go":         "package main\nfunc main() {}",
		"internal/a/a.go": "package a",
		"lib/lib.go":      "package lib\nfunc Kept() {}\nfunc Added() {}",
		"lib/native.go":   "package lib",
		"lib/page_js.go":  "package lib\nfunc Page(int) {}",
	})
	got, err := breaksSince("HEAD", apidiff)
	must(t, err)
	want := []string{
		`agents: "tool stop" is gone or has changed`,
		"tiny/gone: the package is gone",
		"tiny/lib: Native: removed",
		"tiny/lib: Page: changed from func() to func(int)",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheLatestReleaseIsTheHighestVersion(t *testing.T) {
	inRepository(t, map[string]string{"README": ""})
	git(t, "tag", "wip")
	must(t, checkRelease())
	for _, tag := range []string{"v1.9.0", "v1.10.0", "v1.10.0-rc1"} {
		git(t, "tag", tag)
	}
	if got, err := latestRelease(); got != "v1.10.0" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
