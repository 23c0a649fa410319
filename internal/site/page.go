package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// manifestPlaceholder is valid JSON so that the unbuilt page is valid too.
const manifestPlaceholder = `{"manifest":"written by the build"}`

// A manifest tells the loader what only the build knows.
type manifest struct {
	Tools any `json:"tools"`
	// WasmBytes is the progress bar's total. Content-Length will not do, since
	// a host may compress the binary on the fly.
	WasmBytes int `json:"wasmBytes"`
	// Polyfill is the script's address, or empty if it was left out.
	Polyfill string `json:"polyfill"`
}

// pageFiles reads the page from static/, leaving out the tooling beside it.
func pageFiles(root string) (files, error) {
	static := filepath.Join(root, staticDir)
	entries, err := os.ReadDir(static)
	if err != nil {
		return nil, err
	}
	names := []string{indexFile, "loader.js"}
	for _, entry := range entries {
		switch filepath.Ext(entry.Name()) {
		case ".html", ".css", ".svg":
			names = append(names, entry.Name())
		}
	}
	page := files{}
	for _, name := range names {
		if err := page.read(name, filepath.Join(static, name)); err != nil {
			return nil, err
		}
	}
	return page, nil
}

// fillManifest replaces the placeholder in the site's index page.
func fillManifest(site files, tools any) error {
	placeholder := []byte(manifestPlaceholder)
	if !bytes.Contains(site[indexFile], placeholder) {
		return fmt.Errorf("%s/%s lacks the placeholder %s", staticDir, indexFile, placeholder)
	}
	m := manifest{Tools: tools, WasmBytes: len(site[wasmFile])}
	if _, ok := site[polyfillFile]; ok {
		m.Polyfill = polyfillFile
	}
	// Marshal escapes "<", so no description can end the script element.
	encoded, err := json.Marshal(m)
	if err != nil {
		return fmt.Errorf("encoding the tools for the page: %w", err)
	}
	site[indexFile] = bytes.Replace(site[indexFile], placeholder, encoded, 1)
	return nil
}
