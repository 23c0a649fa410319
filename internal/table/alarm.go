package table

import "time"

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
