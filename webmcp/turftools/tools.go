package turftools

import (
	"cmp"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/webmcp"
)

// attackArgs are those of attack and of its estimate.
type attackArgs struct {
	From  string `json:"from" jsonschema:"The id of the district that attacks."`
	To    string `json:"to" jsonschema:"The id of a district that it borders."`
	Keep  int    `json:"keep,omitempty" jsonschema:"Units that stay at home and do not fight. The default is the fewest allowed: 1, or a capital's garrison." min:"1"`
	Rolls int    `json:"rolls,omitempty" jsonschema:"Stop after this many rolls; 1 is a roll at a time. The default is to fight until one side is gone." min:"1"`
}

func (a attackArgs) stop() turf.Stop { return turf.Stop{Keep: a.Keep, Rolls: a.Rolls} }

func tools() []*webmcp.Tool {
	return []*webmcp.Tool{
		listLegalMoves(), estimateAttack(), reinforce(), attack(), fortify(),
		bare("end_phase", turf.EndStage,
			"Moves your turn on from reinforce to attack to fortify, and from there ends it. Never needed: attack, fortify and end_turn move it on themselves once every unit is placed."),
		bare("end_turn", turf.EndTurn, webmcp.EndTurnDescription),
		bare("resign", turf.Resign, "Gives up the match, in either crew's turn. It cannot be taken back."),
	}
}

// bare declares a tool that gives a verb, and takes nothing.
func bare(name string, verb engine.Verb, description string) *webmcp.Tool {
	scope := webmcp.ToPlay(turf.ID, verb)
	return webmcp.NewTool(name, description, scope, func(c *webmcp.Call, _ webmcp.Retry) (*webmcp.Reply, error) {
		return play(c, engine.Command{Verb: verb})
	})
}

// play gives a command. The end of the match also ends a batch.
func play(c *webmcp.Call, cmd engine.Command) (*webmcp.Reply, error) {
	r, err := c.Play(cmd)
	if !c.Table.Live() {
		c.Halt = "the match is over"
	}
	return r, err
}

func reinforce() *webmcp.Tool {
	type args struct {
		District string `json:"district" jsonschema:"The id of one of your districts."`
		Count    int    `json:"count,omitempty" jsonschema:"How many units. The default is all that are left, or as many as fit." min:"1"`
		webmcp.Retry
	}
	const description = "Places new units in one of your districts. A turn begins with this, and all of toPlace must be placed before anything else. To save calls, send the whole turn as one do_steps with wait true."
	scope := webmcp.ToPlay(turf.ID, turf.Reinforce)
	return webmcp.NewTool("reinforce", description, scope, func(c *webmcp.Call, a args) (*webmcp.Reply, error) {
		v := viewOf(c)
		found, err := findDistricts(v, a.District)
		if err != nil {
			return nil, err
		}
		return play(c, v.Map.Place(found[0], cmp.Or(a.Count, min(v.Reserve, v.Room(found[0])))))
	})
}

func attack() *webmcp.Tool {
	type args struct {
		attackArgs
		webmcp.Retry
	}
	type result struct {
		*webmcp.Reply
		Taken bool     `json:"taken"`
		Dice  []string `json:"dice,omitempty" rest:"the message has their sum"`
	}
	const description = "Attacks a neighbouring district with dice. All but the units that you keep fight, until the district falls, they are gone, or rolls is reached. If it falls, every survivor moves in and can attack on from there. dice lists each roll as yours:theirs. estimate_attack gives the exact odds."
	scope := webmcp.ToPlay(turf.ID, turf.Attack)
	return webmcp.NewTool("attack", description, scope, func(c *webmcp.Call, a args) (*result, error) {
		found, err := findDistricts(viewOf(c), a.From, a.To)
		if err != nil {
			return nil, err
		}
		first := len(c.Events)
		r, err := play(c, viewOf(c).Map.Assault(found[0], found[1], a.stop()))
		if err != nil {
			return nil, err
		}
		var dice []string
		for _, event := range c.Events[first:] {
			if event.Kind == turf.Rolled {
				dice = append(dice, event.Subject)
			}
		}
		v := viewOf(c)
		c.Rolled = true
		taken := v.Holdings[found[1]].Owner == v.Holdings[found[0]].Owner
		return &result{Reply: r, Taken: taken, Dice: dice}, nil
	}).SkippedAfterDice(turf.NotYours, turf.AlreadyYours, turf.TooWeak, turf.AttackLimit)
}

func fortify() *webmcp.Tool {
	type args struct {
		From  string `json:"from" jsonschema:"The id of the district that the units leave."`
		To    string `json:"to" jsonschema:"The id of another of yours, joined to it by a chain of yours."`
		Count int    `json:"count,omitempty" jsonschema:"The most units to move. The default is all that can go." min:"1"`
		webmcp.Retry
	}
	const description = "Moves units between two of your districts, once a turn. It is optional, and ends your attacks. Call end_turn after it."
	scope := webmcp.ToPlay(turf.ID, turf.Fortify)
	return webmcp.NewTool("fortify", description, scope, func(c *webmcp.Call, a args) (*webmcp.Reply, error) {
		v := viewOf(c)
		found, err := findDistricts(v, a.From, a.To)
		if err != nil {
			return nil, err
		}
		spare := v.Spare(found[0], found[1])
		return play(c, v.Map.Shift(found[0], found[1], min(cmp.Or(a.Count, spare), spare)))
	}).SkippedAfterDice(turf.NotYours, turf.TooWeak, turf.StackFull, engine.NoRoute)
}
