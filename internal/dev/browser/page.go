package browser

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

// A Page is one tab of a launched browser. Its methods may be called from
// several goroutines, so the person can act while the agent's call waits.
type Page struct {
	tab     context.Context
	stop    context.CancelFunc
	timeout time.Duration
	opts    Options
	errors  errorLog
}

// An action is a step in the browser that returns no value.
type action = chromedp.Action[chromedp.Void]

// Open goes to url and waits for the load event.
func (p *Page) Open(url string) error {
	return p.do("opening "+url, chromedp.Navigate(url))
}

// Reload reloads the page and waits for the load event.
func (p *Page) Reload() error {
	return p.do("reloading", chromedp.Reload())
}

// Close closes the tab, and with the first tab the browser. Closing twice does no harm.
func (p *Page) Close() error {
	defer p.stop()
	if p.tab.Err() != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(p.tab, p.timeout)
	defer cancel()
	if err := chromedp.Cancel(ctx); err != nil {
		return fmt.Errorf("closing the browser: %w", err)
	}
	return nil
}

// Kill ends the browser as a crash would, with no chance to save anything. Call it on the first tab.
func (p *Page) Kill() error {
	defer p.stop() // which waits until the process has gone
	return chromedp.FromContext(p.tab).Browser.Process().Kill()
}

// do runs the actions within the timeout. An error starts with what.
func (p *Page) do(what string, actions ...action) error {
	ctx, cancel := context.WithTimeout(p.tab, p.timeout)
	defer cancel()
	err := chromedp.Do(ctx, actions...)
	if err == nil {
		return nil
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = p.timeoutError()
	}
	return fmt.Errorf("%s: %w", what, err)
}

func (p *Page) timeoutError() error {
	return fmt.Errorf("gave up after %v", p.timeout)
}

// send makes an action of a DevTools command whose result does not matter.
func send[P, R any](command cdp.Command[P, R], params P) action {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, command, params)
		return err
	})
}
