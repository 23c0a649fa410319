// Package tests plays the built site in real Chromium: as a person, with real
// keys and clicks, and as an agent, through WebMCP.
//
// No test knows what a seed contains. One that needs something of a floor
// rehearses seeds natively until it finds it, and the person's moves are chosen
// from the run that the page has saved. Every test fails on a console error.
package tests

import (
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"testing"

	"earpiece/internal/dev/site"
	"earpiece/webmcp/catalog"
)

// subPath is where the site is served, since GitHub Pages does not give it the root.
const subPath = "/earpiece/"

// siteDir holds the one build that every test loads.
var siteDir string

func TestMain(m *testing.M) {
	var err error
	if siteDir, err = os.MkdirTemp("", "earpiece-site-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(siteDir)
	if err := site.Build(siteDir, catalog.ConstantTools(), os.Stderr); err != nil {
		log.Panic(err) // Unlike Fatal, this still removes the folder.
	}
	defer browsers.close()
	m.Run()
}

// serve hosts files under subPath until the test ends, and returns their address.
// Call it before launching a page, which then closes first: a request to a stopped server is a console error.
func serve(t *testing.T, files http.Handler) string {
	mux := http.NewServeMux()
	mux.Handle(subPath, http.StripPrefix(subPath[:len(subPath)-1], files))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL + subPath
}

// withholdWasm serves the site, but not the program until release is closed.
func withholdWasm(t *testing.T, release <-chan struct{}) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".wasm" {
			select {
			case <-release:
			case <-t.Context().Done():
			}
		}
		site.Handler(siteDir).ServeHTTP(w, r)
	})
}

// programOf returns the path of the program within the site in dir.
func programOf(t *testing.T, dir string) string {
	t.Helper()
	programs, err := fs.Glob(os.DirFS(dir), "*/earpiece.wasm")
	check(t, err)
	if len(programs) != 1 {
		t.Fatalf("%s holds the programs %q, want one", dir, programs)
	}
	return programs[0]
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
