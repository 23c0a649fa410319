package browser

import "github.com/chromedp/chromedp"

// frugalFlags are what [Options.Frugal] adds to the command line.
var frugalFlags = []chromedp.ExecAllocatorOption{
	// Optimising Go's huge functions costs more than a short visit wins back.
	chromedp.Flag("js-flags", "--liftoff-only"),
	// Sound is still rendered, but wakes three threads far less often.
	chromedp.Flag("audio-buffer-size", "8192"),
}

// frugalFeatures save a process.
var frugalFeatures = []string{"NetworkServiceInProcess2"}

// wastefulFeatures start processes that a headless page has no use for.
var wastefulFeatures = []string{
	// Parts of the browser's own window are web pages, loaded although no one sees them.
	"WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup",
	"InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI",
	"SpareRendererForSitePerProcess",
	"AudioServiceOutOfProcess",
}
