//go:build js

package render

import (
	"syscall/js"

	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/internal/keymap"
)

func (a *app) listenToKeys() {
	jsbridge.Listen(js.Global(), "keydown", a.keyDown)
	jsbridge.Listen(js.Global(), "keyup", a.noteShift)
	go jsbridge.Guard(a.readLayout)
}

// readLayout asks what is printed on the keys. Where the browser will not say, keyDown learns them one by one.
func (a *app) readLayout() {
	keyboard := js.Global().Get("navigator").Get("keyboard")
	if !keyboard.Truthy() || !keyboard.Get("getLayoutMap").Truthy() {
		return
	}
	layout, err := jsbridge.Await(keyboard.Call("getLayoutMap"))
	if err != nil {
		return
	}
	pairs := js.Global().Get("Array").Call("from", layout)
	for i := range pairs.Length() {
		a.page.Keys.Learn(pairs.Index(i).Index(0).String(), pairs.Index(i).Index(1).String())
	}
	a.refresh()
}

func (a *app) noteShift(event js.Value) {
	if playing := a.playing.Load(); playing != nil && event.Get("key").String() == "Shift" && !event.Get("repeat").Bool() {
		held := event.Get("type").String() == "keydown"
		a.runner.Post(func(*table.Table) { (*playing).HoldShift(held) })
	}
}

func (a *app) keyDown(event js.Value) {
	if !event.Get("code").Truthy() || event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() || event.Get("altKey").Bool() {
		return
	}
	code := event.Get("code").String()
	key := hud.KeyPress{Action: a.page.Keys.Action(code), Shift: event.Get("shiftKey").Bool(), Repeat: event.Get("repeat").Bool()}
	if !key.Shift && a.page.Keys.Learn(code, event.Get("key").String()) {
		defer a.refresh()
	}
	a.noteShift(event)
	switch {
	case code == "Escape":
		a.escape()
	case a.rebinding.Load() && keymap.Bindable(code):
		event.Call("preventDefault")
		if !key.Repeat { // the key that pressed the button may still be down
			a.runner.Post(func(t *table.Table) { a.page.Rebind(t, code) })
		}
	case focusIsOn("input:not([type=range]), select"):
	case (code == "Space" || event.Get("key").String() == "Enter") && focusIsOn("button, summary"):
	case a.press(key):
		event.Call("preventDefault")
	}
}

func focusIsOn(selector string) bool {
	focused := document().Get("activeElement")
	return focused.Truthy() && focused.Call("matches", selector).Bool()
}

func focus(id string) {
	if element := document().Call("getElementById", id); element.Truthy() {
		element.Call("focus")
	}
}

// escape backs out of the innermost thing: typing, then whatever was begun on the board, then a sheet.
func (a *app) escape() {
	if focusIsOn("#" + hud.RadioField) {
		focus(hud.BoardID)
		return
	}
	playing := a.playing.Load()
	a.runner.Post(func(t *table.Table) {
		if playing == nil || !(*playing).Cancel(t) {
			a.page.Escape(t)
		}
	})
}

// press plays a key, and reports whether it is the game's and so not the browser's.
func (a *app) press(key hud.KeyPress) bool {
	playing := a.playing.Load()
	switch job := a.page.Shortcut(key.Action); {
	case key.Action == "" || playing == nil && key.Action != keymap.Mute:
		return false
	case key.Action == keymap.Radio: // at once, so that the next letter is already typed and not played
		focus(hud.RadioField)
	case job == nil:
		if focusIsOn(".panel button") { // or Enter and Space would go on pressing it
			focus(hud.BoardID)
		}
		a.runner.Post(func(t *table.Table) {
			if !a.page.SteerViewer(t, key) {
				(*playing).Key(t, key)
			}
		})
	case !key.Repeat:
		a.runner.Post(job)
	}
	return true
}
