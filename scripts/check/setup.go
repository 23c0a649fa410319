package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"

	"earpiece/internal/browser"
	"earpiece/internal/site"
)

func installPackages() error {
	return site.InstallPackages(".", os.Stdout)
}

func installChromium() error {
	_, err := browser.Find()
	if !errors.Is(err, browser.ErrNotInstalled) || !canInstallDebianPackages() {
		return err
	}
	if err := aptGet("update"); err != nil {
		return err
	}
	if err := aptGet("install", "--yes", "--no-install-recommends", "chromium"); err != nil {
		return err
	}
	_, err = browser.Find()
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
