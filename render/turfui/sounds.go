package turfui

import (
	"time"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/render/sound"
)

var sounds = sound.Table{
	turf.Placed: sound.New(
		sound.Hiss.Note(0, 30, 3500, 2500, 0.16), sound.Bell.Note(0, 70, 1175, 1100, 0.12)),
	turf.Rolled: sound.New(
		sound.Hiss.Note(0, 25, 2800, 1800, 0.2),
		sound.Hiss.Note(45, 25, 2300, 1500, 0.17),
		sound.Hiss.Note(105, 30, 1900, 1200, 0.14),
	),
	turf.Captured: sound.New(sound.Bell.Melody(70, 0.17, 523, 784)),
	turf.Repelled: sound.New(sound.Sine.Note(0, 160, 200, 130, 0.2)),
	turf.RegionTaken: sound.New(
		sound.Bell.Note(160, 120, 1047, 1047, 0.14), sound.Bell.Note(250, 320, 1319, 1319, 0.14)),
	turf.Fortified: sound.New(
		sound.Hiss.Note(0, 220, 500, 1400, 0.14), sound.Bell.Note(200, 80, 880, 830, 0.12)),
	turf.TurnEnded:  sound.New(sound.Sine.Melody(90, 0.13, 392, 294)),
	turf.MatchEnded: sound.New(sound.Bell.Melody(150, 0.2, 392, 494, 587, 784)),
}

// cues sounds each roll in its turn, and then what came of them.
func cues(events []engine.Event, lasts time.Duration) (all sound.Cues) {
	rolls := 0
	for _, event := range events {
		if event.Kind == turf.Rolled {
			rolls++
		}
	}
	for n, event := range events {
		all.Add(event, sounds.Of(event), lasts*time.Duration(min(n, rolls))/time.Duration(rolls+1))
	}
	return all
}
