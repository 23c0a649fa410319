// Package table is where the players sit: the one goroutine that owns the
// session, saves it, moves the built-in player and keeps time.
//
// Everything that touches a run is a job given to a [Runner]. After each job
// the built-in player takes its turn, the store commits, and only then do
// watchers hear of it and does [Runner.Do] return.
package table

import (
	"fmt"
	"sync"
	"time"

	"earpiece/engine/store"
)

// A Job runs with sole use of the Table. It must not call Runner.Do.
type Job func(*Table)

// A Runner queues jobs for the table's goroutine.
type Runner struct {
	mu      sync.Mutex
	queue   []func()
	running bool
	table   *Table
}

// Open reads the profile from a disk. Where that fails, as it has if diskErr is
// set, the game is played from memory and says so.
func Open(disk store.Disk, diskErr error) *Runner {
	r := &Runner{}
	r.table = newTable(r, disk, diskErr)
	return r
}

// Post queues a job and returns at once, so a JavaScript callback may use it.
func (r *Runner) Post(job Job) { r.enqueue(func() { r.run(job) }) }

// Do runs a job and waits until what it did is saved. The error is a panic that it recovered from.
func (r *Runner) Do(job Job) error {
	done := make(chan error, 1)
	r.enqueue(func() { done <- r.run(job) })
	return <-done
}

func (r *Runner) enqueue(work func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.queue = append(r.queue, work)
	if !r.running {
		r.running = true
		go r.drain()
	}
}

func (r *Runner) drain() {
	for work := r.next(); work != nil; work = r.next() {
		work()
	}
}

func (r *Runner) next() (work func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.running = len(r.queue) > 0; r.running {
		work, r.queue = r.queue[0], r.queue[1:]
	}
	return work
}

// run guards each stage apart, so that a fault in one still leaves the run saved and shown.
func (r *Runner) run(job Job) error {
	err := r.guard(job)
	r.guard((*Table).playBuiltIn)
	r.guard((*Table).commit)
	for _, watcher := range r.table.watchers {
		r.guard(watcher.Settled)
	}
	return err
}

func (r *Runner) guard(job Job) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
			r.table.Notice = "Something went wrong inside the game, and that step was not taken: " + err.Error()
		}
	}()
	job(r.table)
	return nil
}

// An Alarm runs a job later. Setting it again, or stopping it, drops the earlier job.
// The zero Alarm is ready, and belongs to the table's goroutine.
type Alarm struct{ timer *time.Timer }

// Set runs job on the table after a delay.
func (a *Alarm) Set(t *Table, delay time.Duration, job Job) {
	a.Stop()
	var timer *time.Timer
	timer = time.AfterFunc(delay, func() {
		t.runner.Post(func(t *Table) {
			if a.timer == timer {
				a.timer = nil
				job(t)
			}
		})
	})
	a.timer = timer
}

// Stop drops the job, even one that is already due.
func (a *Alarm) Stop() {
	if a.timer != nil {
		a.timer.Stop()
		a.timer = nil
	}
}

// Pending reports whether a job is waiting.
func (a *Alarm) Pending() bool { return a.timer != nil }
