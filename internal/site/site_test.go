package site

import (
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestBuildWritesTheSiteAndNoTooling(t *testing.T) {
	enterModule(t)
	workingNPM(t)
	dir := filepath.Join(t.TempDir(), "new", "folder")
	tools := []any{"</script><!--"}
	must(t, Build(dir, tools, io.Discard))

	site := readAll(t, dir)
	wantNames := []string{
		"earpiece.wasm", "fonts.css",
		"fonts/ibm-plex-mono-LICENSE.txt", "fonts/ibm-plex-mono-latin-400-normal.woff2",
		"fonts/ibm-plex-sans-LICENSE.txt", "fonts/ibm-plex-sans-latin-400-normal.woff2",
		"fonts/ibm-plex-sans-latin-600-normal.woff2",
		"icon.svg", "index.html", "loader.js", "style.css",
		"vendor/webmcp-polyfill-LICENSE.txt", "vendor/webmcp-polyfill.js", "wasm_exec.js",
	}
	if diff := cmp.Diff(wantNames, slices.Sorted(maps.Keys(site))); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
	want := manifest{Tools: tools, WasmBytes: len(site[wasmFile]), Polyfill: polyfillFile}
	if diff := cmp.Diff(want, manifestOf(t, site)); diff != "" {
		t.Errorf("manifest (-want +got):\n%s", diff)
	}
}

func TestBuildDoesWithoutPackages(t *testing.T) {
	for cause, breakNPM := range map[string]func(*testing.T){
		"npm is not on PATH": func(t *testing.T) { withoutNPM(t) },
		"no network":         func(t *testing.T) { fakeNPM(t, "echo no network; exit 1") },
	} {
		t.Run(cause, func(t *testing.T) {
			enterModule(t)
			breakNPM(t)
			dir, log := t.TempDir(), new(strings.Builder)
			must(t, Build(dir, nil, log))

			site := readAll(t, dir)
			if css, ok := site[fontsCSSFile]; !ok || len(css) > 0 {
				t.Errorf("fonts.css: present %v, content %q; want an empty file", ok, css)
			}
			if polyfill := manifestOf(t, site).Polyfill; polyfill != "" {
				t.Errorf("the manifest names the polyfill %q, which was left out", polyfill)
			}
			if got := log.String(); !strings.Contains(got, "Left out") || !strings.Contains(got, cause) {
				t.Errorf("the log does not say what was left out and why:\n%s", got)
			}
		})
	}
}

func TestBuildReplacesOnlyItsOwnFiles(t *testing.T) {
	root := enterModule(t)
	withoutNPM(t)
	dir := t.TempDir()
	write(t, dir, files{"CNAME": []byte("mine")})
	must(t, Build(dir, nil, io.Discard))
	write(t, root, files{"static/style.css": []byte("edited")})
	must(t, Build(dir, nil, io.Discard))

	if site := readAll(t, dir); string(site["CNAME"]) != "mine" || string(site["style.css"]) != "edited" {
		t.Errorf("after a rebuild, CNAME is %q and style.css is %q", site["CNAME"], site["style.css"])
	}
}

func TestBuildRefusesSomeoneElsesPage(t *testing.T) {
	enterModule(t)
	withoutNPM(t)
	dir, theirs := t.TempDir(), files{indexFile: []byte("my blog")}
	write(t, dir, theirs)

	wantError(t, Build(dir, nil, io.Discard), "index.html is not from an earlier build")
	if diff := cmp.Diff(theirs, readAll(t, dir)); diff != "" {
		t.Errorf("the folder changed (-before +after):\n%s", diff)
	}
}

func TestBuildRefusesItsOwnSources(t *testing.T) {
	static := filepath.Join(enterModule(t), staticDir)
	link := filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(static, link))
	for _, dir := range []string{static, ".", link} {
		wantError(t, Build(dir, nil, io.Discard), "holds the page's sources")
	}
}

func TestBuildNamesTheBrokenSource(t *testing.T) {
	for name, want := range map[string]string{
		"main_wasm.go":      "main_wasm.go:1",
		"static/index.html": "lacks the placeholder",
	} {
		t.Run(name, func(t *testing.T) {
			write(t, enterModule(t), files{name: []byte("broken")})
			withoutNPM(t)
			wantError(t, Build(t.TempDir(), nil, io.Discard), want)
		})
	}
}

func TestRootOutsideAModule(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := Root()
	wantError(t, err, "no go.mod")
}

// manifestOf reads the manifest as a browser would: up to the first end tag.
func manifestOf(t *testing.T, site files) (m manifest) {
	t.Helper()
	text, _, _ := strings.Cut(strings.TrimPrefix(string(site[indexFile]), scriptStart), scriptEnd)
	must(t, json.Unmarshal([]byte(text), &m))
	return m
}
