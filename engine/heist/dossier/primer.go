package dossier

import (
	"earpiece/engine"
	"earpiece/engine/heist/panel"
)

// Primer is the training floor's paperwork: one guard, one panel, and no red herrings.
func Primer(guard, thing string) *Dossier {
	const model = "Kestrel 10"
	dice := engine.Dice("primer", 0)
	manual := panel.DealManual(dice, panel.Glyphs)
	face := panel.Face{Kind: panel.Glyphs, Model: model, Serviced: "April", Parts: panel.DealParts(dice, manual)}
	script := Script{
		Asks:        "Okafor here. If that's really you, what do you drive?",
		WrongCaller: "You're not running my desk tonight.",
		WrongAnswer: "No, you don't.",
		Agrees: map[Errand]string{
			Break: "A break? On my way.", Camera: "Consider it off.",
			FalseAlarm: "I'll say it was the cat.", StandDown: "Right. Never saw a thing.",
		},
	}
	return &Dossier{
		Job: Job{
			Company: "Training",
			Lines:   []string{"An empty floor, borrowed for the night."},
			Staff:   []Person{{First: "Dana", Last: "Whitlock", Post: "night manager"}, {First: "Marek", Last: "Sobol", Post: "payroll"}},
		},
		Guards:    []Guard{{ID: guard, Name: "Okafor", Habit: "lives for a tea break", Lanyard: "ducks"}},
		Questions: []Question{{Chief: "Dana", Topic: "car", Answer: "Volvo", Script: script}},
		Locks:     []Lock{{thing, face, manual.Solve(face.Parts)}},
		Files: []File{
			{ID: "manual-kestrel", Title: model + " manual", Source: WithFloor, Lines: manual.Lines(), Model: model, Manual: manual},
			{ID: "rota", Title: "Tonight's rota", Source: WithFloor, Lines: []string{
				"Okafor is on the Gatehouse desk, and takes calls only from whoever runs it.",
				"Car park: bay 2, Fiat; bay 5, Volvo.",
			}},
			{ID: "chat", Title: "Staff chat", Source: WithFloor, Lines: []string{
				"Marek: I'm off. Dana is running the Gatehouse tonight.",
				"Dana: And who has boxed me in? I'm in bay 5.",
			}},
		},
	}
}
