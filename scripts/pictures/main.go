// Pictures plays the game in Chromium, and writes the README's animation and screenshots.
//
//	go run ./scripts/pictures [-o docs/pictures]
package main

import (
	"cmp"
	"context"
	"flag"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"

	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/site"
	"earpiece/webmcp/catalog"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("pictures: ")
	out := flag.String("o", filepath.Join("docs", "pictures"), "the `folder` to write them in")
	flag.Parse()
	if err := run(*out); err != nil {
		log.Fatal(err)
	}
}

func run(out string) error {
	dir, err := os.MkdirTemp("", "earpiece-pictures-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	siteDir := filepath.Join(dir, "site")
	if err := cmp.Or(os.MkdirAll(out, 0o755), site.Build(siteDir, catalog.ConstantTools(), os.Stderr)); err != nil {
		return err
	}
	server := httptest.NewServer(site.Handler(siteDir))
	defer server.Close()
	// Each picture is taken at rest, so motion would only take time.
	page, err := browser.Launch(context.Background(), browser.Options{Width: 1120, Height: 700, ReducedMotion: true})
	if err != nil {
		return err
	}
	defer page.Close()
	d := &driver{page: page, home: server.URL + "/", scratch: dir}
	frames := heistScene(d)
	for _, scene := range []struct {
		name string
		play func(*driver)
	}{{"tandem", tandemScene}, {"vault", vaultScene}, {"turf", turfScene}, {"workshop", workshopScene}} {
		scene.play(d)
		d.shoot(filepath.Join(out, scene.name+".png"))
	}
	if d.err != nil {
		return d.err
	}
	return writeGIF(filepath.Join(out, "heist.gif"), frames)
}
