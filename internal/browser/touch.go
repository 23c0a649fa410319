package browser

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
)

// Tap puts a finger on a point of the viewport, in CSS pixels, and lifts it.
func (p *Page) Tap(x, y float64) error {
	return p.do(fmt.Sprintf("tapping at %v,%v", x, y),
		touch(input.DispatchTouchEventTypeTouchStart, []*input.TouchPoint{{X: x, Y: y}}),
		touch(input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}))
}

func touch(kind input.DispatchTouchEventType, fingers []*input.TouchPoint) action {
	return send(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
}
