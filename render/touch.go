//go:build js

package render

import (
	"syscall/js"

	"earpiece/internal/jsbridge"
)

// followDevice keeps the page told whether the person is playing by touch.
func (a *app) followDevice() {
	a.setTouch(js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool())
	finger := false
	jsbridge.Listen(js.Global(), "pointerdown", func(event js.Value) { finger = isTouch(event) })
	// Key caps change the buttons' widths, so they come and go only once a press has landed.
	jsbridge.Listen(js.Global(), "click", func(event js.Value) {
		if event.Get("detail").Int() > 0 {
			a.setTouch(finger)
		}
	})
	jsbridge.Listen(js.Global(), "keydown", func(js.Value) {
		if !focusIsOn("input") { // an on-screen keyboard types only in fields
			a.setTouch(false)
		}
	})
}

func (a *app) setTouch(touch bool) {
	if touch == a.page.Touch() {
		return
	}
	a.page.SetTouch(touch)
	document().Get("documentElement").Call("toggleAttribute", "data-touch", touch)
	a.refresh()
}
