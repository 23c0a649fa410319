package sound

import (
	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/turf"
	"earpiece/engine/vault"
)

// A Name is the kind of event that a sound stands for, or one of those below.
type Name = engine.EventKind

// The sounds of the page itself.
const (
	Refused Name = "refused"
	// Sample lets the human judge the volume.
	Sample = heist.Lifted
)

// The sounds of events that come in more than one form.
const (
	sprinted   Name = "sprinted"
	doorCycled Name = "door_cycled"
	whirred    Name = "whirred"
	calmed     Name = "calmed"
	won        Name = "won"
)

// sounds is every sound. An event that is not here is silent. The operative's
// are dry and low, the network's ring, and danger has a reed's edge.
var sounds = map[Name][]note{
	heist.Moved:       {{hiss, 0, 55, 700, 300, 0.22}, {sine, 0, 50, 130, 80, 0.12}},
	sprinted:          {{hiss, 0, 70, 2000, 600, 0.24}, {sine, 0, 60, 170, 90, 0.2}},
	whirred:           {{reed, 0, 90, 330, 392, 0.13}},
	heist.Hacked:      melody(reed, 45, 0.16, 523, 784, 659, 988, 1319),
	heist.Lifted:      melody(bell, 70, 0.2, 988, 1319),
	heist.DoorChanged: {{hiss, 0, 150, 400, 1300, 0.2}, {sine, 110, 70, 120, 70, 0.3}},
	heist.TakenDown:   {{hiss, 0, 90, 1800, 400, 0.2}, {sine, 120, 180, 110, 45, 0.36}},
	heist.Undone:      {{sine, 0, 110, 520, 340, 0.16}},
	heist.Stunned:     {{reed, 0, 220, 1400, 90, 0.26}, {hiss, 0, 200, 6000, 900, 0.2}},

	heist.Pinged:     {{sine, 0, 420, 1245, 1225, 0.22}, {sine, 190, 380, 1245, 1225, 0.07}},
	doorCycled:       {{reed, 0, 70, 196, 196, 0.2}, {hiss, 60, 200, 3000, 700, 0.14}, {bell, 80, 160, 587, 587, 0.16}},
	heist.Looped:     melody(sine, 50, 0.16, 880, 660, 880, 660, 440),
	heist.Distracted: {{bell, 0, 120, 410, 390, 0.26}, {bell, 110, 100, 530, 500, 0.18}, {bell, 190, 160, 450, 440, 0.12}},
	heist.PowerCut:   {{reed, 0, 700, 240, 35, 0.34}, {hiss, 0, 120, 2500, 300, 0.24}},
	heist.Rerouted:   {{sine, 0, 140, 440, 740, 0.2}, {sine, 130, 200, 740, 555, 0.2}},
	heist.Expired:    {{sine, 0, 220, 160, 330, 0.12}},

	engine.Said:        {{hiss, 0, 60, 5000, 3500, 0.06}, {sine, 40, 70, 1480, 1480, 0.08}},
	engine.Asked:       melody(sine, 55, 0.13, 1109, 1480),
	engine.Reseated:    melody(sine, 80, 0.14, 440, 587, 440),
	heist.OrderChanged: melody(bell, 50, 0.14, 698, 698),
	heist.OrderFired:   melody(bell, 40, 0.18, 698, 1047, 1397),
	heist.SerialRead:   melody(sine, 35, 0.1, 1568, 1175, 1568, 1319),
	heist.CoreCalled:   melody(bell, 85, 0.16, 587, 880),

	heist.Found:        {{bell, 0, 320, 784, 784, 0.15}},
	heist.WatcherFound: {{reed, 0, 240, 233, 220, 0.18}},
	heist.MoodChanged:  {{reed, 0, 110, 311, 311, 0.18}, {reed, 110, 220, 330, 466, 0.2}},
	calmed:             {{sine, 0, 280, 349, 262, 0.12}},
	heist.Spotted:      {{reed, 0, 380, 932, 932, 0.24}, {reed, 0, 380, 988, 988, 0.2}, {sine, 0, 200, 140, 60, 0.26}},
	heist.HuntBegan:    melody(reed, 110, 0.2, 622, 440, 622, 440),
	heist.DecoyTripped: melody(reed, 90, 0.24, 370, 349, 185),
	heist.CloseCall:    {{sine, 0, 110, 80, 55, 0.34}, {sine, 170, 150, 75, 50, 0.28}},
	heist.BodyFound:    melody(reed, 120, 0.18, 466, 494, 466),
	heist.StageBegan:   melody(reed, 170, 0.2, 175, 233, 311),
	heist.EscapeBegan:  {{reed, 0, 380, 440, 880, 0.24}, {reed, 380, 380, 440, 880, 0.24}},
	heist.TurnHeld:     melody(reed, 100, 0.14, 415, 415),

	heist.TurnBegan:  {{sine, 0, 130, 294, 294, 0.1}},
	heist.FloorBegan: melody(sine, 150, 0.2, 147, 220, 294),
	heist.Extracted:  append(melody(bell, 90, 0.18, 392, 523, 659, 784), note{hiss, 0, 500, 300, 3000, 0.1}),
	heist.Fitted:     {{reed, 0, 200, 220, 880, 0.14}, {bell, 180, 360, 1175, 1175, 0.2}},
	heist.Rewound:    {{reed, 0, 200, 300, 1200, 0.14}, {reed, 130, 200, 250, 1000, 0.12}, {sine, 260, 260, 200, 800, 0.16}},
	heist.Fell:       {{reed, 0, 600, 196, 98, 0.3}, {hiss, 0, 240, 900, 150, 0.3}},
	heist.RunEnded:   melody(reed, 220, 0.22, 294, 233, 196, 147),
	won:              melody(bell, 140, 0.24, 523, 659, 784, 1047, 784, 1319),

	vault.Inspected:   {{hiss, 0, 130, 2600, 4200, 0.1}, {bell, 50, 200, 659, 659, 0.1}},
	vault.Taken:       {{bell, 160, 120, 1760, 1760, 0.12}, {bell, 230, 200, 2093, 2093, 0.1}},
	vault.Arrived:     {{sine, 0, 60, 110, 70, 0.2}, {sine, 150, 60, 120, 75, 0.16}, {sine, 300, 60, 100, 65, 0.12}},
	vault.Used:        {{hiss, 0, 40, 3200, 2000, 0.2}, {reed, 90, 90, 262, 392, 0.16}},
	vault.Opened:      {{reed, 150, 420, 95, 150, 0.16}},
	vault.WrongItem:   {{sine, 0, 90, 210, 170, 0.22}, {sine, 120, 140, 170, 130, 0.22}},
	vault.WrongAnswer: {{reed, 0, 420, 117, 110, 0.26}},
	vault.AllClues:    {{bell, 320, 200, 880, 880, 0.12}, {bell, 440, 380, 1319, 1319, 0.12}},
	vault.Escaped:     append(melody(bell, 120, 0.2, 440, 554, 659, 880, 1109), note{sine, 0, 200, 90, 50, 0.3}),

	turf.Placed:      {{hiss, 0, 30, 3500, 2500, 0.16}, {bell, 0, 70, 1175, 1100, 0.12}},
	turf.Rolled:      {{hiss, 0, 25, 2800, 1800, 0.2}, {hiss, 45, 25, 2300, 1500, 0.17}, {hiss, 105, 30, 1900, 1200, 0.14}},
	turf.Captured:    melody(bell, 70, 0.17, 523, 784),
	turf.Repelled:    {{sine, 0, 160, 200, 130, 0.2}},
	turf.RegionTaken: {{bell, 160, 120, 1047, 1047, 0.14}, {bell, 250, 320, 1319, 1319, 0.14}},
	turf.Fortified:   {{hiss, 0, 220, 500, 1400, 0.14}, {bell, 200, 80, 880, 830, 0.12}},
	turf.TurnEnded:   melody(sine, 90, 0.13, 392, 294),
	turf.MatchEnded:  melody(bell, 150, 0.2, 392, 494, 587, 784),

	Refused: {{reed, 0, 60, 150, 140, 0.18}, {reed, 80, 80, 125, 115, 0.18}},
}
