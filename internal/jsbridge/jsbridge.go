//go:build js

// Package jsbridge joins goroutines to JavaScript's promises, events and exceptions.
//
// A JavaScript callback must not block: the browser runs nothing else until it
// returns. The Await functions block, so they belong in goroutines.
package jsbridge

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"syscall/js"
)

// Catch, when deferred, turns a JavaScript exception or any other panic into an error.
func Catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case js.Error:
		*err = toError(cause.Value)
	default:
		*err = fmt.Errorf("%v", cause)
	}
}

// Report writes to the browser's console as an error.
func Report(err error) { js.Global().Get("console").Call("error", err.Error()) }

// Guard runs f and reports a panic, which would otherwise end the whole program.
func Guard(f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			Report(fmt.Errorf("earpiece: %v", cause))
		}
	}()
	f()
}

// Listen calls handle for each event of a kind, until the returned function is called.
func Listen(target js.Value, kind string, handle func(event js.Value)) (stop func()) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		Guard(func() { handle(args[0]) })
		return nil
	})
	target.Call("addEventListener", kind, listener, notPassive())
	return func() {
		target.Call("removeEventListener", kind, listener)
		listener.Release()
	}
}

var notPassive = sync.OnceValue(func() js.Value { return js.ValueOf(map[string]any{"passive": false}) })

// AwaitEvent waits for the one of two events that ends a request or a transaction. After the second it returns the target's error.
func AwaitEvent(target js.Value, success, failure string) error {
	done := make(chan bool, 1)
	succeeded := js.FuncOf(func(js.Value, []js.Value) any { done <- true; return nil })
	defer succeeded.Release()
	failed := js.FuncOf(func(js.Value, []js.Value) any { done <- false; return nil })
	defer failed.Release()
	target.Set("on"+success, succeeded)
	target.Set("on"+failure, failed)
	if !<-done {
		return toError(target.Get("error"))
	}
	return nil
}

// Await waits for a promise, or for any other value as if it were one.
func Await(promise js.Value) (js.Value, error) {
	var value js.Value
	done := make(chan error, 1)
	fulfilled := js.FuncOf(func(_ js.Value, args []js.Value) any { value = args[0]; done <- nil; return nil })
	defer fulfilled.Release()
	rejected := js.FuncOf(func(_ js.Value, args []js.Value) any { done <- toError(args[0]); return nil })
	defer rejected.Release()
	js.Global().Get("Promise").Call("resolve", promise).Call("then", fulfilled, rejected)
	err := <-done
	return value, err
}

// newPromise returns a promise and the function that fulfils it.
func newPromise() (promise, resolve js.Value) {
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any { resolve = args[0]; return nil })
	defer executor.Release()
	promise = js.Global().Get("Promise").New(executor)
	return promise, resolve
}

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

// ParseJSON returns the JavaScript value that JSON text stands for.
func ParseJSON(text []byte) js.Value { return js.Global().Get("JSON").Call("parse", string(text)) }

func toError(thrown js.Value) error { return errors.New(js.Global().Call("String", thrown).String()) }
