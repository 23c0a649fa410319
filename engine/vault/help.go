package vault

import (
	"fmt"

	"earpiece/engine"
)

// Topics words the rules.
func (r Rules) Topics() []engine.Topic {
	return []engine.Topic{
		{ID: "goal", Title: "The escape", Lines: []string{
			"Each room has one lock. Its answer is written nowhere: work it out from the clues, which change with the seed.",
			"Inspect everything. A thing may hold a clue, an item, or an interaction. Clues go into the notebook. Not every clue is honest, but the room always says which to trust.",
			"The lock takes an answer from anywhere in the room, once it is working. There is no time limit and no way to get stuck.",
		}},
		{ID: "items", Title: "Items and places", Lines: []string{
			"Some interactions need an item from the pack. The right one is used up; a wrong one stays, and costs an action.",
			"An interaction on an item combines it with another.",
			"Any open place is one action away. Things must be inspected and worked on where they are.",
		}},
		{ID: "score", Title: "The score", Lines: []string{
			fmt.Sprintf("Escaping is worth %d. Until then the score is only a share of that.", r.Most.Completion),
			fmt.Sprintf("Pace is worth %d at par, and par ÷ actions of that above it. Par allows for inspecting everything once, by the shortest way round.", r.Most.Pace),
			"An action is a first inspection, a move, a use or an answer. Looking round, reading again, talk and anything refused are free.",
			fmt.Sprintf("Accuracy is worth %d, less %d for each wrong answer.", r.Most.Accuracy, r.WrongAnswer),
			fmt.Sprintf("Recovery is worth %d, less %d whenever a wrong item or answer is followed by another before anything is used rightly.",
				r.Most.Recovery, r.Relapse),
		}},
		{ID: "teamwork", Title: "Playing together", Lines: []string{
			"Either seat may act. The two share one place, one pack and one score.",
			"In Two Keys each seat can read only half of the clues, and has to tell the other over the radio.",
		}},
	}
}
