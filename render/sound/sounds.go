package sound

import (
	"slices"

	"earpiece/engine"
)

// A Name identifies a sound that New has made. The zero Name is silence.
type Name int

// sounds holds every sound's notes, by Name.
var sounds = [][]note{nil}

// New makes a sound of some parts. It is for package-level variables, and takes no lock.
func New(parts ...Part) Name {
	sounds = append(sounds, slices.Concat(parts...))
	return Name(len(sounds) - 1)
}

// The sounds that the page plays, or that mean the same in more than one game.
var (
	Step         = New(Hiss.Note(0, 55, 700, 300, 0.22), Sine.Note(0, 50, 130, 80, 0.12))
	DoorReleased = New(Reed.Note(0, 70, 196, 196, 0.2), Hiss.Note(60, 200, 3000, 700, 0.14),
		Bell.Note(80, 160, 587, 587, 0.16))
	Door       = New(Hiss.Note(0, 150, 400, 1300, 0.2), Sine.Note(110, 70, 120, 70, 0.3))
	PoweredUp  = New(Reed.Note(0, 200, 220, 880, 0.14), Bell.Note(180, 360, 1175, 1175, 0.2))
	Read       = New(Sine.Melody(35, 0.1, 1568, 1175, 1568, 1319))
	Told       = New(Bell.Melody(85, 0.16, 587, 880))
	Unlocked   = New(Reed.Melody(45, 0.16, 523, 784, 659, 988, 1319))
	Tripped    = New(Reed.Melody(90, 0.24, 370, 349, 185))
	OrderSet   = New(Bell.Melody(50, 0.14, 698, 698))
	OrderFired = New(Bell.Melody(40, 0.18, 698, 1047, 1397))
	Found      = New(Bell.Note(0, 320, 784, 784, 0.15))
	Undone     = New(Sine.Note(0, 110, 520, 340, 0.16))
	Warning    = New(Reed.Melody(100, 0.14, 415, 415))
	Won        = New(Bell.Melody(140, 0.24, 523, 659, 784, 1047, 784, 1319))
	Refused    = New(Reed.Note(0, 60, 150, 140, 0.18), Reed.Note(80, 80, 125, 115, 0.18))
	Chime      = New(Bell.Melody(70, 0.2, 988, 1319))
)

// sessionSounds are those of the events that every game has.
var sessionSounds = Table{
	engine.Said:     New(Hiss.Note(0, 60, 5000, 3500, 0.06), Sine.Note(40, 70, 1480, 1480, 0.08)),
	engine.Asked:    New(Sine.Melody(55, 0.13, 1109, 1480)),
	engine.Reseated: New(Sine.Melody(80, 0.14, 440, 587, 440)),
}
