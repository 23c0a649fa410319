package site

import (
	"net/http"
	"path"
)

// Handler serves the site in dir. It forbids caching, so that a reload never
// mixes the files of two builds.
func Handler(dir string) http.Handler {
	fileServer := http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		// Streaming compilation needs exactly this type, whatever the system's
		// own table of types says.
		if path.Ext(r.URL.Path) == ".wasm" {
			w.Header().Set("Content-Type", "application/wasm")
		}
		fileServer.ServeHTTP(w, r)
	})
}
