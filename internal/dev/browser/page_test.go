package browser

import (
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestFind(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("CHROME", "")
	if _, err := Find(); !errors.Is(err, ErrNotInstalled) {
		t.Errorf("with no browser, got error %v", err)
	}
	t.Setenv("CHROME", "absent")
	_, err := Find()
	wantError(t, err, "CHROME does not name a program")
}

func TestEvalAndReload(t *testing.T) {
	p := openTestPage(t, Options{InitScript: "sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1"})
	must(t, p.Reload())
	wantValue(t, p, "Promise.resolve(sessionStorage.loads)", "2")
	wantValue(t, p, `document.createElement("canvas").getContext("webgl2") !== null`, true)
	must(t, p.Eval("window", nil))
	wantError(t, p.Eval(`Promise.reject(new Error("no luck"))`, nil), "no luck")
	wantError(t, p.Eval("undefined", new(int)), "undefined")
	if text, err := p.Text("#status"); err != nil || text != "quiet" {
		t.Errorf("Text = %q, %v; want quiet", text, err)
	}
	must(t, p.Close())
}

func TestWaitForInAHiddenTab(t *testing.T) {
	p := openTestPage(t, Options{})
	must(t, p.Hide())
	must(t, p.Eval("setTimeout(() => { window.late = { done: true } }, 100)", nil))
	must(t, p.WaitFor("document.hidden && late.done"))
}

func TestWaitsGiveUp(t *testing.T) {
	p := openTestPage(t, Options{})
	p.timeout = 2 * time.Second
	wantError(t, p.Eval("new Promise(() => {})", nil), "gave up after 2s")
	wantError(t, p.WaitFor("misspelt"), "misspelt is not defined")
	p.timeout = defaultTimeout
	wantValue(t, p, "1 + 1", 2)
}

func TestViewport(t *testing.T) {
	p := openTestPage(t, Options{Width: 800, Height: 600, Scale: 1.5})
	wantValue(t, p, "[innerWidth, innerHeight, devicePixelRatio]", []float64{800, 600, 1.5})
	must(t, p.Resize(400, 300, 2))
	name := filepath.Join(t.TempDir(), "page.png")
	must(t, p.Screenshot(name))

	file, err := os.Open(name)
	must(t, err)
	defer file.Close()
	if size, err := png.DecodeConfig(file); err != nil || size.Width != 800 || size.Height != 600 {
		t.Errorf("the screenshot is %d by %d (%v), want 800 by 600", size.Width, size.Height, err)
	}
}

func TestErrors(t *testing.T) {
	p := openTestPage(t, Options{})
	must(t, p.Eval(`console.log("fine"); console.error("bad", 7)`, nil))
	must(t, p.Eval(`new Promise((done) => { setTimeout(() => { throw new Error("worse") }); setTimeout(done) })`, nil))
	got := p.Errors()
	if len(got) != 2 || got[0] != "bad 7" || !strings.Contains(got[1], "Error: worse") {
		t.Errorf("got %q, want the console's error and the exception", got)
	}
}

func TestReducedMotion(t *testing.T) {
	for _, reduced := range []bool{true, false} {
		p := openTestPage(t, Options{ReducedMotion: reduced})
		wantValue(t, p, `matchMedia("(prefers-reduced-motion: reduce)").matches`, reduced)
	}
}

func TestPrivateTabHasItsOwnStorageAndOptions(t *testing.T) {
	p := openTestPage(t, Options{Frugal: true})
	var address string
	must(t, p.Eval(`localStorage.kept = "yes"; location.href`, &address))

	private, err := p.NewPrivateTab(Options{Frugal: true, Width: 500, InitScript: "window.own = true"})
	must(t, err)
	must(t, private.Open(address))
	wantValue(t, private, "[localStorage.length, innerWidth, own]", []any{0.0, 500.0, true})
	must(t, private.Close())
	wantValue(t, p, "localStorage.kept", "yes")

	_, err = p.NewPrivateTab(Options{Frugal: true, Polyfill: true})
	wantError(t, err, "cannot open in a browser with")
}
