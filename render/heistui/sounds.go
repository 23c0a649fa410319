package heistui

import (
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/render/sound"
)

// The operative's sounds are dry and low, the network's ring, and danger has a reed's edge.
var sounds = sound.Table{
	heist.Moved:       sound.Step,
	heist.Hacked:      sound.Unlocked,
	heist.Lifted:      sound.Chime,
	heist.DoorChanged: sound.Door,
	heist.TakenDown: sound.New(
		sound.Hiss.Note(0, 90, 1800, 400, 0.2), sound.Sine.Note(120, 180, 110, 45, 0.36)),
	heist.Undone: sound.Undone,
	heist.Stunned: sound.New(
		sound.Reed.Note(0, 220, 1400, 90, 0.26), sound.Hiss.Note(0, 200, 6000, 900, 0.2)),
	heist.Pinged: sound.New(
		sound.Sine.Note(0, 420, 1245, 1225, 0.22), sound.Sine.Note(190, 380, 1245, 1225, 0.07)),
	heist.Looped: sound.New(sound.Sine.Melody(50, 0.16, 880, 660, 880, 660, 440)),
	heist.Distracted: sound.New(
		sound.Bell.Note(0, 120, 410, 390, 0.26),
		sound.Bell.Note(110, 100, 530, 500, 0.18),
		sound.Bell.Note(190, 160, 450, 440, 0.12),
	),
	heist.PowerCut: sound.New(
		sound.Reed.Note(0, 700, 240, 35, 0.34), sound.Hiss.Note(0, 120, 2500, 300, 0.24)),
	heist.Rerouted: sound.New(
		sound.Sine.Note(0, 140, 440, 740, 0.2), sound.Sine.Note(130, 200, 740, 555, 0.2)),
	heist.Expired:      sound.New(sound.Sine.Note(0, 220, 160, 330, 0.12)),
	heist.OrderChanged: sound.OrderSet,
	heist.OrderFired:   sound.OrderFired,
	heist.SerialRead:   sound.Read,
	heist.CoreCalled:   sound.Told,
	heist.Found:        sound.Found,
	heist.WatcherFound: sound.New(sound.Reed.Note(0, 240, 233, 220, 0.18)),
	heist.MoodChanged: sound.New(
		sound.Reed.Note(0, 110, 311, 311, 0.18), sound.Reed.Note(110, 220, 330, 466, 0.2)),
	heist.Spotted: sound.New(
		sound.Reed.Note(0, 380, 932, 932, 0.24),
		sound.Reed.Note(0, 380, 988, 988, 0.2),
		sound.Sine.Note(0, 200, 140, 60, 0.26),
	),
	heist.HuntBegan:    sound.New(sound.Reed.Melody(110, 0.2, 622, 440, 622, 440)),
	heist.DecoyTripped: sound.Tripped,
	heist.CloseCall:    sound.New(sound.Sine.Note(0, 110, 80, 55, 0.34), sound.Sine.Note(170, 150, 75, 50, 0.28)),
	heist.BodyFound:    sound.New(sound.Reed.Melody(120, 0.18, 466, 494, 466)),
	heist.StageBegan:   sound.New(sound.Reed.Melody(170, 0.2, 175, 233, 311)),
	heist.EscapeBegan: sound.New(
		sound.Reed.Note(0, 380, 440, 880, 0.24), sound.Reed.Note(380, 380, 440, 880, 0.24)),
	heist.TurnHeld:   sound.Warning,
	heist.TurnBegan:  sound.New(sound.Sine.Note(0, 130, 294, 294, 0.1)),
	heist.FloorBegan: sound.New(sound.Sine.Melody(150, 0.2, 147, 220, 294)),
	heist.Extracted: sound.New(
		sound.Bell.Melody(90, 0.18, 392, 523, 659, 784), sound.Hiss.Note(0, 500, 300, 3000, 0.1)),
	heist.Fitted: sound.PoweredUp,
	heist.Rewound: sound.New(
		sound.Reed.Note(0, 200, 300, 1200, 0.14),
		sound.Reed.Note(130, 200, 250, 1000, 0.12),
		sound.Sine.Note(260, 260, 200, 800, 0.16),
	),
	heist.Fell:     sound.New(sound.Reed.Note(0, 600, 196, 98, 0.3), sound.Hiss.Note(0, 240, 900, 150, 0.3)),
	heist.RunEnded: sound.New(sound.Reed.Melody(220, 0.22, 294, 233, 196, 147)),

	heist.Rang:        sound.New(sound.Bell.Melody(45, 0.13, 1319, 1047, 1319, 1047, 1319, 1047)),
	heist.Believed:    sound.New(sound.Sine.Melody(110, 0.2, 392, 494, 587)),
	heist.Mistaken:    sound.New(sound.Reed.Note(0, 160, 117, 110, 0.26), sound.Reed.Note(200, 300, 117, 104, 0.26)),
	heist.PanelOpened: sound.New(sound.Hiss.Note(0, 50, 3000, 1200, 0.2), sound.Bell.Melody(80, 0.18, 659, 880, 1319)),
	heist.Forced:      sound.New(sound.Hiss.Note(0, 320, 4000, 300, 0.3), sound.Reed.Note(0, 300, 160, 70, 0.28)),
	heist.Crawled:     sound.New(sound.Sine.Melody(160, 0.26, 98, 82, 98, 82), sound.Hiss.Note(0, 700, 500, 250, 0.12)),
	heist.SideJobDone: sound.New(sound.Bell.Melody(100, 0.2, 784, 988, 1175, 1568)),
	heist.FilesFound:  sound.Read,
}

var (
	sprinted = sound.New(sound.Hiss.Note(0, 70, 2000, 600, 0.24), sound.Sine.Note(0, 60, 170, 90, 0.2))
	calmed   = sound.New(sound.Sine.Note(0, 280, 349, 262, 0.12))
)

// cues spreads a walk's footsteps over the time that its animation lasts.
func cues(events []engine.Event, lasts time.Duration) (all sound.Cues) {
	noisy := slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == heist.Noise })
	for _, event := range events {
		repeats := 1
		if event.Kind == heist.Moved {
			repeats = len(event.Tiles) - 1
		}
		for i := range repeats {
			all.Add(event, soundOf(event, noisy), lasts*time.Duration(i)/time.Duration(repeats))
		}
	}
	return all
}

func soundOf(event engine.Event, noisy bool) sound.Name {
	switch {
	case event.Kind == heist.Moved && noisy:
		return sprinted
	case event.Kind == heist.DoorChanged && event.Amount > 0: // paid for in bandwidth
		return sound.DoorReleased
	case event.Kind == heist.MoodChanged && event.Weight < engine.News:
		return calmed
	case event.Kind == heist.RunEnded && event.Subject == string(engine.Won):
		return sound.Won
	}
	return sounds.Of(event)
}
