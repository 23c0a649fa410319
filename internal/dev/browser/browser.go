// Package browser drives a headless Chromium, for the tests and the demo.
//
// [Launch] returns a [Page], which can play both parts in a game. As the person
// it sends real key and mouse events ([Page.Keys], [Page.Press]). As the agent
// it goes through document.modelContext alone ([Page.Tools], [Page.Call]). So
// the game needs no hooks for testing.
//
//	page, err := browser.Launch(ctx, browser.Options{})
//	if err != nil {
//		return err
//	}
//	defer page.Close()
//	if err := page.Open(url); err != nil {
//		return err
//	}
//	result, err := page.Call("look", nil)
//
// Every method gives up after a minute, so a page that hangs gives an error
// that says what was being waited for.
package browser

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const defaultTimeout = time.Minute

// Options says what kind of browser to launch. The zero value is a browser with
// native WebMCP and a viewport of 1280 by 720.
type Options struct {
	// Polyfill leaves native WebMCP off, so the page must load the polyfill.
	Polyfill bool
	// Width and Height are the viewport's size in CSS pixels.
	Width, Height int
	// Scale is the device pixel ratio.
	Scale float64
	// ReducedMotion tells pages that the person prefers less motion.
	ReducedMotion bool
	// InitScript runs in every document before the document's own scripts.
	InitScript string
	// Profile is a folder to keep the profile in. Without one it is fresh, and deleted at the end.
	Profile string
	// Frugal spends as little CPU as it can on a page that lives for seconds. The
	// page behaves the same, but its wasm is never optimised, so do not time it.
	Frugal bool
}

// Process returns the options that are fixed at the launch, for every tab.
func (o Options) Process() Options {
	o.Width, o.Height = 0, 0
	o.Scale = 0
	o.InitScript = ""
	return o
}

// Launch starts a browser with one blank tab. The browser ends with ctx, or on
// [Page.Close].
func Launch(ctx context.Context, opts Options) (*Page, error) {
	program, err := Find()
	if err != nil {
		return nil, err
	}
	allocator, stop := chromedp.NewExecAllocator(ctx, flags(program, opts)...)
	p := &Page{stop: stop, timeout: defaultTimeout, opts: opts}
	p.tab, _ = chromedp.NewContext(allocator, chromedp.WithListener(p.errors.note)) // stop cancels it too.
	if err := p.start(); err != nil {
		stop()
		return nil, fmt.Errorf("launching %s: %w", program, err)
	}
	return p, nil
}

// NewTab opens a blank tab with the same profile and options. It has a window
// of its own, so that neither tab hides the other.
func (p *Page) NewTab() (*Page, error) {
	return p.newTab(p.opts)
}

// NewPrivateTab opens a blank tab that shares no storage with any other, for
// much less than a launch costs. What it stores is in memory, and goes when it
// is closed. opts must have the same [Options.Process] as the browser.
func (p *Page) NewPrivateTab(opts Options) (*Page, error) {
	if got, want := opts.Process(), p.opts.Process(); got != want {
		return nil, fmt.Errorf("a tab with %+v cannot open in a browser with %+v", got, want)
	}
	return p.newTab(opts, chromedp.WithNewBrowserContext())
}

func (p *Page) newTab(opts Options, where ...chromedp.ContextOption) (*Page, error) {
	tab := &Page{timeout: p.timeout, opts: opts}
	tab.tab, tab.stop = chromedp.NewContext(p.tab, append(where, chromedp.WithListener(tab.errors.note))...)
	if err := tab.start(); err != nil {
		tab.stop()
		return nil, fmt.Errorf("opening a tab: %w", err)
	}
	return tab, nil
}

func (p *Page) start() error {
	opts := p.opts
	// The browser lives only as long as the context of its first command, so
	// that command cannot have a deadline.
	watchdog := time.AfterFunc(p.timeout, p.stop)
	_, err := chromedp.Call(p.tab, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: opts.InitScript})
	if !watchdog.Stop() {
		return p.timeoutError()
	}
	if err != nil {
		return err
	}
	return p.Resize(cmp.Or(opts.Width, 1280), cmp.Or(opts.Height, 720), cmp.Or(opts.Scale, 1))
}

func flags(program string, opts Options) []chromedp.ExecAllocatorOption {
	list := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		// Chromium will not start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// Software WebGL draws the same with or without a graphics card.
		chromedp.DisableGPU,
		chromedp.Flag("force-prefers-reduced-motion", opts.ReducedMotion),
		// With chromedp's defaults, these stop all background networking.
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// A hidden tab must be throttled as a player's would be.
		chromedp.Flag("disable-background-timer-throttling", false),
		chromedp.Flag("disable-backgrounding-occluded-windows", false),
		chromedp.Flag("disable-renderer-backgrounding", false),
	)
	if opts.Profile != "" {
		list = append(list, chromedp.UserDataDir(opts.Profile))
	}
	if opts.Frugal {
		list = append(list, frugalFlags...)
	}
	return append(list, features(opts)...)
}

// features are gathered in one place, since Chromium heeds only the last list of each kind.
func features(opts Options) []chromedp.ExecAllocatorOption {
	var on []string
	off := []string{"Translate"}
	if opts.Polyfill {
		off = append(off, "WebMCP")
	} else {
		on = append(on, "WebMCP")
	}
	if opts.Frugal {
		on = append(on, frugalFeatures...)
		off = append(off, wastefulFeatures...)
	}
	return []chromedp.ExecAllocatorOption{
		chromedp.Flag("enable-features", strings.Join(on, ",")),
		chromedp.Flag("disable-features", strings.Join(off, ",")),
	}
}
