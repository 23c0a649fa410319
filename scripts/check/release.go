package main

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// checkRelease compares with the latest release, if there is one.
func checkRelease() error {
	tag, err := latestRelease()
	if err != nil {
		return err
	}
	if tag == "" {
		fmt.Println("There is no release to compare with: no tag begins with v.")
		return nil
	}
	return checkAgainst(tag)
}

// latestRelease is the tag of the highest version, or empty.
func latestRelease() (string, error) {
	if !exists(".git") {
		return "", nil
	}
	// Without the suffix, v1.0.0-rc1 would sort above v1.0.0.
	tags, err := output(command("git", "-c", "versionsort.suffix=-", "tag", "--list", "--sort=-version:refname", "v*"))
	latest, _, _ := strings.Cut(tags, "\n")
	return latest, err
}

// checkAgainst fails if the working tree would break a program or an agent that was written for a commit.
func checkAgainst(commit string) error {
	// Under GOOS=js, "go tool apidiff" would build the tool itself for wasm.
	apidiff, err := output(native.command("go", "tool", "-n", "apidiff"))
	if err != nil {
		return err
	}
	broken, err := breaksSince(commit, apidiff)
	if err != nil {
		return err
	}
	if len(broken) > 0 {
		return fmt.Errorf("incompatible with %s:\n%s", commit, strings.Join(broken, "\n"))
	}
	fmt.Printf("Compatible with %s.\n", commit)
	return nil
}

// breaksSince lists the incompatible changes from a commit to the working directory.
func breaksSince(commit, apidiff string) ([]string, error) {
	scratch, err := os.MkdirTemp("", "earpiece-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	released, err := export(commit, scratch)
	if err != nil {
		return nil, fmt.Errorf("exporting %s: %w", commit, err)
	}
	broken, err := contractBreaks(released)
	if err != nil {
		return nil, err
	}
	for _, p := range []platform{native, wasm} {
		more, err := apiComparison{p, apidiff, released, filepath.Join(scratch, "api")}.breaks()
		if err != nil {
			return nil, err
		}
		broken = append(broken, more...)
	}
	slices.Sort(broken)
	return slices.Compact(broken), nil // most packages are on both platforms
}

// export writes a commit's files to a new folder in scratch, and returns its path.
func export(commit, scratch string) (string, error) {
	archive, tree := filepath.Join(scratch, "tree.zip"), filepath.Join(scratch, "tree")
	if err := command("git", "archive", "--format=zip", "--output", archive, "--end-of-options", commit).Run(); err != nil {
		return "", err
	}
	files, err := zip.OpenReader(archive)
	if err != nil {
		return "", err
	}
	defer files.Close()
	return tree, os.CopyFS(tree, files)
}
