package browser

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Tap puts a finger on a point of the viewport, in CSS pixels, and lifts it. It is never half of a double tap.
func (p *Page) Tap(x, y float64) error {
	var now input.TimeSinceEpoch // the browser reads zero as the present
	return p.do(fmt.Sprintf("tapping at %v,%v", x, y), apartFromPointer(x, y), tap(x, y, now))
}

// DoubleTap taps a point twice, at a person's pace.
func (p *Page) DoubleTap(x, y float64) error {
	return p.do(fmt.Sprintf("double-tapping at %v,%v", x, y), apartFromPointer(x, y),
		twice(func(at input.TimeSinceEpoch) action { return tap(x, y, at) }))
}

func tap(x, y float64, at input.TimeSinceEpoch) action {
	touch := func(kind input.DispatchTouchEventType, fingers []*input.TouchPoint) action {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers, Timestamp: at}
		return send(input.DispatchTouchEvent, event)
	}
	return chromedp.Steps(
		touch(input.DispatchTouchEventTypeTouchStart, []*input.TouchPoint{{X: x, Y: y}}),
		touch(input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}))
}
