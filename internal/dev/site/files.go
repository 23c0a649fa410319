package site

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// files holds contents by their slash-separated path in the site.
type files map[string][]byte

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

func (f files) has(name string) bool {
	_, ok := f[name]
	return ok
}

// read adds the file at source under the given name.
func (f files) read(name, source string) error {
	content, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	f[name] = content
	return nil
}

// readFrom adds files of dir under their own names.
func (f files) readFrom(dir string, names ...string) error {
	for _, name := range names {
		if err := f.read(name, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// writeTo writes in order of name, which puts a site's assets in place before
// the page that names them.
func (f files) writeTo(dir string) error {
	for _, name := range f.names() {
		if err := writeFile(filepath.Join(dir, name), f[name]); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
