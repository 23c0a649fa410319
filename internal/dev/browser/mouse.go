package browser

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// reachableCentre scrolls an element into view and returns its centre, or
// throws if a person could not click it there.
const reachableCentre = `((element) => {
	element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
	const box = element.getBoundingClientRect();
	const x = box.x + box.width / 2, y = box.y + box.height / 2;
	const top = document.elementFromPoint(x, y);
	if (!top) throw new Error("it lies outside the viewport");
	if (!element.contains(top)) throw new Error("it is covered by " + top.cloneNode().outerHTML);
	return { x, y };
})`

// Hover moves the mouse to a point of the viewport, in CSS pixels.
func (p *Page) Hover(x, y float64) error {
	return p.do(fmt.Sprintf("hovering at %v,%v", x, y), moveMouse(x, y))
}

// Click moves the mouse to a point and clicks the left button. It is never half of a double click.
func (p *Page) Click(x, y float64) error {
	return p.do(fmt.Sprintf("clicking at %v,%v", x, y),
		moveMouse(x, y), apartFromPointer(x, y), chromedp.MouseClickXY(x, y))
}

// DoubleClick clicks a point twice, at a person's pace.
func (p *Page) DoubleClick(x, y float64) error {
	click := func(at input.TimeSinceEpoch) action {
		event := input.DispatchMouseEventParams{X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: at}
		down, up := event, event
		down.Type = input.DispatchMouseEventTypeMousePressed
		up.Type = input.DispatchMouseEventTypeMouseReleased
		return chromedp.Steps(send(input.DispatchMouseEvent, down), send(input.DispatchMouseEvent, up))
	}
	return p.do(fmt.Sprintf("double-clicking at %v,%v", x, y), moveMouse(x, y), apartFromPointer(x, y), twice(click))
}

// RightClick moves the mouse to a point and clicks the right button.
func (p *Page) RightClick(x, y float64) error {
	click := chromedp.MouseClickXY(x, y, chromedp.ButtonRight)
	return p.do(fmt.Sprintf("right-clicking at %v,%v", x, y), moveMouse(x, y), click)
}

// Drag holds the left button down from one point to another.
func (p *Page) Drag(fromX, fromY, toX, toY float64) error {
	once := chromedp.ClickCount(1)
	return p.do(fmt.Sprintf("dragging to %v,%v", toX, toY), moveMouse(fromX, fromY), apartFromPointer(fromX, fromY),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, fromX, fromY, chromedp.ButtonLeft, once),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, toX, toY, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, toX, toY, chromedp.ButtonLeft, once))
}

// Press waits until the first element that matches the CSS selector is visible and enabled,
// and clicks its centre. It is an error if another element covers that point.
func (p *Page) Press(selector string) error { return p.PressWith(selector, p.Click) }

// PressWith is Press with another gesture, such as [Page.Tap].
func (p *Page) PressWith(selector string, gesture func(x, y float64) error) error {
	element := querySelector(selector)
	ready := element + "?.checkVisibility({ visibilityProperty: true }) && !" + element + ".disabled"
	var centre struct{ X, Y float64 }
	err := p.do("pressing "+selector, until(ready), evaluate(reachableCentre+"("+element+")", &centre))
	if err != nil {
		return err
	}
	return gesture(centre.X, centre.Y)
}

func moveMouse(x, y float64) action {
	return chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y)
}
