//go:build js

package jsbridge

import (
	"strings"
	"syscall/js"
)

// Lock takes a Web Lock for as long as the page lives, and reports whether it has it. lost is called
// if another page steals it. Where there are no locks, every page has it.
func Lock(name string, steal bool, lost func()) bool {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return true
	}
	options := map[string]any{"steal": true}
	if !steal { // a page that is being reloaded may take a moment to let go
		options = map[string]any{"signal": js.Global().Get("AbortSignal").Call("timeout", lockPatience)}
	}
	held := false
	granted := make(chan bool, 1)
	hold := js.FuncOf(func(js.Value, []js.Value) any {
		held = true
		granted <- true
		return js.Global().Get("Promise").Call("race", []any{}) // which never settles, so the lock is kept
	})
	go Guard(func() {
		defer hold.Release()
		_, err := Await(locks.Call("request", name, options, hold))
		if held {
			lost()
		} else {
			granted <- !strings.HasPrefix(err.Error(), "TimeoutError") // a page that is denied locks has none to wait for
		}
	})
	return <-granted
}

// lockPatience is in milliseconds.
const lockPatience = 1000
