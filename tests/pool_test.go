package tests

import (
	"context"
	"log"
	"sync"
	"testing"

	"earpiece/internal/dev/browser"
)

// withoutWorker spares the page from keeping a copy of the site for offline play.
const withoutWorker = "delete Navigator.prototype.serviceWorker;"

// browsers outlive the tests, because a launch costs as much as a short test does.
var browsers = pool{idle: map[browser.Options][]*browser.Page{}}

// A pool lends each browser to one test at a time, so that no test takes another's focus.
type pool struct {
	mu   sync.Mutex
	idle map[browser.Options][]*browser.Page // by Options.Process
}

// privateTab opens a tab in a browser that is the test's until it ends.
func (p *pool) privateTab(t *testing.T, opts browser.Options) *browser.Page {
	t.Helper()
	kind := opts.Process()
	lent, err := p.take(kind)
	check(t, err)
	t.Cleanup(func() {
		if t.Failed() { // The browser may be why.
			check(t, lent.Close())
			return
		}
		p.put(kind, lent)
	})
	opts.InitScript = withoutWorker + opts.InitScript
	page, err := lent.NewPrivateTab(opts)
	check(t, err)
	return page
}

func (p *pool) take(kind browser.Options) (*browser.Page, error) {
	if page := p.takeIdle(kind); page != nil {
		return page, nil
	}
	return browser.Launch(context.Background(), kind)
}

func (p *pool) takeIdle(kind browser.Options) *browser.Page {
	p.mu.Lock()
	defer p.mu.Unlock()
	idle := p.idle[kind]
	if len(idle) == 0 {
		return nil
	}
	p.idle[kind] = idle[1:]
	return idle[0]
}

func (p *pool) put(kind browser.Options, page *browser.Page) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle[kind] = append(p.idle[kind], page)
}

// close ends every browser, once the tests are over.
func (p *pool) close() {
	for _, idle := range p.idle {
		for _, page := range idle {
			if err := page.Close(); err != nil {
				log.Print(err)
			}
		}
	}
}
