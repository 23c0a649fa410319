package webmcp

import (
	"sync"
	"syscall/js"
	"time"

	"earpiece/engine"
	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
)

// A Bridge keeps the page's modelContext in step with the table. The loader has
// found that context, and gives Go this to work with:
//
//	kind            "native", "polyfill" or "none"
//	limitsChanges   whether the host may limit how often the list of tools changes
//	keepsResults    whether a tool can be removed while it runs
//	register        (descriptor, signal) => Promise
//	connect         (call) => void, after which every tool's execute runs call(name, input, signal, resolve)
type Bridge struct {
	server *Server
	loader js.Value

	// These belong to the table's goroutine.
	registry    *registry
	controllers map[string]js.Value

	mu      sync.Mutex
	running map[string]int
	// pending is the registrations that a result must wait for, or undefined.
	pending js.Value
}

// Connect puts a server's tools on the page. policy is the address's tools parameter.
func Connect(server *Server, loader js.Value, policy string) *Bridge {
	names := func(tools []*Tool) (names []string) {
		for _, t := range tools {
			names = append(names, t.Name)
		}
		return names
	}
	b := &Bridge{server: server, loader: loader, controllers: map[string]js.Value{}, running: map[string]int{}}
	b.registry = newRegistry(names(server.tools), names(ConstantTools()), policy, loader.Get("limitsChanges").Bool())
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
	b.mu.Lock()
	defer b.mu.Unlock()
	keepsResults := b.loader.Get("keepsResults").Truthy()
	busy := func(name string) bool { return !keepsResults && b.running[name] > 0 }
	add, remove := b.registry.change(b.server.InScope(t), busy)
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

// execute is a JavaScript callback, so it only starts the call. The loader's resolve takes the result as JSON.
func (b *Bridge) execute(_ js.Value, args []js.Value) any {
	name, input := args[0].String(), args[1].String()
	signal, resolve := args[2], args[3]
	b.count(name, 1)
	go jsbridge.Guard(func() {
		defer b.finish(name)
		result, err := b.answer(name, input, signal)
		if err != nil {
			failed := &Call{server: b.server}
			failed.fail(err)
			result = failed.result
		}
		resolve.Invoke(result.String())
		jsbridge.Yield() // the result is with its caller before its tool can go
	})
	return nil
}

// answer returns a panic of its own as an error, so that no call is left without a result.
func (b *Bridge) answer(name, input string, signal js.Value) (result *Result, err error) {
	defer jsbridge.Catch(&err)
	ctx, release := jsbridge.WithSignal(signal)
	defer release()
	result = b.server.Call(ctx, name, []byte(input))
	b.awaitRegistrations()
	return result, nil
}

// finish lets a tool go that was kept on the page for the sake of a call's result.
func (b *Bridge) finish(name string) {
	b.count(name, -1)
	if !b.loader.Get("keepsResults").Truthy() {
		b.server.runner.Post(func(*table.Table) {})
	}
}

func (b *Bridge) count(name string, calls int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.running[name] += calls
	if b.running[name] == 0 {
		delete(b.running, name)
	}
}

func (b *Bridge) awaitRegistrations() {
	b.mu.Lock()
	pending := b.pending
	b.mu.Unlock()
	if pending.IsUndefined() {
		return
	}
	jsbridge.Await(pending)
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.pending.Equal(pending) {
		b.pending = js.Undefined()
	}
}

// AnswerEarlyCalls lets the calls that were waiting for the engine go before the page is made.
// It gives up on any that is itself a wait.
func (b *Bridge) AnswerEarlyCalls() {
	const patience = 100 * time.Millisecond
	jsbridge.Yield()
	for start := time.Now(); b.isRunning() && time.Since(start) < patience; {
		jsbridge.Yield()
	}
}

func (b *Bridge) isRunning() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.running) > 0
}
