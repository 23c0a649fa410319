package site

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"time"
)

// WriteZip writes the site as a zip file with index.html at its top. It
// replaces an earlier build's package, and no other file that holds anything.
func (s *Site) WriteZip(file string) error {
	if info, err := os.Stat(file); err == nil && info.Size() > 0 && !isPackage(file) {
		return fmt.Errorf("%s is not an earlier build's zip file: move it, or choose another name", file)
	}
	archive, err := s.files.zipped()
	if err != nil {
		return err
	}
	return writeFile(file, archive)
}

func isPackage(file string) bool {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return false
	}
	defer archive.Close()
	return len(programsIn(archive)) > 0
}

func (f files) zipped() ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range f.names() {
		// With a fixed date, a host would answer "not modified" for a new page.
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o644)
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
