package site

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// WriteDir writes the site to dir, which it creates if need be. It replaces an
// earlier build and touches nothing else.
func (s *Site) WriteDir(dir string) error {
	if sameFile(dir, s.static) {
		return fmt.Errorf("%s holds the page's sources: build into another folder", dir)
	}
	earlier := programsIn(os.DirFS(dir))
	if len(earlier) == 0 {
		if err := checkVacant(dir); err != nil {
			return err
		}
	}
	if err := s.files.writeTo(dir); err != nil {
		return err
	}
	for _, program := range slices.DeleteFunc(earlier, s.files.has) {
		if err := os.RemoveAll(filepath.Join(dir, path.Dir(program))); err != nil {
			return err
		}
	}
	return nil
}

// programsIn finds the programs of earlier builds, which mark a place as ours.
func programsIn(site fs.FS) []string {
	programs, _ := fs.Glob(site, "*/"+wasmFile) // Only a bad pattern is an error.
	return slices.DeleteFunc(programs, func(name string) bool { return !programPath.MatchString(name) })
}

// checkVacant protects someone else's index.html or service worker.
func checkVacant(dir string) error {
	for _, name := range []string{indexFile, workerFile} {
		if file := filepath.Join(dir, name); exists(file) {
			return fmt.Errorf("%s is not from an earlier build: move it, or build into another folder", file)
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
