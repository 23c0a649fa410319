package site

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// files holds contents by their slash-separated path in the site.
type files map[string][]byte

// read adds the file at source under the given name.
func (f files) read(name, source string) error {
	content, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	f[name] = content
	return nil
}

func (f files) writeTo(dir string) error {
	if err := f.checkOverwrites(dir); err != nil {
		return err
	}
	for name, content := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// checkOverwrites protects someone else's index.html and the like. Only a
// folder that holds the game's binary counts as an earlier build.
func (f files) checkOverwrites(dir string) error {
	if exists(filepath.Join(dir, wasmFile)) {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if path := filepath.Join(dir, name); exists(path) {
			return fmt.Errorf("%s is not from an earlier build: move it, or build into another folder", path)
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
