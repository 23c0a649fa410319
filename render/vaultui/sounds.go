package vaultui

import (
	"earpiece/engine/vault"
	"earpiece/render/sound"
)

var sounds = sound.Table{
	vault.Inspected: sound.New(
		sound.Hiss.Note(0, 130, 2600, 4200, 0.1), sound.Bell.Note(50, 200, 659, 659, 0.1)),
	vault.Taken: sound.New(
		sound.Bell.Note(160, 120, 1760, 1760, 0.12), sound.Bell.Note(230, 200, 2093, 2093, 0.1)),
	vault.Arrived: sound.New(
		sound.Sine.Note(0, 60, 110, 70, 0.2),
		sound.Sine.Note(150, 60, 120, 75, 0.16),
		sound.Sine.Note(300, 60, 100, 65, 0.12),
	),
	vault.Used: sound.New(
		sound.Hiss.Note(0, 40, 3200, 2000, 0.2), sound.Reed.Note(90, 90, 262, 392, 0.16)),
	vault.Opened: sound.New(sound.Reed.Note(150, 420, 95, 150, 0.16)),
	vault.WrongItem: sound.New(
		sound.Sine.Note(0, 90, 210, 170, 0.22), sound.Sine.Note(120, 140, 170, 130, 0.22)),
	vault.WrongAnswer: sound.New(sound.Reed.Note(0, 420, 117, 110, 0.26)),
	vault.AllClues: sound.New(
		sound.Bell.Note(320, 200, 880, 880, 0.12), sound.Bell.Note(440, 380, 1319, 1319, 0.12)),
	vault.Escaped: sound.New(
		sound.Bell.Melody(120, 0.2, 440, 554, 659, 880, 1109), sound.Sine.Note(0, 200, 90, 50, 0.3)),
}
