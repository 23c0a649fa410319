//go:build js

package render

import (
	"syscall/js"

	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
)

func pageAddress() string { return js.Global().Get("location").Get("href").String() }

// listenToAddress opens a replay link that is pasted into this very tab, which the browser does not reload for.
func (a *app) listenToAddress() {
	jsbridge.Listen(js.Global(), "hashchange", func(js.Value) {
		address := pageAddress()
		a.runner.Post(func(t *table.Table) { t.FollowFragment(address) })
	})
}

// clearAddress drops the name of a run or replay, so that a reload resumes what is on the screen.
func clearAddress() {
	url := js.Global().Get("URL").New(pageAddress())
	for _, key := range []string{"game", "seed", "mode", "level", "difficulty"} {
		url.Get("searchParams").Call("delete", key)
	}
	url.Set("hash", "")
	js.Global().Get("history").Call("replaceState", nil, "", url)
}
