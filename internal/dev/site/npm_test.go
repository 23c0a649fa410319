package site

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestInstallPackagesFollowsTheLockFile(t *testing.T) {
	root := enterModule(t)
	workingNPM(t)
	must(t, InstallPackages(root, io.Discard))

	fakeNPM(t, "echo ran again; exit 1")
	must(t, InstallPackages(root, io.Discard))

	later := time.Now().Add(time.Hour)
	must(t, os.Chtimes(filepath.Join(root, staticDir, lockFile), later, later))
	wantError(t, InstallPackages(root, io.Discard), "ran again")
	if !exists(filepath.Join(root, staticDir, modulesDir)) {
		t.Error("a failed install removed the packages that were there")
	}
}
