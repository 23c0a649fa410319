// Package site turns the source tree into the static site that a player loads.
//
// [Build] gathers the site from three places, so that the repository holds no
// one else's code:
//
//	the module           earpiece.wasm, and the page in static/
//	the Go installation  wasm_exec.js, which must match the compiler
//	npm packages         vendor/ (the WebMCP polyfill), fonts/ and fonts.css
//
// The npm packages are optional. Without them the game still plays, with system
// fonts and only the browser's own WebMCP.
//
// The whole site is gathered in memory before any of it is written, so a build
// that does not compile leaves the previous one as it was.
package site

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
)

const (
	staticDir    = "static"
	indexFile    = "index.html"
	wasmFile     = "earpiece.wasm"
	fontsCSSFile = "fonts.css"
	polyfillFile = "vendor/webmcp-polyfill.js"
)

// Build writes the site to dir, which it creates if need be. It puts tools in
// the page as JSON, for the loader to register before the game has loaded, and
// reports on log anything that it had to leave out.
//
// Build replaces the files of an earlier build and touches no others.
func Build(dir string, tools any, log io.Writer) error {
	root, err := Root()
	if err != nil {
		return err
	}
	if sameFile(dir, filepath.Join(root, staticDir)) {
		return fmt.Errorf("%s holds the page's sources: build into another folder", dir)
	}
	site, err := gather(root, tools, log)
	if err != nil {
		return err
	}
	return site.writeTo(dir)
}

// Root returns the folder of the Go module that holds the working directory.
func Root() (string, error) {
	goMod, err := goEnv("GOMOD")
	if err != nil {
		return "", err
	}
	if goMod == "" || goMod == os.DevNull {
		return "", errors.New("no go.mod in this folder or above it: run this inside the Earpiece source tree")
	}
	return filepath.Dir(goMod), nil
}

func gather(root string, tools any, log io.Writer) (files, error) {
	site, err := pageFiles(root)
	if err != nil {
		return nil, err
	}
	program, err := programFiles(root)
	if err != nil {
		return nil, err
	}
	maps.Copy(site, program)

	vendored, err := vendoredFiles(root, log)
	if err != nil {
		fmt.Fprintf(log, "Left out the fonts and the WebMCP polyfill: %v\n", err)
		fmt.Fprintln(log, "The game still plays, but an agent needs a browser with native WebMCP.")
		vendored = files{fontsCSSFile: nil} // The page links to it either way.
	}
	maps.Copy(site, vendored)

	return site, fillManifest(site, tools)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
