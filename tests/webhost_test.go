package tests

import (
	"context"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"earpiece/internal/dev/browser"
)

// A webHost is a web server whose behaviour a test can change.
type webHost struct {
	handler atomic.Pointer[http.Handler]
	// programsSent counts the requests for a program.
	programsSent atomic.Int32
}

func (h *webHost) become(handler http.Handler) { h.handler.Store(&handler) }

func (h *webHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if isProgram(r) {
		h.programsSent.Add(1)
	}
	(*h.handler.Load()).ServeHTTP(w, r)
}

func isProgram(r *http.Request) bool { return path.Ext(r.URL.Path) == ".wasm" }

// launchAt starts a browser whose home is a new webHost. A console error fails
// the test unless it holds one of the expected texts.
func launchAt(t *testing.T, opts browser.Options, first http.Handler, expected ...string) (*tab, *webHost) {
	t.Helper()
	host := new(webHost)
	host.become(first)
	home := serve(t, host)
	page, err := browser.Launch(context.Background(), opts)
	check(t, err)
	t.Cleanup(func() {
		for _, message := range page.Errors() {
			if !slices.ContainsFunc(expected, func(text string) bool { return strings.Contains(message, text) }) {
				t.Errorf("console error: %s", message)
			}
		}
		check(t, page.Close())
	})
	return &tab{agent: agent{t, page.Call}, page: page, home: home}, host
}

// failedLoad is how the console reports a file that did not arrive.
const failedLoad = "Failed to load resource"

// unreachable drops every connection. DevTools' own offline mode would not bind the service worker.
var unreachable = http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })

var overloaded = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "overloaded", http.StatusServiceUnavailable)
})

var silent = http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })

// likePages lets a browser keep every answer for ten minutes, as GitHub Pages does.
func likePages(dir string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=600")
		r.Header.Del("If-Modified-Since") // A test's builds are not deployed in order of date.
		http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
	})
}

// withProgram answers for the program with one handler, and for the rest of a site with another.
func withProgram(program, rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isProgram(r) {
			program.ServeHTTP(w, r)
		} else {
			rest.ServeHTTP(w, r)
		}
	})
}
