package main

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"strconv"
)

func testNative() error {
	// A browser test spends part of its time waiting for frames and timers, which one more test fills.
	return native.test("-parallel", strconv.Itoa(runtime.GOMAXPROCS(0)+1), "./...")
}

func testWithoutBrowsers() error {
	packages, err := nativeWithoutBrowsers.packages()
	if err != nil {
		return err
	}
	// With -short the property tests try fewer seeds.
	return native.test(append([]string{"-short"}, packages...)...)
}

func testEngineOnWasm() error {
	runner, err := inGoRoot("lib/wasm/go_js_wasm_exec")
	if err != nil {
		return err
	}
	// A wasm program has only 8 KB for its arguments and environment, which a
	// CI machine's variables can exceed.
	bareRunner := fmt.Sprintf(`env -i "PATH=%s" "HOME=%s" %s "%s"`,
		os.Getenv("PATH"), os.Getenv("HOME"), lazyGC, runner)
	return wasm.test("-short", "-exec", bareRunner, "./engine/...", "./internal/share")
}

// test runs go test uncached, and also fails if a test is skipped or none runs.
func (p platform) test(args ...string) error {
	// Vetting is a step of its own.
	cmd := p.command("go", append([]string{"test", "-json", "-vet=off", "-count=1", "-timeout=40m"}, args...)...)
	cmd.Stdout = nil
	events, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	r := newReport(os.Stdout)
	readErr := r.read(events)
	events.Close() // Or go test would block on output that is left unread.
	return cmp.Or(readErr, cmd.Wait(), r.verdict())
}
