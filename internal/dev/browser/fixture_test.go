package browser

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"earpiece/internal/dev/site"
)

// openTestPage launches a browser on testdata/index.html, with its tools ready.
func openTestPage(t *testing.T, opts Options) *Page {
	t.Helper()
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	mux.Handle("/polyfill.js", polyfillHandler(t, opts))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)

	// t.Context would end the browser before Close had its turn.
	p, err := Launch(context.Background(), opts)
	must(t, err)
	t.Cleanup(func() { must(t, p.Close()) })
	must(t, p.Open(server.URL))
	must(t, p.Eval("ready", nil))
	return p
}

// polyfillHandler serves an empty script to a native browser, so that a test of
// native WebMCP cannot pass on the polyfill.
func polyfillHandler(t *testing.T, opts Options) http.HandlerFunc {
	t.Helper()
	if !opts.Polyfill {
		return func(http.ResponseWriter, *http.Request) {}
	}
	root, err := site.Root()
	must(t, err)
	must(t, site.InstallPackages(root, io.Discard))
	return func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, filepath.Join(root, "static/node_modules/@w3c/webmcp-polyfill/dist/polyfill.js"))
	}
}

func wantValue[T any](t *testing.T, p *Page, js string, want T) {
	t.Helper()
	var got T
	must(t, p.Eval(js, &got))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", js, diff)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one that says %q", err, text)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
