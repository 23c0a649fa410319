package browser

import (
	"context"
	"os"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// Screenshot saves the viewport to a PNG file.
func (p *Page) Screenshot(file string) error {
	return p.do("taking a screenshot", chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		png, err := chromedp.CaptureScreenshot()(ctx, target)
		if err != nil {
			return err
		}
		return os.WriteFile(file, png, 0o644)
	}))
}

// Resize sets the viewport's size in CSS pixels, and the device pixel ratio.
func (p *Page) Resize(width, height int, scale float64) error {
	return p.do("resizing", chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateScale(scale)))
}

// ForceColours shows the page as a system's high-contrast theme does, and with reduced motion.
func (p *Page) ForceColours() error {
	params := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "forced-colors", Value: "active"},
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}}
	return p.do("forcing colours", send(emulation.SetEmulatedMedia, params))
}

// Hide minimizes the window, and waits until document.hidden is true.
func (p *Page) Hide() error {
	return p.do("hiding the tab", setWindowState(cdpbrowser.WindowStateMinimized), until("document.hidden"))
}

// Show undoes Hide.
func (p *Page) Show() error {
	return p.do("showing the tab", setWindowState(cdpbrowser.WindowStateNormal), until("!document.hidden"))
}

func setWindowState(state cdpbrowser.WindowState) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		window, err := cdp.Call(ctx, target, cdpbrowser.GetWindowForTarget, cdpbrowser.GetWindowForTargetParams{})
		if err != nil {
			return err
		}
		_, err = cdp.Call(ctx, target, cdpbrowser.SetWindowBounds, cdpbrowser.SetWindowBoundsParams{
			WindowID: window.WindowID,
			Bounds:   &cdpbrowser.Bounds{WindowState: state},
		})
		return err
	})
}
