package tests

import (
	"os"
	"path/filepath"
	"testing"

	"earpiece/engine"
	"earpiece/internal/share"
)

// download presses a button, and returns the path of the file that it saves.
func (b *tab) download(selector string) string {
	b.t.Helper()
	path, err := b.page.Download(selector, b.t.TempDir())
	check(b.t, err)
	return path
}

// pick imports files by the button of the Runs sheet, which must be open.
func (b *tab) pick(files ...string) {
	b.t.Helper()
	check(b.t, b.page.Pick("#import", files...))
}

func (b *tab) drop(files ...string) {
	b.t.Helper()
	check(b.t, b.page.Drop(20, 200, files...))
}

func fileWith(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, data, 0o644))
	return path
}

func recordText(record engine.Record) []byte {
	files, _ := share.Export{Runs: []engine.Record{record}}.Files()
	return files[0]
}

func recordFile(t *testing.T, record engine.Record) string {
	t.Helper()
	return fileWith(t, record.Header.RunID+".json", recordText(record))
}

// runsIn reads a file natively.
func runsIn(t *testing.T, path string, want int) []engine.Record {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	contents, err := share.Read(data)
	check(t, err)
	if len(contents.Runs) != want {
		t.Fatalf("%s holds %d runs, want %d. %v", filepath.Base(path), len(contents.Runs), want, contents.Faults)
	}
	return contents.Runs
}
