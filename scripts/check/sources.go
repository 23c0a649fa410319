package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// sourceFiles lists the project's own files with the given extension. Finding
// none is an error, since a linter would pass on an empty list.
func sourceFiles(extension string) ([]string, error) {
	names, err := projectFiles()
	if err != nil {
		return nil, err
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		// Git lists a deleted file until the deletion is staged.
		return filepath.Ext(name) != extension || !exists(name)
	})
	if len(names) == 0 {
		return nil, fmt.Errorf("found no %s files to check", extension)
	}
	return names, nil
}

func projectFiles() ([]string, error) {
	if !exists(".git") {
		return archiveFiles()
	}
	list, err := output(command("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"))
	return strings.Split(list, "\x00"), err
}

// archiveFiles lists a tree that has no Git to say what is ignored.
func archiveFiles() ([]string, error) {
	var names []string
	err := filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules", isBuiltSite(name):
			return filepath.SkipDir
		case !entry.IsDir():
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

func isBuiltSite(dir string) bool {
	return exists(filepath.Join(dir, "earpiece.wasm"))
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
