// Package workers plays a playtest's runs on every core: in Web Workers in a browser, and on goroutines elsewhere.
//
// A Web Worker runs the page's own program, which is compiled already. So a playtest downloads
// nothing, works offline, and cannot meet the rules of a newer build.
package workers

import (
	"context"
	"encoding/json"
	"iter"

	"earpiece/engine/games"
	"earpiece/engine/workshop"
)

// A Run is one seed of a plan, under one ruleset.
type Run struct {
	Game  string
	Rules json.RawMessage
	Plan  workshop.Plan
	// Number counts from 0.
	Number int
}

func (r Run) play() (workshop.Sample, error) {
	game, _ := games.Find(r.Game)
	return r.Plan.Play(game.Subject, r.Rules, r.Number)
}

const (
	// maxWorkers bounds the memory, since each Web Worker has a heap and a copy of the program's data.
	maxWorkers = 8
	// lead is how many runs each worker may be ahead of the caller. They are wasted if the caller stops.
	lead = 8
)

// A task is a run whose result can be read once done is closed.
type task struct {
	run    Run
	sample workshop.Sample
	err    error
	done   chan struct{}
}

// Play yields the runs' results in the order given, whichever finishes first, so that a report
// does not depend on the machine. The workers end with the loop, or with ctx.
func Play(ctx context.Context, runs []Run) iter.Seq2[workshop.Sample, error] {
	return func(yield func(workshop.Sample, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		workers := min(cores(), maxWorkers, len(runs))
		queue := make(chan *task, workers*lead)
		defer close(queue)
		for range workers {
			go work(ctx, queue)
		}
		var tasks []*task
		for i := range runs {
			for _, run := range runs[len(tasks):min(len(runs), i+cap(queue))] {
				next := &task{run: run, done: make(chan struct{})}
				tasks = append(tasks, next)
				queue <- next
			}
			<-tasks[i].done
			if ctx.Err() != nil || !yield(tasks[i].sample, tasks[i].err) {
				return
			}
		}
	}
}

// work finishes every task that it takes, if only with an error.
func work(ctx context.Context, queue <-chan *task) {
	var w worker
	defer w.stop()
	for t := range queue {
		if ctx.Err() == nil {
			t.sample, t.err = w.play(ctx, t.run)
		}
		close(t.done)
	}
}
