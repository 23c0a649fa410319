package webmcp

import (
	"context"
	"syscall/js"

	"earpiece/engine"
	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
)

// A Bridge keeps the page's modelContext in step with the table. The loader has
// found that context, and gives Go this to work with:
//
//	kind       "native", "polyfill" or "none"
//	register   (descriptor, signal) => Promise
//	connect    (call) => void, after which every tool's execute runs call(name, input, signal)
type Bridge struct {
	server *Server
	loader js.Value

	// The rest belongs to the table's goroutine.
	registry    *registry
	controllers map[string]js.Value
	running     map[string]int
	// pending is the registrations that a result must wait for.
	pending js.Value
}

// Connect puts a server's tools on the page. policy is the address's tools parameter.
func Connect(server *Server, loader js.Value, policy string) *Bridge {
	names := func(tools []*tool) (names []string) {
		for _, t := range tools {
			names = append(names, t.Name)
		}
		return names
	}
	b := &Bridge{server: server, loader: loader, controllers: map[string]js.Value{}, running: map[string]int{}}
	b.registry = newRegistry(names(server.tools), names(constantTools()), policy, b.Kind() == "native")
	server.runner.Do(func(t *table.Table) { t.Watch(b) })
	loader.Call("connect", js.FuncOf(b.execute))
	return b
}

// Kind says where the page's modelContext came from.
func (b *Bridge) Kind() string { return b.loader.Get("kind").String() }

// Registered names the tools on the page. It takes the table to show that it runs inside a job.
func (b *Bridge) Registered(*table.Table) []string { return b.registry.registered }

// Entered is part of table.Watcher.
func (b *Bridge) Entered(*table.Table, engine.Entry) {}

// Settled registers and removes the difference, as one batch.
func (b *Bridge) Settled(t *table.Table) {
	keepsResults := b.loader.Get("keepsResults").Truthy()
	add, remove := b.registry.change(b.server.InScope(t), func(name string) bool { return !keepsResults && b.running[name] > 0 })
	for _, name := range remove {
		b.controllers[name].Call("abort")
		delete(b.controllers, name)
	}
	if len(add) == 0 {
		return
	}
	promises := []any{b.pending}
	for _, name := range add {
		b.controllers[name] = js.Global().Get("AbortController").New()
		descriptor := jsbridge.ParseJSON(marshal(b.server.Describe(name)))
		promises = append(promises, b.loader.Call("register", descriptor, b.controllers[name].Get("signal")))
	}
	b.pending = js.Global().Get("Promise").Call("all", promises)
	b.loader.Call("announce", b.pending)
}

// execute is a JavaScript callback, so it only starts the call and returns a promise.
func (b *Bridge) execute(_ js.Value, args []js.Value) any {
	name, input, signal := args[0].String(), args[1].String(), args[2]
	promise, resolve := jsbridge.NewPromise()
	b.server.runner.Post(func(*table.Table) { b.running[name]++ })
	go jsbridge.Guard(func() {
		ctx, cancel := context.WithCancel(context.Background())
		defer cancel()
		if signal.Truthy() {
			defer jsbridge.Listen(signal, "abort", func(js.Value) { cancel() })()
			if signal.Get("aborted").Truthy() {
				cancel()
			}
		}
		result := b.server.Call(ctx, name, []byte(input))
		var pending js.Value
		b.server.runner.Do(func(*table.Table) { pending = b.pending })
		jsbridge.Await(pending)
		resolve.Invoke(jsbridge.ParseJSON(marshal(result)))
		jsbridge.Yield() // the result is with its caller before its tool can go
		b.server.runner.Post(func(*table.Table) { b.running[name]-- })
	})
	return promise
}
