//go:build js

package hud

import "syscall/js"

// keepFocus is called before the page changes, and the function that it returns after. If the
// focused element has gone, the focus goes back to what opened the sheet, or else to where play is.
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
		for _, candidate := range []js.Value{r.opener, find(":is(.screen, #title) [data-autofocus], .screen[data-autofocus]"), find("#" + BoardID)} {
			if candidate.Truthy() && r.document.Get("activeElement").Equal(r.document.Get("body")) {
				candidate.Call("focus", map[string]any{"preventScroll": true})
			}
		}
	}
}
