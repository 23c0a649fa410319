package workers

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"earpiece/engine/workshop"
	"earpiece/internal/jsbridge"
)

// A reply is what a Web Worker posts, as JSON, for each Run that it is sent. An empty one says that it has started.
type reply struct {
	Sample workshop.Sample
	Fault  string
}

// InWorker reports whether this copy of the program runs in a Web Worker.
func InWorker() bool { return js.Global().Get("WorkerGlobalScope").Truthy() }

// Serve plays the runs that the page sends, until the page ends the Web Worker.
func Serve() {
	debug.SetGCPercent(200) // the players make much short-lived garbage; more than this only costs memory
	jsbridge.Listen(js.Global(), "message", func(event js.Value) {
		sample, err := playRequest(event.Get("data").String())
		if err != nil {
			post(reply{Fault: err.Error()})
			return
		}
		post(reply{Sample: sample})
	})
	post(reply{})
	select {}
}

func playRequest(request string) (workshop.Sample, error) {
	var run Run
	if err := json.Unmarshal([]byte(request), &run); err != nil {
		return workshop.Sample{}, err
	}
	return run.play()
}

func post(answer reply) {
	text, _ := json.Marshal(answer) // numbers and names always marshal
	js.Global().Call("postMessage", string(text))
}
