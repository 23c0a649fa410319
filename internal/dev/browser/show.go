package browser

import (
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

// Show undoes Hide.
func (p *Page) Show() error {
	return p.do("showing the tab", send(page.BringToFront, cdp.Empty{}), until("!document.hidden"))
}
