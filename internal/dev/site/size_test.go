package site

import (
	"path/filepath"
	"testing"
)

func TestGzippedSizeSumsCompressedFiles(t *testing.T) {
	dir, zeros := t.TempDir(), make([]byte, 100_000)
	write(t, dir, files{"a": zeros})
	one, err := GzippedSize(dir)
	must(t, err)
	write(t, dir, files{"nested/b": zeros})
	two, err := GzippedSize(dir)
	must(t, err)

	if one == 0 || one > 1000 || two != 2*one {
		t.Errorf("one file of zeros takes %d bytes and two take %d", one, two)
	}
}

func TestGzippedSizeOfAMissingFolder(t *testing.T) {
	_, err := GzippedSize(filepath.Join(t.TempDir(), "missing"))
	wantError(t, err, "missing")
}
