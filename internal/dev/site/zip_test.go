package site

import (
	"archive/zip"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func siteWith(program string) *Site {
	folder := folderFor(files{wasmFile: []byte(program)})
	return &Site{files: files{indexFile: []byte(folder), folder + wasmFile: []byte(program)}}
}

func TestZipReplacesAnEarlierPackage(t *testing.T) {
	file, latest := filepath.Join(t.TempDir(), "new", "site.zip"), siteWith("second")
	must(t, siteWith("first").WriteZip(file))
	must(t, latest.WriteZip(file))

	archive, err := zip.OpenReader(file)
	must(t, err)
	defer archive.Close()
	got := files{}
	for _, entry := range archive.File {
		got[entry.Name], err = fs.ReadFile(archive, entry.Name)
		must(t, err)
	}
	if diff := cmp.Diff(latest.files, got); diff != "" {
		t.Errorf("the package (-want +got):\n%s", diff)
	}
}

func TestZipRefusesSomeoneElsesFile(t *testing.T) {
	photos, err := files{"photo.jpg": nil}.zipped()
	must(t, err)
	dir, theirs := t.TempDir(), files{"notes.txt": []byte("mine"), "photos.zip": photos}
	write(t, dir, theirs)
	for name := range theirs {
		wantError(t, siteWith("program").WriteZip(filepath.Join(dir, name)), "is not an earlier build's zip file")
	}
	if diff := cmp.Diff(theirs, readAll(t, dir)); diff != "" {
		t.Errorf("the folder changed (-before +after):\n%s", diff)
	}
}
