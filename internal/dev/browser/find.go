package browser

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
)

// ErrNotInstalled is the error from [Find] when CHROME is unset and no browser
// is on PATH.
var ErrNotInstalled = errors.New("no Chromium or Chrome on PATH: " +
	"install one (on Debian, apt-get install chromium) or set CHROME to its path")

// Find returns the path of the browser that the environment variable CHROME
// names, or else of the first Chromium or Chrome on PATH.
func Find() (string, error) {
	if name := os.Getenv("CHROME"); name != "" {
		path, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("CHROME does not name a program: %w", err)
		}
		return path, nil
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", ErrNotInstalled
}
