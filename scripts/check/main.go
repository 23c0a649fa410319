// Check runs every linter and every test, exactly as CI does.
//
// Usage:
//
//	go run ./scripts/check [-against COMMIT]
//
// It installs the npm packages, and as root Debian's Chromium and Firefox if they
// are missing. It never passes by leaving something out: a missing
// program, an empty list of files and a skipped test are all failures. A failed
// step does not stop the later ones, so one run shows everything to be fixed.
//
// With -against it only looks for changes that would break a user of that commit.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"earpiece/internal/dev/site"
)

// A step runs with the module's root as the working directory.
type step struct {
	name string
	run  func() error
}

var steps = []step{
	{"npm packages", installPackages},
	{"Chromium", installChromium},
	{"Firefox", installFirefox},
	{"gofmt", checkFormat},
	{"go mod tidy", checkTidy},
	{"go vet (native)", native.vet},
	{"go vet (js/wasm)", wasm.vet},
	{"staticcheck (native)", native.staticcheck},
	{"staticcheck (js/wasm)", wasm.staticcheck},
	{"compatibility with the latest release", checkRelease},
	{"ESLint", lintJavaScript},
	{"tsc", checkJavaScriptTypes},
	{"go test (native and browser)", testNative},
	{"go test (engine on js/wasm)", testEngineOnWasm},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("check: ")
	flag.Func("against", "only compare the Go API and the agents' tools with those of `COMMIT`", func(commit string) error {
		steps = []step{{"compatibility with " + commit, func() error { return checkAgainst(commit) }}}
		return nil
	})
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: check takes only -against", flag.Arg(0))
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
