package sound

import (
	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/tandem"
)

// tandemSounds borrows from Heist, so that a sound means the same in both games.
var tandemSounds = map[engine.EventKind]Name{
	tandem.Opened: doorCycled, tandem.Closed: heist.DoorChanged, tandem.Switched: heist.Fitted,
	tandem.Read: heist.SerialRead, tandem.Told: heist.CoreCalled, tandem.Unlocked: heist.Hacked, tandem.Tripped: heist.DecoyTripped,
	tandem.Ordered: heist.OrderChanged, tandem.Fired: heist.OrderFired, tandem.Hinted: heist.Found,
	tandem.Undone: heist.Undone, tandem.Stuck: heist.TurnHeld, tandem.Solved: won,
}

func tandemName(event engine.Event) Name {
	switch {
	case event.Kind != tandem.Walked:
		return tandemSounds[event.Kind]
	case event.Subject == tandem.Name(tandem.Drone):
		return whirred
	}
	return heist.Moved
}
