package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"

	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/firefox"
	"earpiece/internal/dev/site"
)

func installPackages() error {
	return site.InstallPackages(".", os.Stdout)
}

func installChromium() error {
	return installBrowser("chromium", browser.Find, browser.ErrNotInstalled)
}

func installFirefox() error {
	return installBrowser("firefox-esr", firefox.Find, firefox.ErrNotInstalled)
}

func installBrowser(debianPackage string, find func() (string, error), notInstalled error) error {
	_, err := find()
	if !errors.Is(err, notInstalled) || !canInstallDebianPackages() {
		return err
	}
	if err := aptGet("update"); err != nil {
		return err
	}
	if err := aptGet("install", "--yes", "--no-install-recommends", debianPackage); err != nil {
		return err
	}
	_, err = find()
	return err
}

func canInstallDebianPackages() bool {
	_, err := exec.LookPath("apt-get")
	return err == nil && os.Geteuid() == 0
}

func aptGet(args ...string) error {
	cmd := command("apt-get", args...)
	cmd.Env = append(cmd.Environ(), "DEBIAN_FRONTEND=noninteractive")
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("apt-get %s: %w", args[0], err)
	}
	return nil
}
