//go:build js

package render

import (
	"math"
	"syscall/js"

	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

func (a *app) listenToKeys() {
	jsbridge.Listen(js.Global(), "keydown", func(event js.Value) {
		if !event.Get("code").Truthy() || event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() || event.Get("altKey").Bool() {
			return
		}
		key := hud.KeyPress{Code: event.Get("code").String(), Shift: event.Get("shiftKey").Bool(), Repeat: event.Get("repeat").Bool()}
		focused, playing := document().Get("activeElement"), a.playing.Load()
		is := func(selector string) bool { return focused.Truthy() && focused.Call("matches", selector).Bool() }
		switch {
		case is("#" + hud.RadioField):
			if key.Code == "Escape" {
				focused.Call("blur")
			}
		case key.Code == "Escape":
			a.runner.Post(func(t *table.Table) {
				if playing == nil || !(*playing).Key(t, key) {
					a.page.Escape(t)
				}
			})
		case playing == nil || is("input, select"):
		case (key.Code == "Space" || key.Code == "Enter") && is("button, summary"):
		case key.Code == "KeyT": // at once, so that the next letter is already typed and not played
			event.Call("preventDefault")
			document().Call("getElementById", hud.RadioField).Call("focus")
		case key.Code == "KeyC":
			a.runner.Post(hud.TakeControl)
		case key.Code == "KeyH":
			a.runner.Post(func(*table.Table) { a.page.ShowHelp() })
		case (*playing).Binds(key):
			event.Call("preventDefault")
			a.runner.Post(func(t *table.Table) { (*playing).Key(t, key) })
		}
	})
}

// dragThreshold is how far, in CSS pixels, a press must move to be a drag and not a click.
const dragThreshold = 8

// A press follows the main button or a finger from down to up.
type press struct {
	down, dragging bool
	x, y           float64
}

func (a *app) listenToPointer(root js.Value) {
	var held press
	on := func(kind string, handle func(event js.Value, at hud.Pointer)) {
		jsbridge.Listen(root, kind, func(event js.Value) {
			if event.Get("target").Get("id").String() == "board" {
				handle(event, hud.Pointer{X: event.Get("clientX").Float(), Y: event.Get("clientY").Float(), Shift: event.Get("shiftKey").Bool()})
			}
		})
	}
	send := func(gesture hud.Gesture, at hud.Pointer) {
		at.Gesture = gesture
		a.runner.Post(func(t *table.Table) { a.front(t).Point(t, at) })
	}
	isTouch := func(event js.Value) bool { return event.Get("pointerType").String() == "touch" }
	on("pointerdown", func(event js.Value, at hud.Pointer) {
		held = press{down: event.Get("button").Int() == 0, x: at.X, y: at.Y}
	})
	on("pointermove", func(event js.Value, at hud.Pointer) {
		held.down = held.down && event.Get("buttons").Int() != 0
		at.DX, at.DY = at.X-held.x, at.Y-held.y
		switch {
		case held.down && (held.dragging || math.Hypot(at.DX, at.DY) > dragThreshold):
			held = press{true, true, at.X, at.Y}
			send(hud.Drag, at)
		case !isTouch(event):
			send(hud.Hover, at)
		}
	})
	on("pointerup", func(event js.Value, at hud.Pointer) {
		switch {
		case !held.down || held.dragging:
		case isTouch(event):
			send(hud.Tap, at)
		default:
			send(hud.Click, at)
		}
		held = press{}
	})
	on("pointerout", func(event js.Value, at hud.Pointer) {
		if !isTouch(event) {
			send(hud.Leave, at)
		}
	})
	on("contextmenu", func(event js.Value, at hud.Pointer) {
		event.Call("preventDefault")
		held = press{}
		send(hud.RightClick, at)
	})
	on("wheel", func(event js.Value, at hud.Pointer) {
		if !event.Get("ctrlKey").Bool() { // that is the browser's own zoom
			event.Call("preventDefault")
			at.DY = event.Get("deltaY").Float()
			send(hud.Wheel, at)
		}
	})
}
