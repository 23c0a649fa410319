package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAContractMayOnlyGrow(t *testing.T) {
	const released = "tool go\nargument go.way string\nenum go.way east\nenum go.way west\nrequired go.way\n" +
		"argument go.far integer\nminimum go.far 1\nmaximum go.far 9\n" +
		"argument go.gait string\nargument go.rest integer\n" +
		"result go.at.x integer\ntool stop\ncode lost\nflag build.o value\n"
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
		{"a new field and flag", "", "result go.at.y integer\nflag build.v switch\n", false},
		{"a field gone", "result go.at.x integer\n", "", true},
		{"a field of another type", "result go.at.x integer\n", "result go.at.x string\n", true},
		{"a flag gone", "flag build.o value\n", "", true},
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
	settings := []string{"-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"}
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

func script(flags string) string {
	return "package main\nimport \"flag\"\nfunc main() {" + flags + "; flag.Parse()}"
}

func TestTheComparisonFindsWhatBreaksAndNothingElse(t *testing.T) {
	const tools = "tool go\ntool stop\n"
	inRepository(t, map[string]string{
		"go.mod":         "module tiny\n\ngo 1.26\n",
		toolsFile:        tools,
		releaseToolsFile: tools,
		releaseFlagsFile: "flag pack.dry switch\nflag pack.o value\nflag pack.v switch\n",
		"scripts/pack/main.go": script(`flag.Bool("dry", false, ""); flag.String("o", "", "")
			flag.Bool("v", false, "")`),
	})
	must(t, checkAgainst("HEAD"))
	write(t, map[string]string{
		toolsFile: "tool go\ntool fly\n",
		"scripts/pack/main.go": script(`flag.Int("dry", 0, ""); flag.Bool("v", false, "be loud")
			flag.Int("n", 0, "")`),
	})
	const want = `
"tool stop" is gone or has changed
"flag pack.dry switch" is gone or has changed
"flag pack.o value" is gone or has changed`
	if err := checkAgainst("HEAD"); err == nil || err.Error() != "incompatible with HEAD:"+want {
		t.Errorf("against the commit: %v", err)
	}
	must(t, os.RemoveAll(".git"))
	if err := checkRelease(); err == nil || err.Error() != "incompatible with "+releaseName+":"+want {
		t.Errorf("against the release's files: %v", err)
	}
}
