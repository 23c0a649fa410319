// Demo has a scripted agent play a whole run in Chromium, through
// document.modelContext alone, and prints each call. It fails unless the run is
// won with no error in the console.
//
// Usage:
//
//	go run ./scripts/demo [-polyfill] [-seed S] [URL]
//	go run ./scripts/demo -measure SEEDS
//
// With no URL it builds and serves the site itself. With -measure it opens no
// browser, and prints what the script's runs cost over many seeds.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"os/signal"
	"syscall"

	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/scripted"
	"earpiece/internal/dev/scripted/native"
	"earpiece/internal/dev/site"
	"earpiece/webmcp/catalog"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("demo: ")
	polyfill := flag.Bool("polyfill", false, "turn native WebMCP off, so that the page loads the polyfill")
	seed := flag.String("seed", "", "the run to play (default the first that the script wins)")
	seeds := flag.Int("measure", 0, "play this many `seeds` with no browser, and print the figures")
	flag.Parse()

	var err error
	switch {
	case flag.NArg() > 1:
		err = fmt.Errorf("unexpected argument %q: flags go before the one URL", flag.Arg(1))
	case *seeds < 0:
		err = fmt.Errorf("-measure takes a number of seeds, not %d", *seeds)
	case *seeds > 0:
		err = measure(os.Stdout, *seeds)
	default:
		err = demonstrate(flag.Arg(0), *seed, browser.Options{Polyfill: *polyfill})
	}
	if err != nil {
		log.Fatal(err)
	}
}

func demonstrate(url, seed string, options browser.Options) (err error) {
	if seed == "" {
		seed, err = scripted.WinningSeed(native.NewCall)
		if err != nil {
			return err
		}
		fmt.Printf("Playing seed %s, the first that the script won in a rehearsal with no browser. "+
			"It does not win them all.\n", seed)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if url == "" {
		dir, err := os.MkdirTemp("", "earpiece-site-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		if err := site.Build(dir, catalog.ConstantTools(), os.Stderr); err != nil {
			return err
		}
		server := httptest.NewServer(site.Handler(dir))
		defer server.Close()
		url = server.URL
	}
	return playInBrowser(ctx, url, seed, options)
}
