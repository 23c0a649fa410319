package bot

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/turf"
)

// A moment is what a turn gives the rival to talk about, the most notable last.
type moment int

const (
	quietTurn moment = iota
	tookNeutral
	wasHeld
	tookYours
	nearCapital
)

// lines are by moment. A %s is the district in question.
var lines = map[engine.Personality][nearCapital + 1]string{
	engine.Professional: {"Holding position. Your move.", "%s is secured. Your move.", "%s held. Well defended.",
		"%s is mine now. Your move.", "I border your capital. Look to %s."},
	engine.Warm: {"Just catching my breath. Over to you!", "I've always liked %s. Your go!", "Oh, well held at %s!",
		"Sorry about %s. Come and get it back!", "Careful, friend: I'm right outside %s."},
	engine.Dry: {"I did nothing, and did it well.", "%s came quietly.",
		"I didn't want %s anyway.", "You weren't using %s.", "Lovely view of %s from here."},
}

// remark is what the rival says as it ends its turn, if the human's choice of talk allows.
func remark(v *turf.View, contract engine.Contract) string {
	var about argmax[int]
	for _, battle := range v.Now.Battles {
		switch {
		case !battle.Taken && v.Holdings[battle.To].Owner != v.Turn:
			about.offer(battle.To, int(wasHeld))
		case battle.Defender == turf.Neutral:
			about.offer(battle.To, int(tookNeutral))
		default:
			about.offer(battle.To, int(tookYours))
		}
		if capital := v.Map.Capital(turf.Other(v.Turn)); battle.Taken && v.Map.Touch(battle.To, capital) {
			about.offer(capital, int(nearCapital))
		}
	}
	least := map[engine.Talk]moment{engine.Quiet: nearCapital, engine.Moderate: tookYours}[contract.Talk]
	switch line := lines[contract.Personality][about.worth]; {
	case moment(about.worth) < least || line == "":
		return ""
	case !about.found:
		return line
	default:
		return fmt.Sprintf(line, v.Map.Districts[about.best].Name)
	}
}

// answer admits, when it is spoken to, that it does not understand.
func answer(v *turf.View, brief engine.Brief) (engine.Command, bool) {
	reply := engine.Command{Verb: engine.Say,
		Text: "I'm the built-in rival, and only speak dice. Bring an agent for a real argument."}
	return reply, brief.Heard != "" && !v.Over()
}
