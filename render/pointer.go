//go:build js

package render

import (
	"math"
	"syscall/js"

	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/internal/canvas"
)

// dragThreshold is how far, in CSS pixels, a press must move to be a drag and not a click.
const dragThreshold = 8

// gestures turns the board's pointer events into what they mean.
type gestures struct {
	// presses holds where the main button or each finger is, from down to up.
	presses  map[int]hud.Pointer
	dragging bool
	send     func(hud.Gesture, hud.Pointer)
}

func (a *app) listenToPointer(root js.Value) {
	g := &gestures{presses: map[int]hud.Pointer{}, send: func(gesture hud.Gesture, at hud.Pointer) {
		at.Gesture = gesture
		a.runner.Post(func(t *table.Table) { point(t, a.front(t), at) })
	}}
	for kind, handle := range map[string]func(js.Value, hud.Pointer){
		"pointerdown": g.down, "pointermove": g.move, "pointerup": g.up, "pointerout": g.out, "contextmenu": g.menu, "wheel": g.wheel,
	} {
		jsbridge.Listen(root, kind, func(event js.Value) {
			if event.Get("target").Get("id").String() == hud.BoardID {
				handle(event, hud.Pointer{X: event.Get("clientX").Float(), Y: event.Get("clientY").Float(), Shift: event.Get("shiftKey").Bool()})
			}
		})
	}
}

// point moves the camera alike in every game, and leaves the rest to the front.
func point(t *table.Table, f front, at hud.Pointer) {
	switch at.Gesture {
	case hud.Drag:
		f.Steer(func(camera *canvas.Camera) { camera.Pan(at.DX, at.DY) })
	case hud.Zoom:
		f.Steer(func(camera *canvas.Camera) { camera.Zoom(at.Doublings, at.X, at.Y) })
	default:
		f.Point(t, at)
	}
}

func isTouch(event js.Value) bool { return event.Get("pointerType").String() == "touch" }

func pointerID(event js.Value) int { return event.Get("pointerId").Int() }

func (g *gestures) down(event js.Value, at hud.Pointer) {
	if event.Get("isPrimary").Bool() {
		clear(g.presses)
	}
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

func (g *gestures) menu(event js.Value, at hud.Pointer) {
	event.Call("preventDefault")
	clear(g.presses)
	g.send(hud.RightClick, at)
}

func (g *gestures) wheel(event js.Value, at hud.Pointer) {
	if !event.Get("ctrlKey").Bool() { // that is the browser's own zoom
		event.Call("preventDefault")
		at.Doublings = max(-0.25, min(0.25, -event.Get("deltaY").Float()/400))
		g.send(hud.Zoom, at)
	}
}
