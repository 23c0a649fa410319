package tests

import (
	_ "embed"
	"testing"

	"earpiece/engine"
)

//go:embed draws.js
var countDraws string

func TestNothingIsDrawnAtRest(t *testing.T) {
	t.Parallel()
	opts := native
	opts.ReducedMotion, opts.InitScript = false, countDraws
	b := open(t, opts, floorOne(anySeed, engine.Coop))
	b.await("draws > 0")
	atRest := b.checkComesToRest()

	b.play(freeStep(b.saved().view()))
	b.await("draws > %d", atRest)
	b.checkComesToRest()
}

// checkComesToRest waits for drawing to pause, checks that it does not start again, and returns the count.
func (b *tab) checkComesToRest() (total int) {
	b.t.Helper()
	b.await("await document.fonts.ready && await drawsInFrames(15) === 0")
	var more int
	if b.eval("drawsInFrames(90)", &more); more != 0 {
		b.t.Errorf("%d draw calls at rest", more)
	}
	b.eval("draws", &total)
	return total
}
