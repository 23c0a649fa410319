package workers

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"syscall/js"

	"earpiece/engine/workshop"
	"earpiece/internal/jsbridge"
)

//go:embed worker.js
var bootstrap string

func cores() int { return max(1, js.Global().Get("navigator").Get("hardwareConcurrency").Int()) }

// A worker is the page's handle on a Web Worker, which it starts for its first run.
type worker struct {
	thread js.Value
}

func (w *worker) play(ctx context.Context, run Run) (workshop.Sample, error) {
	if w.thread.IsUndefined() {
		if err := w.start(ctx); err != nil {
			return workshop.Sample{}, fmt.Errorf("a Web Worker could not start: %w", err)
		}
	}
	request, err := json.Marshal(run)
	if err != nil {
		return workshop.Sample{}, err
	}
	answer, err := w.ask(ctx, string(request))
	if err != nil {
		return workshop.Sample{}, fmt.Errorf("a Web Worker failed: %w", err)
	}
	if answer.Fault != "" {
		return workshop.Sample{}, errors.New(answer.Fault)
	}
	return answer.Sample, nil
}

// start makes the script from text that the page holds, since the host may have replaced this build's files.
func (w *worker) start(ctx context.Context) (err error) {
	defer jsbridge.Catch(&err)
	program := js.Global().Get("earpieceLoader").Get("program")
	parts := []any{program.Get("runtime"), bootstrap}
	script := js.Global().Get("Blob").New(parts, map[string]any{"type": "text/javascript"})
	address := js.Global().Get("URL").Call("createObjectURL", script)
	defer js.Global().Get("URL").Call("revokeObjectURL", address)
	w.thread = js.Global().Get("Worker").New(address)
	_, err = w.ask(ctx, program.Get("module"))
	return err
}

// ask posts a message and waits for the one reply.
func (w *worker) ask(ctx context.Context, message any) (answer reply, err error) {
	defer jsbridge.Catch(&err)
	ctx, finish := context.WithCancelCause(ctx)
	defer finish(nil)
	replies := make(chan string, 1)
	stopReplies := jsbridge.Listen(w.thread, "message", func(event js.Value) {
		replies <- event.Get("data").String()
	})
	defer stopReplies()
	stopErrors := jsbridge.Listen(w.thread, "error", func(event js.Value) {
		event.Call("preventDefault") // or it would count as an uncaught error of the page's
		finish(errorOf(event))
	})
	defer stopErrors()

	w.thread.Call("postMessage", message)
	select {
	case text := <-replies:
		err = json.Unmarshal([]byte(text), &answer)
		return answer, err
	case <-ctx.Done():
		return answer, context.Cause(ctx)
	}
}

func errorOf(event js.Value) error {
	if message := event.Get("message"); message.Truthy() {
		return errors.New(message.String())
	}
	return errors.New("the browser would not run its script")
}

func (w *worker) stop() {
	if !w.thread.IsUndefined() {
		w.thread.Call("terminate")
	}
}
