package browser

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// An App is what the browser makes of a page's web manifest.
type App struct {
	// Start is the address that the installed app would open.
	Start string
	// Problems are the manifest's faults, and the reasons that it cannot be installed.
	Problems []string
}

// App has the browser load the page's web manifest and its icon.
func (p *Page) App() (app App, err error) {
	err = p.do("reading the web manifest", chromedp.Func(app.readManifest), chromedp.Func(app.tryInstalling))
	return app, err
}

func (a *App) readManifest(ctx context.Context, target *chromedp.Target) error {
	found, err := cdp.Call(ctx, target, page.GetAppManifest, page.GetAppManifestParams{})
	if err != nil {
		return err
	}
	if found.Manifest != nil {
		a.Start = found.Manifest.StartURL
	}
	for _, fault := range found.Errors {
		a.Problems = append(a.Problems, fault.Message)
	}
	return nil
}

func (a *App) tryInstalling(ctx context.Context, target *chromedp.Target) error {
	found, err := cdp.Call(ctx, target, page.GetInstallabilityErrors, cdp.Empty{})
	if err != nil {
		return err
	}
	for _, reason := range found.InstallabilityErrors {
		a.Problems = append(a.Problems, reason.ErrorID)
	}
	return nil
}
