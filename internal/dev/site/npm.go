package site

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

const (
	modulesDir = "node_modules"
	lockFile   = "package-lock.json"
)

// InstallPackages runs npm ci for the module at root, unless
// static/node_modules is already as new as the lock file.
//
// It installs in a scratch folder and moves the result into place. Test
// packages run side by side, and two runs of npm ci in one folder would delete
// each other's files.
func InstallPackages(root string, log io.Writer) error {
	static := filepath.Join(root, staticDir)
	if packagesCurrent(static) {
		return nil
	}
	if _, err := exec.LookPath("npm"); err != nil {
		return errors.New("npm is not on PATH: install Node.js 20.19 or later")
	}
	scratch, err := os.MkdirTemp(static, ".npm-ci-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	fmt.Fprintln(log, "Installing the npm packages...")
	if err := cleanInstall(static, scratch); err != nil {
		return err
	}
	return adoptPackages(static, scratch)
}

// packagesCurrent goes by npm's own record, which it writes only once an
// install is complete.
func packagesCurrent(static string) bool {
	installed, err := os.Stat(filepath.Join(static, modulesDir, ".package-lock.json"))
	if err != nil {
		return false
	}
	lock, err := os.Stat(filepath.Join(static, lockFile))
	return err == nil && !installed.ModTime().Before(lock.ModTime())
}

// cleanInstall installs in scratch the packages that static asks for.
func cleanInstall(static, scratch string) error {
	project := files{}
	if err := project.readFrom(static, "package.json", lockFile); err != nil {
		return err
	}
	if err := project.writeTo(scratch); err != nil {
		return err
	}
	// Without --include=dev, NODE_ENV=production would leave out the linters.
	cmd := exec.Command("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
	cmd.Dir = scratch
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("npm ci: %w\n%s", err, bytes.TrimSpace(output))
	}
	return nil
}

// adoptPackages moves scratch's packages into static, unless another process
// got there first.
func adoptPackages(static, scratch string) error {
	if packagesCurrent(static) {
		return nil
	}
	modules := filepath.Join(static, modulesDir)
	if err := os.RemoveAll(modules); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(scratch, modulesDir), modules); err != nil && !packagesCurrent(static) {
		return err
	}
	return nil
}
