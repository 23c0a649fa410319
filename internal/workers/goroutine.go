//go:build !js

package workers

import (
	"context"
	"runtime"

	"earpiece/engine/workshop"
)

func cores() int { return runtime.GOMAXPROCS(0) }

// A worker needs nothing but its goroutine, outside a browser.
type worker struct{}

func (worker) play(_ context.Context, run Run) (workshop.Sample, error) { return run.play() }

func (worker) stop() {}
