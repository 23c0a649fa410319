package site

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestHandlerServesWasmUncached(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, files{wasmFile: []byte("binary")})
	response := httptest.NewRecorder()
	Handler(dir).ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/"+wasmFile, nil))

	for header, want := range map[string]string{"Content-Type": "application/wasm", "Cache-Control": "no-store"} {
		if got := response.Header().Get(header); got != want {
			t.Errorf("%s is %q, want %q", header, got, want)
		}
	}
}
