package webmcp

import (
	"cmp"
	"fmt"

	"earpiece/engine"
	"earpiece/engine/turf"
)

// attackArgs are those of attack and of its estimate.
type attackArgs struct {
	From  string `json:"from" jsonschema:"The id of the district that attacks."`
	To    string `json:"to" jsonschema:"The id of a district that it borders."`
	Keep  int    `json:"keep,omitempty" jsonschema:"Units that stay at home and do not fight. The default is the fewest allowed: 1, or a capital's garrison." min:"1"`
	Rolls int    `json:"rolls,omitempty" jsonschema:"Stop after this many rolls; 1 is a roll at a time. The default is to fight until one side is gone." min:"1"`
}

func (a attackArgs) stop() turf.Stop { return turf.Stop{Keep: a.Keep, Rolls: a.Rolls} }

func (turfVoice) tools() []*tool {
	plain := func(name string, verb engine.Verb, description string) *tool {
		return newTool(name, description, toPlay(turf.ID, verb), func(c *call, _ struct{ retry }) (*Result, error) { return c.playTurf(engine.Command{Verb: verb}) })
	}
	return []*tool{
		listLegalMoves(), estimateAttack(), reinforce(), attack(), fortify(),
		plain("end_phase", turf.EndStage, "Moves your turn on from reinforce to attack to fortify, and from there ends it. Never needed: attack, fortify and end_turn move it on themselves once every unit is placed."),
		plain("end_turn", turf.EndTurn, endTurnDescription),
		plain("resign", turf.Resign, "Gives up the match, in either crew's turn. It cannot be taken back."),
	}
}

// playTurf gives a command. The end of the match also ends a batch.
func (c *call) playTurf(cmd engine.Command) (*Result, error) {
	r, err := c.play(cmd)
	if !c.table.Live() {
		c.halt = "the match is over"
	}
	return r, err
}

func reinforce() *tool {
	type args struct {
		District string `json:"district" jsonschema:"The id of one of your districts."`
		Count    int    `json:"count,omitempty" jsonschema:"How many units. The default is all that are left, or as many as fit." min:"1"`
		retry
	}
	return newTool("reinforce", "Places new units in one of your districts. A turn begins with this, and all of toPlace must be placed before anything else. To save calls, send the whole turn as one do_steps with wait true.",
		toPlay(turf.ID, turf.Reinforce), func(c *call, a args) (*Result, error) {
			v := turfView(c)
			found, err := findDistricts(v, a.District)
			if err != nil {
				return nil, err
			}
			return c.playTurf(v.Map.Place(found[0], cmp.Or(a.Count, min(v.Reserve, v.Room(found[0])))))
		})
}

func attack() *tool {
	type args struct {
		attackArgs
		retry
	}
	return newTool("attack", "Attacks a neighbouring district with dice. All but the units that you keep fight, until the district falls, they are gone, or rolls is reached. If it falls, every survivor moves in and can attack on from there. dice lists each roll as yours:theirs. estimate_attack gives the exact odds.",
		toPlay(turf.ID, turf.Attack), func(c *call, a args) (*Result, error) {
			found, err := findDistricts(turfView(c), a.From, a.To)
			if err != nil {
				return nil, err
			}
			first := len(c.events)
			r, err := c.playTurf(turfView(c).Map.Assault(found[0], found[1], a.stop()))
			if err != nil {
				return nil, err
			}
			var dice []string
			for _, event := range c.events[first:] {
				if event.Kind == turf.Rolled {
					dice = append(dice, event.Subject)
				}
			}
			v := turfView(c)
			c.rolled = true
			setList(r.set("taken", v.Holdings[found[1]].Owner == v.Holdings[found[0]].Owner), "dice", dice, "the message has their sum")
			return r, nil
		}).unlucky(turf.NotYours, turf.AlreadyYours, turf.TooWeak, turf.AttackLimit)
}

func fortify() *tool {
	type args struct {
		From  string `json:"from" jsonschema:"The id of the district that the units leave."`
		To    string `json:"to" jsonschema:"The id of another of yours, joined to it by a chain of yours."`
		Count int    `json:"count,omitempty" jsonschema:"The most units to move. The default is all that can go." min:"1"`
		retry
	}
	return newTool("fortify", "Moves units between two of your districts, once a turn. It is optional, and ends your attacks. Call end_turn after it.",
		toPlay(turf.ID, turf.Fortify), func(c *call, a args) (*Result, error) {
			v := turfView(c)
			found, err := findDistricts(v, a.From, a.To)
			if err != nil {
				return nil, err
			}
			spare := v.Spare(found[0], found[1])
			return c.playTurf(v.Map.Shift(found[0], found[1], min(cmp.Or(a.Count, spare), spare)))
		}).unlucky(turf.NotYours, turf.TooWeak, turf.StackFull, engine.NoRoute)
}

func estimateAttack() *tool {
	type args struct {
		attackArgs
		Strength int `json:"strength,omitempty" jsonschema:"Suppose that from had this many units, as after reinforcing or a capture. The default is what it has." min:"1"`
	}
	return newTool("estimate_attack", "The exact odds of an attack, worked out from every way the dice can fall: the chance of taking the district, and the units lost on average. It takes any two neighbours, so it also weighs a later attack or the other crew's. Free.",
		during(turf.ID, engine.Playing), func(c *call, a args) (*Result, error) {
			found, err := findDistricts(turfView(c), a.From, a.To)
			if err != nil {
				return nil, err
			}
			from, to := found[0], found[1]
			p, err := turfView(c).Supposing(from, to, a.Strength)
			if err != nil {
				return nil, err
			}
			odds, force := p.Odds(from, to, a.stop()), p.Force(from, a.stop())
			hundredths := func(n int) float64 { return float64(n) / 100 }
			return reply("%d attacking %d: %v to take %s.", force, p.Holdings[to].Strength, odds.Taken, p.Map.Districts[to].Name).
				set("attackers", force).set("defenders", p.Holdings[to].Strength).set("chance", float64((odds.Taken+500_000)/1_000_000)/1e6).
				set("expectedLosses", hundredths(odds.Lost)).set("expectedKills", hundredths(odds.Felled)).set("survivorsIfTaken", hundredths(odds.Survivors)), nil
		})
}

func listLegalMoves() *tool {
	return newTool("list_legal_moves", "Lists what you may do now: where to reinforce, each attack with its odds, and the fortifying moves. Before you have reinforced, it gives each attack's odds as if all the new units went there. Free.",
		during(turf.ID, engine.Playing), func(c *call, _ struct{}) (*Result, error) {
			v := turfView(c)
			if c.seats()&v.Turn == 0 {
				return reply("None but resign: it is %s's turn.", crewID(v.Turn)), nil
			}
			r := reply("The moves of %s.", crewID(v.Turn)).merge(turfVoice{}.legal(c))
			if v.Reserve > 0 {
				setList(r, "fronts", fronts(v), "get_situation")
			}
			return r, nil
		})
}

// legal is the moves that would be accepted now.
func (turfVoice) legal(c *call) *Result {
	v, r := turfView(c), new(Result)
	if c.seats()&v.Turn == 0 {
		return r.set("yourTurn", false)
	}
	var attacks, transfers []string
	for _, o := range openings(v) {
		attacks = append(attacks, fmt.Sprintf("%s %d > %s: %v", idOfDistrict(v, o.from), v.Holdings[o.from].Strength, standing(v, o.to), o.odds))
	}
	for _, from := range v.Held(v.Turn) {
		if to := v.Destinations(from); len(to) > 0 {
			transfers = append(transfers, fmt.Sprintf("up to %d from %s > %s", v.Free(from), idOfDistrict(v, from), districtIDs(v, to)))
		}
	}
	r.set("stage", v.Stage).setIf(v.Reserve > 0, "toPlace", v.Reserve).setIf(v.Reserve > 0, "canReinforce", districtIDs(v, v.Sites()))
	setList(r, "canAttack", attacks, "list_legal_moves")
	setList(r, "canFortify", transfers, "any two of yours that a chain of yours joins")
	return r.set("canEndTurn", v.Reserve == 0)
}
