//go:build js

package render

import (
	"syscall/js"

	"earpiece/engine"
)

// An address is the page's query, which names the run that the page opened with.
type address struct{ run *engine.Session }

// follow drops that name once another run is on the screen, so that a reload resumes the right one.
func (a *address) follow(open *engine.Session) {
	if a.run == nil || a.run == open {
		return
	}
	a.run = nil
	url := js.Global().Get("URL").New(js.Global().Get("location").Get("href"))
	for _, key := range []string{"game", "seed", "mode", "level", "difficulty"} {
		url.Get("searchParams").Call("delete", key)
	}
	js.Global().Get("history").Call("replaceState", nil, "", url)
}
