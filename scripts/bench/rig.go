package main

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/site"
	"earpiece/webmcp/catalog"
)

var (
	//go:embed probe.js
	probe string
	//go:embed empty/index.html
	emptyPage []byte
)

// The folders that are served.
const (
	game  = "game"
	empty = "empty"
)

// A rig is the game and the empty program, built and served on loopback.
type rig struct {
	dir    string
	server *httptest.Server
}

func newRig(dir string) (*rig, error) {
	if err := cmp.Or(site.Build(filepath.Join(dir, game), catalog.ConstantTools(), os.Stderr), buildEmpty(filepath.Join(dir, empty))); err != nil {
		return nil, err
	}
	files := site.Handler(dir)
	return &rig{dir, httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// An isolated page's clock has steps of 5 µs, not 100.
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		files.ServeHTTP(w, r)
	}))}, nil
}

// buildEmpty builds as anyone would, with none of the site's own savings.
func buildEmpty(dir string) error {
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w", "-o", filepath.Join(dir, "empty.wasm"), "earpiece/scripts/bench/empty")
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the empty program: %w\n%s", err, output)
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"))
	return cmp.Or(err, os.WriteFile(filepath.Join(dir, "wasm_exec.js"), script, 0o644), os.WriteFile(filepath.Join(dir, "index.html"), emptyPage, 0o644))
}

// visit starts a browser with a fresh profile, at half a screen, and ends it after use.
func (r *rig) visit(path string, use func(*browser.Page) error) error {
	page, err := browser.Launch(context.Background(), browser.Options{Width: 720, Height: 860, InitScript: probe})
	if err != nil {
		return err
	}
	defer page.Close()
	if err := page.Open(r.server.URL + "/" + path); err != nil {
		return err
	}
	return use(page)
}

const started = `document.querySelector("#webmcp") && document.querySelector("canvas[data-tile]")`

// ask calls one of the probe's functions, however long it takes, and decodes what it returns.
func ask(page *browser.Page, out any, function string, args ...any) error {
	list, err := json.Marshal(args)
	if err != nil {
		return err
	}
	begin := fmt.Sprintf(`window.outcome = null; void probe.%s(...%s).then((value) => (outcome = { value }), (error) => (outcome = { fault: String(error) }))`, function, list)
	if err := page.Eval(begin, nil); err != nil {
		return err
	}
	// Each look is one message, since polling would share the page's thread with what is being timed.
	const look = `new Promise((resolve) => { const timer = setInterval(() => outcome && done(), 500), limit = setTimeout(() => done(), 30000),
		done = () => (clearInterval(timer), clearTimeout(limit), resolve(outcome)); })`
	var outcome *struct {
		Value json.RawMessage
		Fault string
	}
	for outcome == nil {
		if err := page.Eval(look+".then((outcome) => [outcome])", &[]any{&outcome}); err != nil {
			return err
		}
	}
	if outcome.Fault != "" {
		return fmt.Errorf("%s: %s", function, outcome.Fault)
	}
	if out == nil {
		return nil
	}
	return json.Unmarshal(outcome.Value, out)
}
