package turf

import (
	"strconv"

	"earpiece/engine"
)

// The verbs. Place, Assault and Shift make the commands that need more than a verb.
const (
	Reinforce engine.Verb = "reinforce"
	Attack    engine.Verb = "attack"
	Fortify   engine.Verb = "fortify"
	EndStage  engine.Verb = "end_phase"
	EndTurn   engine.Verb = "end_turn"
	Resign    engine.Verb = "resign"
)

// A Stop says when an attack is called off, short of taking the district.
type Stop struct {
	// Keep is how many units stay at home, or as many as are pinned if that is more.
	// The rest fight, and move in if they win.
	Keep int
	// Rolls is the most rolls, or 0 for as many as it takes.
	Rolls int
}

// AllIn fights to the last unit that can leave.
var AllIn = Stop{}

// Place is the command that reinforces a district.
func (m *Map) Place(d, units int) engine.Command {
	return engine.Command{Verb: Reinforce, Target: m.Districts[d].ID, Amount: units}
}

// Assault is the command that attacks.
func (m *Map) Assault(from, to int, stop Stop) engine.Command {
	cmd := engine.Command{Verb: Attack, From: m.Districts[from].ID, Target: m.Districts[to].ID, Amount: stop.Keep}
	if stop.Rolls > 0 {
		cmd.Option = strconv.Itoa(stop.Rolls)
	}
	return cmd
}

// Shift is the command that fortifies.
func (m *Map) Shift(from, to, units int) engine.Command {
	return engine.Command{Verb: Fortify, From: m.Districts[from].ID, Target: m.Districts[to].ID, Amount: units}
}

// StopOf reads an attack's stop. Rolls is below 0 where the command's is no number.
func StopOf(cmd engine.Command) Stop {
	rolls, err := strconv.Atoi(cmd.Option)
	if err != nil && cmd.Option != "" {
		rolls = -1
	}
	return Stop{cmd.Amount, rolls}
}
