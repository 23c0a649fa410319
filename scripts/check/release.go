package main

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// The release's contract is kept in files, so that the check needs no Git history.
const (
	releaseName      = "release da7c757"
	releaseToolsFile = "webmcp/testdata/release.txt"
	releaseFlagsFile = "scripts/check/testdata/release-flags.txt"
)

// checkRelease fails if the working tree would break a user of the release.
func checkRelease() error {
	tools, err := readContract(releaseToolsFile)
	if err != nil {
		return err
	}
	flags, err := readContract(releaseFlagsFile)
	if err != nil {
		return err
	}
	return checkKeeps(append(tools, flags...), releaseName)
}

// checkAgainst fails if the working tree would break a user of a commit.
func checkAgainst(commit string) error {
	scratch, err := os.MkdirTemp("", "earpiece-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	tree, err := export(commit, scratch)
	if err != nil {
		return fmt.Errorf("exporting %s: %w", commit, err)
	}
	promised, err := contractOf(tree)
	if err != nil {
		return fmt.Errorf("reading the contract of %s: %w", commit, err)
	}
	return checkKeeps(promised, commit)
}

func checkKeeps(promised contract, name string) error {
	current, err := contractOf(".")
	if err != nil {
		return err
	}
	if broken := promised.brokenBy(current); len(broken) > 0 {
		return fmt.Errorf("incompatible with %s:\n%s", name, strings.Join(broken, "\n"))
	}
	fmt.Printf("Compatible with %s.\n", name)
	return nil
}

// export writes a commit's files to a new folder in scratch, and returns its path.
func export(commit, scratch string) (string, error) {
	archive := filepath.Join(scratch, "tree.zip")
	err := command("git", "archive", "--format=zip", "--output", archive, "--end-of-options", commit).Run()
	if err != nil {
		return "", err
	}
	files, err := zip.OpenReader(archive)
	if err != nil {
		return "", err
	}
	defer files.Close()
	tree := filepath.Join(scratch, "tree")
	return tree, os.CopyFS(tree, files)
}
