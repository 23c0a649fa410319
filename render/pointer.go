//go:build js

package render

import (
	"math"
	"syscall/js"

	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/hud"
)

// dragThreshold is how far, in CSS pixels, a press must move to be a drag and not a click.
const dragThreshold = 8

// gestures turns the board's pointer events into what they mean.
type gestures struct {
	// presses holds where the main button or each finger is, from down to up.
	presses  map[int]hud.Pointer
	dragging bool
	// secondary is set from a press of the other button until its context menu.
	secondary bool
	keyboard  *keyboard
	send      func(hud.Gesture, hud.Pointer)
}

func (a *app) listenToPointer(root js.Value, doubles *doubleFilter) {
	g := &gestures{presses: map[int]hud.Pointer{}, keyboard: &a.keyboard}
	g.send = func(gesture hud.Gesture, at hud.Pointer) {
		at.Gesture = gesture
		doubled := doubles.doubled
		a.runner.Post(func(t *table.Table) { a.point(t, at, doubled) })
	}
	for kind, handle := range map[string]func(js.Value, hud.Pointer){
		"pointerdown": g.down, "pointermove": g.move, "pointerup": g.up, "pointerout": g.out,
		"contextmenu": g.menu, "wheel": g.wheel,
	} {
		jsbridge.Listen(root, kind, func(event js.Value) {
			if event.Get("target").Get("id").String() == hud.BoardID {
				x, y := event.Get("clientX").Float(), event.Get("clientY").Float()
				handle(event, hud.Pointer{X: x, Y: y, Shift: event.Get("shiftKey").Bool()})
			}
		})
	}
}

// point moves the camera alike in every game, and leaves the rest to the UI.
func (a *app) point(t *table.Table, at hud.Pointer, doubled bool) {
	if t.Shown() == nil {
		return
	}
	ui := a.ui(t)
	switch at.Gesture {
	case hud.Drag:
		ui.Steer(func(camera *canvas.Camera) { camera.Pan(at.DX, at.DY) })
	case hud.Zoom:
		ui.Steer(func(camera *canvas.Camera) { camera.Zoom(at.Doublings, at.X, at.Y) })
	case hud.Click, hud.Tap:
		// A camera that follows the first click's walk slides another tile under the second.
		camera := ui.Framing()
		corner := camera.FromPage(0, 0)
		if doubled && !camera.Fits() && corner.Distance(a.clickedCorner) > 0.25 {
			return
		}
		a.clickedCorner = corner
		ui.Point(t, at)
	default:
		ui.Point(t, at)
	}
}

func isTouch(event js.Value) bool { return event.Get("pointerType").String() == "touch" }

func pointerID(event js.Value) int { return event.Get("pointerId").Int() }

func (g *gestures) down(event js.Value, at hud.Pointer) {
	if event.Get("isPrimary").Bool() {
		clear(g.presses)
	}
	g.secondary = event.Get("button").Int() == 2 || event.Get("ctrlKey").Bool() // Control-click, on a Mac
	if event.Get("button").Int() == 0 {
		g.presses[pointerID(event)] = at
		g.dragging = len(g.presses) > 1
	}
}

func (g *gestures) move(event js.Value, at hud.Pointer) {
	id := pointerID(event)
	was, pressed := g.presses[id]
	at.DX, at.DY = at.X-was.X, at.Y-was.Y
	switch {
	case pressed && len(g.presses) > 1:
		g.pinch(id, at)
	case pressed && (g.dragging || math.Hypot(at.DX, at.DY) > dragThreshold):
		g.presses[id], g.dragging = at, true
		g.send(hud.Drag, at)
	case !isTouch(event):
		g.send(hud.Hover, at)
	}
}

// pinch zooms about the finger that is still, so that the board stays under both.
func (g *gestures) pinch(moved int, at hud.Pointer) {
	was := g.presses[moved]
	g.presses[moved] = at
	for id, anchor := range g.presses {
		if id != moved {
			span := func(p hud.Pointer) float64 { return max(1, math.Hypot(p.X-anchor.X, p.Y-anchor.Y)) }
			anchor.Doublings = math.Log2(span(at) / span(was))
			g.send(hud.Zoom, anchor)
			return
		}
	}
}

func (g *gestures) up(event js.Value, at hud.Pointer) {
	_, pressed := g.presses[pointerID(event)]
	delete(g.presses, pointerID(event))
	switch {
	case !pressed || g.dragging:
	case isTouch(event):
		g.send(hud.Tap, at)
	default:
		g.send(hud.Click, at)
	}
}

func (g *gestures) out(event js.Value, at hud.Pointer) {
	delete(g.presses, pointerID(event))
	if !isTouch(event) {
		g.send(hud.Leave, at)
	}
}

// menu is a right click. The Menu key and a resting finger ask for a context menu too, but aim at nothing.
func (g *gestures) menu(event js.Value, at hud.Pointer) {
	event.Call("preventDefault")
	if g.secondary {
		g.secondary = false
		clear(g.presses)
		g.send(hud.RightClick, at)
	}
}

// wheelUnits is the CSS pixels in each WheelEvent.deltaMode: a pixel, a line and a page.
var wheelUnits = [...]float64{1, 33, 400}

// How many pixels of scrolling double the scale. Browsers report a pinch as -100 times the logarithm of its scale.
const (
	wheelDoubling = 400
	pinchDoubling = 100 * math.Ln2
)

// wheel zooms for a wheel, a trackpad's pinch or two fingers going up or down, and pans for a sideways scroll.
func (g *gestures) wheel(event js.Value, at hud.Pointer) {
	pinching := event.Get("ctrlKey").Bool()
	if pinching && (g.keyboard.control || !takesPinches(event.Get("target"))) {
		return // the browser's own zoom
	}
	event.Call("preventDefault")
	unit := wheelUnits[event.Get("deltaMode").Int()]
	across, down := unit*event.Get("deltaX").Float(), unit*event.Get("deltaY").Float()
	if math.Abs(across) > math.Abs(down) {
		at.DX = -across
		g.send(hud.Drag, at)
		return
	}
	doubling := float64(wheelDoubling)
	if pinching {
		doubling = pinchDoubling
	}
	at.Doublings = max(-0.25, min(0.25, -down/doubling))
	g.send(hud.Zoom, at)
}

// takesPinches is false for a board that does not zoom, whose style leaves pinches to the browser.
func takesPinches(board js.Value) bool {
	return js.Global().Call("getComputedStyle", board).Get("touchAction").String() == "none"
}
