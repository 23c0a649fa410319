//go:build js

// Package jsbridge joins goroutines to JavaScript's promises, events and exceptions.
//
// A JavaScript callback must not block: the browser runs nothing else until it
// returns. The Await functions block, so they belong in goroutines.
package jsbridge

import (
	"errors"
	"fmt"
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

// callback makes a guarded JavaScript function of one argument.
func callback(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		Guard(func() { f(args[0]) })
		return nil
	})
}

// Listen calls handle for each event of a kind, until the returned function is called.
func Listen(target js.Value, kind string, handle func(event js.Value)) (stop func()) {
	listener := callback(handle)
	target.Call("addEventListener", kind, listener, map[string]any{"passive": false})
	return func() {
		target.Call("removeEventListener", kind, listener)
		listener.Release()
	}
}

// AwaitEvent waits for the one of two events that ends a request or a transaction.
// After a failure it returns the target's error.
func AwaitEvent(target js.Value, success, failure string) error {
	done := make(chan bool, 1)
	succeeded := callback(func(js.Value) { done <- true })
	defer succeeded.Release()
	failed := callback(func(js.Value) { done <- false })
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
	fulfilled := callback(func(result js.Value) {
		value = result
		done <- nil
	})
	defer fulfilled.Release()
	rejected := callback(func(thrown js.Value) { done <- toError(thrown) })
	defer rejected.Release()
	js.Global().Get("Promise").Call("resolve", promise).Call("then", fulfilled, rejected)
	err := <-done
	return value, err
}

// ParseJSON returns the JavaScript value that JSON text stands for.
func ParseJSON(text []byte) js.Value { return js.Global().Get("JSON").Call("parse", string(text)) }

func toError(thrown js.Value) error { return errors.New(js.Global().Call("String", thrown).String()) }
