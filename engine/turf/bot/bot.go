// Package bot is Turf's built-in player. It sees a view and nothing else, keeps no
// memory, and rolls no dice of its own, so one position always gets one answer.
package bot

import (
	"earpiece/engine"
	"earpiece/engine/turf"
)

// A strategy makes the three choices of a turn.
type strategy interface {
	reinforce() (district, units int)
	// attack returns false when it has had enough, and fortify when no move is worth making.
	attack() (from, to int, stop turf.Stop, ok bool)
	fortify() (turf.Transfer, bool)
}

// Play is an engine.Player, as strong as the ruleset says.
func Play(view engine.View, brief engine.Brief) (engine.Command, bool) {
	return AtStrength(view.(*turf.View).Rules.Rival.Strength)(view, brief)
}

// AtStrength is the player of a strength from 1 to 3.
func AtStrength(strength int) engine.Player {
	return func(view engine.View, brief engine.Brief) (engine.Command, bool) {
		v := view.(*turf.View)
		if v.Over() || v.Turn&brief.Seat == 0 {
			return answer(v, brief)
		}
		var m strategy
		switch strength {
		case 1:
			m = novice{v}
		case 2:
			m = regular{v}
		default:
			m = newVeteran(v)
		}
		cmd := move(v, m)
		if cmd.Verb == turf.EndTurn && brief.WithHuman {
			cmd.Text = remark(v, brief.Contract)
		}
		return cmd, true
	}
}

func move(v *turf.View, m strategy) engine.Command {
	if v.Reserve > 0 {
		d, units := m.reinforce()
		return v.Map.Place(d, min(units, v.Reserve, v.Room(d)))
	}
	if v.Now.Moved.Units > 0 {
		return engine.Command{Verb: turf.EndTurn}
	}
	if from, to, stop, ok := m.attack(); ok {
		return v.Map.Assault(from, to, stop)
	}
	if t, ok := m.fortify(); ok {
		return v.Map.Shift(t.From, t.To, t.Units)
	}
	return engine.Command{Verb: turf.EndTurn}
}

// An argmax keeps the first of the best things that it is offered.
type argmax[T any] struct {
	best  T
	worth int
	found bool
}

func (p *argmax[T]) offer(thing T, worth int) {
	if !p.found || worth > p.worth {
		*p = argmax[T]{thing, worth, true}
	}
}

// An attackOption is an attack that is being considered.
type attackOption struct {
	from, to int
	stop     turf.Stop
}

// attackOptions lists every attack that can be made now, with all that can leave.
func attackOptions(v *turf.View) (all []attackOption) {
	for from := range v.Holdings {
		for _, to := range v.Targets(from) {
			all = append(all, attackOption{from, to, turf.AllIn})
		}
	}
	return all
}

// borderDistricts lists the districts that can be reinforced and have a foe, or else all that can be reinforced.
func borderDistricts(v *turf.View) (sites []int) {
	for _, d := range v.Sites() {
		if v.Foes(d) != nil {
			sites = append(sites, d)
		}
	}
	if sites == nil {
		return v.Sites()
	}
	return sites
}
