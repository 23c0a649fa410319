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
	held, granted := false, make(chan bool, 1)
	hold := js.FuncOf(func(js.Value, []js.Value) any {
		held = true
		granted <- true
		forEver, _ := newPromise()
		return forEver
	})
	go Guard(func() {
		defer hold.Release()
		_, err := Await(locks.Call("request", name, options, hold))
		if held {
			lost()
		} else {
			granted <- !strings.HasPrefix(err.Error(), "TimeoutError") // locks that are denied are as good as none
		}
	})
	return <-granted
}

// lockPatience is in milliseconds.
const lockPatience = 1000

// newPromise returns a promise and the function that fulfils it.
func newPromise() (promise, resolve js.Value) {
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any { resolve = args[0]; return nil })
	defer executor.Release()
	promise = js.Global().Get("Promise").New(executor)
	return promise, resolve
}
