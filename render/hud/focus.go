//go:build js

package hud

import "syscall/js"

// ByID is the page's element with an id, or null.
func ByID(id string) js.Value { return js.Global().Get("document").Call("getElementById", id) }

// Focus gives the focus to an element, if it is on the page.
func Focus(id string) {
	if element := ByID(id); element.Truthy() {
		element.Call("focus")
	}
}

// keepFocus is called before the page changes, and the function that it returns after. If the
// focused element has gone, the focus goes back to what opened the sheet, or else to the board or screen.
func (r *Root) keepFocus() (restore func()) {
	focused := r.document.Get("activeElement")
	if focused.Truthy() && !focused.Call("closest", ".sheet").Truthy() {
		r.opener = focused
	}
	return func() {
		if !focused.Truthy() || focused.Get("isConnected").Bool() {
			return
		}
		find := func(selector string) js.Value { return r.document.Call("querySelector", selector) }
		screen := find(":is(.screen, #title) [data-autofocus], .screen[data-autofocus]")
		for _, candidate := range []js.Value{r.opener, screen, find("#" + BoardID)} {
			if candidate.Truthy() && r.document.Get("activeElement").Equal(r.document.Get("body")) {
				candidate.Call("focus", map[string]any{"preventScroll": true})
			}
		}
	}
}
