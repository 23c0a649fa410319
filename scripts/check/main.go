// Check runs every linter and every test, exactly as CI does.
//
// Usage:
//
//	go run ./scripts/check [-quick | -against COMMIT]
//
// It installs the npm packages, and as root Debian's Chromium and Firefox if they
// are missing. It never passes by leaving something out: a missing
// program, an empty list of files and a skipped test are all failures. A failed
// step does not stop the later ones, so one run shows everything to be fixed.
//
// With -quick it runs only the linters and the native tests, and needs no browser.
// With -against it only looks for changes that would break a user of that commit.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"time"

	"earpiece/internal/dev/site"
)

// A step runs with the module's root as the working directory.
type step struct {
	name string
	run  func() error
}

var lintSteps = []step{
	{"npm packages", installPackages},
	{"gofmt", checkFormat},
	{"go mod tidy", checkTidy},
	{"go vet (native)", native.vet},
	{"go vet (js/wasm)", wasm.vet},
	{"staticcheck (native)", native.staticcheck},
	{"staticcheck (js/wasm)", wasm.staticcheck},
	{"ESLint", lintJavaScript},
	{"tsc", checkJavaScriptTypes},
}

var quickSteps = slices.Concat(lintSteps, []step{{"go test (native)", testWithoutBrowsers}})

var allSteps = slices.Concat(lintSteps, []step{
	{"compatibility with " + releaseName, checkRelease},
	{"Chromium", installChromium},
	{"Firefox", installFirefox},
	{"go test (native and browser)", testNative},
	{"go test (engine on js/wasm)", testEngineOnWasm},
})

func main() {
	log.SetFlags(0)
	log.SetPrefix("check: ")
	quick := flag.Bool("quick", false, "run only the linters and the native tests")
	against := flag.String("against", "", "only compare the tools and the scripts' flags with those of `COMMIT`")
	flag.Parse()
	steps := allSteps
	switch {
	case flag.NArg() > 0:
		log.Fatalf("unexpected argument %q: check takes only -quick or -against", flag.Arg(0))
	case *quick && *against != "":
		log.Fatal("give either -quick or -against")
	case *quick:
		steps = quickSteps
	case *against != "":
		steps = []step{{"compatibility with " + *against, func() error { return checkAgainst(*against) }}}
	}
	root, err := site.Root()
	if err != nil {
		log.Fatal(err)
	}
	if err := os.Chdir(root); err != nil {
		log.Fatal(err)
	}
	if err := runSteps(steps, os.Stdout); err != nil {
		log.Fatal(err)
	}
	fmt.Println("All checks passed.")
}

func runSteps(steps []step, out io.Writer) error {
	var failed []string
	for _, s := range steps {
		fmt.Fprintf(out, "==>  %s\n", s.name)
		start := time.Now()
		err := s.run()
		seconds := time.Since(start).Seconds()
		if err != nil {
			fmt.Fprintf(out, "FAIL %s (%.1f s): %v\n", s.name, seconds, err)
			failed = append(failed, s.name)
			continue
		}
		fmt.Fprintf(out, "ok   %s (%.1f s)\n", s.name, seconds)
	}
	if len(failed) > 0 {
		return fmt.Errorf("failed: %s", strings.Join(failed, ", "))
	}
	return nil
}
