package tandemui

import (
	"time"

	"earpiece/engine"
	"earpiece/engine/tandem"
	"earpiece/render/sound"
)

var sounds = sound.Table{
	tandem.Walked:   sound.Step,
	tandem.Opened:   sound.DoorReleased,
	tandem.Closed:   sound.Door,
	tandem.Switched: sound.PoweredUp,
	tandem.Read:     sound.Read,
	tandem.Told:     sound.Told,
	tandem.Unlocked: sound.Unlocked,
	tandem.Tripped:  sound.Tripped,
	tandem.Ordered:  sound.OrderSet,
	tandem.Fired:    sound.OrderFired,
	tandem.Hinted:   sound.Found,
	tandem.Undone:   sound.Undone,
	tandem.Stuck:    sound.Warning,
	tandem.Solved:   sound.Won,
}

var whirred = sound.New(sound.Reed.Note(0, 90, 330, 392, 0.13))

func cues(events []engine.Event, _ time.Duration) (all sound.Cues) {
	for _, event := range events {
		name := sounds.Of(event)
		if event.Kind == tandem.Walked && event.Subject == tandem.Name(tandem.Drone) {
			name = whirred
		}
		all.Add(event, name, 0)
	}
	return all
}
