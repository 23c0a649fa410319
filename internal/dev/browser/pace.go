package browser

import (
	"context"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// timeToWait gives the milliseconds until a press could no longer be taken for the double of the last one,
// which the game may drop. The page keeps the last press, so a new page starts with none.
const timeToWait = `((next) => {
	const doubleTime = 520, slop = 32;
	if (!("lastPress" in window)) {
		window.lastPress = null;
		for (const kind of ["pointerup", "keyup"]) addEventListener(kind, (event) => { lastPress = event; }, true);
	}
	if (!lastPress) return 0;
	const same = next.key ? next.key === lastPress.key : Math.hypot(next.x - lastPress.x, next.y - lastPress.y) <= slop;
	return same ? lastPress.timeStamp + doubleTime - performance.now() : 0;
})`

// apartFromPointer waits, if the last press was on the same spot, until another would be a press of its own.
func apartFromPointer(x, y float64) action { return apartFrom(fmt.Sprintf("{x: %v, y: %v}", x, y)) }

// apartFromKey does the same for Enter and Space.
func apartFromKey(key string) action {
	if key != "Enter" && key != " " {
		return chromedp.Steps()
	}
	return apartFrom(fmt.Sprintf("{key: %q}", key))
}

func apartFrom(press string) action {
	var milliseconds float64
	return chromedp.Steps(
		evaluate(timeToWait+"("+press+")", &milliseconds),
		chromedp.Func(func(context.Context, *chromedp.Target) error {
			time.Sleep(time.Duration(milliseconds * float64(time.Millisecond)))
			return nil
		}))
}

// doubleGap is the time between the halves of a person's double press.
const doubleGap = 175 * time.Millisecond

// twice makes a double press. The events carry their times, as a device's do, so a slow machine cannot part them.
func twice(press func(at input.TimeSinceEpoch) action) action {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		first := time.Now()
		if err := chromedp.Do(ctx, press(sinceEpoch(first))); err != nil {
			return err
		}
		time.Sleep(doubleGap)
		return chromedp.Do(ctx, press(sinceEpoch(first.Add(doubleGap))))
	})
}

func sinceEpoch(t time.Time) input.TimeSinceEpoch {
	return input.TimeSinceEpoch(float64(t.UnixMicro()) / 1e6)
}
