//go:build js

package sound

import (
	"time"

	"earpiece/engine"
)

// A Track plays one game's sounds.
type Track struct {
	Speaker *Speaker
	Cues    func(events []engine.Event, lasts time.Duration) Cues
}

// PlaySounds plays a command's events, whose animation starts now and lasts a while.
func (t Track) PlaySounds(events []engine.Event, lasts time.Duration) {
	for _, c := range t.Cues(events, lasts) {
		t.Speaker.schedule(c)
	}
}
