package webmcp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/turf"
)

// An opening is an attack with all that can leave.
type opening struct {
	from, to int
	odds     turf.Chance
}

func likeliestFirst(openings []opening) []opening {
	slices.SortStableFunc(openings, func(a, b opening) int { return cmp.Compare(b.odds, a.odds) })
	return openings
}

// openings are the attacks that can be made now.
func openings(v *turf.View) (all []opening) {
	for from := range v.Holdings {
		for _, to := range v.Targets(from) {
			all = append(all, opening{from, to, v.Odds(from, to, turf.AllIn).Taken})
		}
	}
	return likeliestFirst(all)
}

// reinforced are a district's attacks if it got as much of the reserve as fits.
func reinforced(v *turf.View, from int) (all []opening) {
	for _, to := range v.Foes(from) {
		p, _ := v.Supposing(from, to, v.Holdings[from].Strength+min(v.Reserve, v.Room(from))) // neighbours, and within the limit
		all = append(all, opening{from, to, p.Odds(from, to, turf.AllIn).Taken})
	}
	return likeliestFirst(all)
}

// fronts are enough of the board to plan a turn from: each district of the crew to move that has a foe, the strongest first.
func fronts(v *turf.View) (lines []string) {
	held := v.Held(v.Turn)
	slices.SortStableFunc(held, func(a, b int) int { return v.Free(b) - v.Free(a) })
	for _, from := range held {
		var foes []string
		for _, o := range reinforced(v, from) {
			foes = append(foes, fmt.Sprintf("%s %v", standing(v, o.to), o.odds))
		}
		if foes != nil {
			lines = append(lines, fmt.Sprintf("%s %d+%d > %s", idOfDistrict(v, from), v.Holdings[from].Strength, min(v.Reserve, v.Room(from)), strings.Join(foes, ", ")))
		}
	}
	return lines
}

// worthTrying is the percentage from which an attack is suggested.
const worthTrying = 60

// advise keeps a match moving and no more, since the strategy is what the human came to play against.
func (turfVoice) advise(c *call) (steps []step) {
	v := turfView(c)
	if c.seats()&v.Turn == 0 {
		return nil
	}
	if v.Reserve > 0 {
		var all []opening
		for _, d := range v.Sites() {
			all = append(all, reinforced(v, d)...)
		}
		site := append(likeliestFirst(all), opening{from: v.Sites()[0]})[0].from
		return []step{newStep("reinforce", "One legal start; choose your own.", "district", idOfDistrict(v, site))}
	}
	if all := openings(v); len(all) > 0 && all[0].odds.Percent() >= worthTrying {
		steps = append(steps, newStep("attack", fmt.Sprint("The best odds: ", all[0].odds, "."), "from", idOfDistrict(v, all[0].from), "to", idOfDistrict(v, all[0].to)))
	}
	return append(steps, newStep("end_turn", "When you are done."))
}

func (turfVoice) instruction(c *call) string {
	switch v := turfView(c); {
	case c.seats()&v.Turn == 0:
		return "The match is live: call wait_for_partner until it is your turn. Do not stop to ask."
	case c.seats() == engine.Both:
		return "Nothing moves until you do: play " + crewID(v.Turn) + "'s turn, as one do_steps ending in end_turn."
	case v.Now.Commands == 0:
		return "Play now, without asking: one do_steps of reinforce, attacks, fortify and end_turn, with wait true. Chain attacks freely: any that the dice rule out are skipped."
	}
	return "It is still your turn. Finish it with end_turn, then wait_for_partner."
}

// stepFor has nothing to offer, since a rival does no favours.
func (turfVoice) stepFor(engine.View, engine.Command) step {
	return step{Why: "I choose my own moves."}
}

// wake lets the human take their whole turn in peace.
func (turfVoice) wake(c *call, _ []engine.Entry) *Result {
	v := turfView(c)
	if c.seats()&v.Turn == 0 {
		return nil
	}
	r := because("your_move", "It is your turn.")
	if v.Now.Commands == 0 && len(v.Past) > 0 {
		lost, felled := 0, 0
		for _, battle := range v.Last.Battles {
			if lost += battle.Lost; battle.Defender == v.Turn {
				felled += battle.Felled
			}
		}
		r.set("summary", fmt.Sprintf("%s %s. Units lost: %d of theirs, %d of yours.", turf.Crew(turf.Other(v.Turn)), v.Tell(v.Last), lost, felled))
		r.setIf(c.seats() != engine.Both, "cue", tableTalk(v, c.table.Session().Header().Contract))
	}
	var stacks []string
	for _, d := range slices.Concat(v.Held(turf.Other(v.Turn)), v.Held(v.Turn)) {
		if v.Holdings[d].Strength > 1 {
			stacks = append(stacks, standing(v, d))
		}
	}
	setList(r, "stacksOverOne", stacks, "get_situation")
	setList(r, "fronts", fronts(v), "list_legal_moves")
	return r
}

// tableTalk is a cue for a remark on the human's turn, in the manner and as often as they chose.
func tableTalk(v *turf.View, contract engine.Contract) string {
	subject, notable := "their quiet turn", false
	for _, battle := range v.Last.Battles {
		switch name := v.Map.Districts[battle.To].Name; {
		case battle.Taken && battle.Defender == v.Turn:
			subject, notable = "losing "+name, true
		case notable:
		case battle.Taken:
			subject = "their move into " + name
		default:
			subject = "their failure at " + name
		}
	}
	amount := map[engine.Talk]string{engine.Quiet: "a few words", engine.Moderate: "one line", engine.Chatty: "two or three lines"}[contract.Talk]
	if contract.Talk == engine.Quiet && !notable {
		return "No table talk this turn: the human wants little."
	}
	return fmt.Sprintf("Table talk, in your own chat: %s, %s, about %s. A say step shows it on their board too.", amount, contract.Personality, subject)
}
