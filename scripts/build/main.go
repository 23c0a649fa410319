// Build writes the static site to a folder, ready for any web host.
//
// Usage:
//
//	go run ./scripts/build -o DIR
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"earpiece/internal/site"
	"earpiece/webmcp"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("build: ")
	dir := flag.String("o", "", "the `folder` to write the site to (required)")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: name the folder with -o DIR", flag.Arg(0))
	}
	if *dir == "" {
		log.Fatal("name the folder to write the site to with -o DIR")
	}
	if err := build(*dir); err != nil {
		log.Fatal(err)
	}
}

func build(dir string) error {
	if err := site.Build(dir, webmcp.ConstantTools(), os.Stderr); err != nil {
		return err
	}
	size, err := site.GzippedSize(dir)
	if err != nil {
		return err
	}
	fmt.Printf("Built %s: %.2f MB gzipped (%d bytes)\n", dir, float64(size)/1e6, size)
	return nil
}
