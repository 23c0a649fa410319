//go:build js

package jsbridge

import (
	"context"
	"sync"
	"syscall/js"
)

// WithSignal returns a context that ends with an AbortSignal, which may be undefined.
// It listens only once it is asked, since most calls are over before listening would be.
func WithSignal(signal js.Value) (ctx context.Context, release func()) {
	inner, cancel := context.WithCancel(context.Background())
	stop := func() {}
	listen := sync.OnceFunc(func() {
		if !signal.Truthy() {
			return
		}
		stop = Listen(signal, "abort", func(js.Value) { cancel() })
		if signal.Get("aborted").Truthy() {
			cancel()
		}
	})
	return signalContext{inner, listen}, func() { stop(); cancel() }
}

type signalContext struct {
	context.Context
	listen func()
}

func (c signalContext) Done() <-chan struct{} {
	c.listen()
	return c.Context.Done()
}

func (c signalContext) Err() error {
	c.listen()
	return c.Context.Err()
}
