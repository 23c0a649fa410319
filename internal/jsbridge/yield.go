//go:build js

package jsbridge

import "syscall/js"

// Yield lets the browser run its other tasks. Unlike a timer, it is not slowed in a hidden tab.
func Yield() {
	channel := js.Global().Get("MessageChannel").New()
	defer channel.Get("port1").Call("close")
	channel.Get("port2").Call("postMessage", nil)
	AwaitEvent(channel.Get("port1"), "message", "messageerror") // either way the browser has had its turn
}
