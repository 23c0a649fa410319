//go:build js

package jsbridge

import (
	"sync"
	"syscall/js"
)

// Yield lets the browser run its other tasks. Unlike a timer, it is not slowed in a hidden tab.
func Yield() { <-nextTask() }

// nextTask posts before it queues, so that a failed post leaves nobody in the queue.
func nextTask() <-chan struct{} {
	yielders.Lock()
	defer yielders.Unlock()
	yieldPort().Call("postMessage", nil)
	resumed := make(chan struct{})
	yielders.waiting = append(yielders.waiting, resumed)
	return resumed
}

// yielders wait in the order of their messages.
var yielders struct {
	sync.Mutex
	waiting []chan struct{}
}

// yieldPort is made once, since a new channel takes longer than a short tool call.
var yieldPort = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	Listen(channel.Get("port1"), "message", func(js.Value) {
		yielders.Lock()
		defer yielders.Unlock()
		close(yielders.waiting[0])
		yielders.waiting = yielders.waiting[1:]
	})
	channel.Get("port1").Call("start")
	return channel.Get("port2")
})
