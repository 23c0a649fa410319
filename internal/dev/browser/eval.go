package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

const pollInterval = 20 * time.Millisecond

// Eval runs js, awaits its value if that is a promise, and decodes the value
// into out as JSON. A nil out discards the value.
func (p *Page) Eval(js string, out any) error {
	return p.do(fmt.Sprintf("evaluating %.80q", js), evaluate(js, out))
}

// WaitFor waits until the JavaScript expression is truthy, or is a promise of
// something truthy. An expression that throws counts as false, since what it
// reads may not exist yet.
func (p *Page) WaitFor(condition string) error {
	return p.do("waiting for "+condition, until(condition))
}

// Text waits for an element to match the CSS selector, and returns its text as
// the page shows it.
func (p *Page) Text(selector string) (string, error) {
	var text string
	element := querySelector(selector)
	err := p.do("reading "+selector, until(element), evaluate(element+".innerText", &text))
	return text, err
}

func evaluate(js string, out any) action {
	if out == nil {
		// Take a reference, since copying out a value fails if it is cyclic.
		return discard(chromedp.Evaluate[*runtime.RemoteObject](js, chromedp.EvalAwaitPromise))
	}
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		value, err := chromedp.Evaluate[[]byte](js, chromedp.EvalAwaitPromise)(ctx, target)
		if err != nil {
			return err
		}
		if len(value) == 0 {
			return fmt.Errorf("the value is undefined or not JSON, so it cannot fill a %T", out)
		}
		return json.Unmarshal(value, out)
	})
}

func discard[T any](a chromedp.Action[T]) action {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := a(ctx, target)
		return err
	})
}

// until polls from Go, because a hidden tab has slow timers and no animation
// frames, and a reload would end a loop inside the page.
func until(condition string) action {
	js := "(async () => Boolean(await (" + condition + "\n)))()"
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		var lastErr error
		for ctx.Err() == nil {
			met, err := chromedp.Evaluate[bool](js, chromedp.EvalAwaitPromise)(ctx, target)
			if met {
				return nil
			}
			if ctx.Err() == nil {
				lastErr = err
			}
			time.Sleep(pollInterval)
		}
		if lastErr != nil {
			return fmt.Errorf("gave up while it still failed: %w", lastErr)
		}
		return ctx.Err()
	})
}

func querySelector(selector string) string {
	return "document.querySelector(" + quote(selector) + ")"
}

// quote returns s as a JavaScript string literal.
func quote(s string) string {
	literal, _ := json.Marshal(s) // A string always encodes.
	return string(literal)
}
