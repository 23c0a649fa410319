package webmcp

import (
	"cmp"
	"fmt"

	"earpiece/engine"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
)

func (tandemVoice) tools() []*tool {
	return []*tool{moveBody(tandem.Drone), moveBody(tandem.Runner), getHint(), resetLevel(), changeLevel()}
}

type moveBodyArgs struct {
	place
	Direction string `json:"direction,omitempty" jsonschema:"Instead of a destination: one step this way." enum:"north east south west up right down left"`
	WhenOpen  bool   `json:"whenOpen,omitempty" jsonschema:"If the way is shut or blocked now, go by itself as soon as it is free. Any later move replaces this."`
	Word      string `json:"word,omitempty" jsonschema:"On a level with a sign: walk to the keypad and enter this word. Do not guess, for a wrong one restarts the level."`
	retry
}

func moveBody(seat engine.Seat) *tool {
	description := fmt.Sprintf("Moves Tandem's %s by the shortest way to a target (an id such as plate-amber, or goal) or to x and y, or one step in a direction. "+
		"A door is open only while its plate is stood on, so stay on a plate until your partner is through. "+
		"With whenOpen the %[1]s sets off by itself as soon as its way opens, so a hand-off costs no call: order the move, ask with say, then wait.", tandem.Name(seat))
	return newTool("move_"+tandem.Name(seat), description, toPlay(tandem.ID, tandem.MoveVerb(seat)), func(c *call, a moveBodyArgs) (*Result, error) {
		cmd, err := a.command(tandemView(c), seat)
		if err != nil {
			return nil, err
		}
		return c.play(cmd)
	})
}

func (a moveBodyArgs) command(v *tandem.View, seat engine.Seat) (engine.Command, error) {
	switch {
	case a.Direction != "" && (a.given() || a.Word != "" || a.WhenOpen):
		return engine.Command{}, badArgument("direction is one step now, and goes alone. Otherwise give a destination.")
	case a.Direction != "":
		compass := map[string]string{"up": "north", "right": "east", "down": "south", "left": "west"}[a.Direction]
		return engine.Command{Verb: tandem.MoveVerb(seat), Target: cmp.Or(compass, a.Direction)}, nil
	case a.Word != "" && v.Reader() == seat:
		return engine.Command{}, badArgument("The keypad answers only to the %s, who has to be told the word.", tandem.Name(tandem.Other(seat)))
	case !a.given() && a.Word == "":
		return engine.Command{}, badArgument("Give target, or x and y, or direction.")
	case !a.given():
		return engine.Command{Verb: tandem.Enter, Option: fold(a.Word)}, nil
	}
	to, err := locateInTandem(v, a.place, seat)
	cmd := tandem.Walk(seat, to)
	switch {
	case err != nil:
	case a.Word != "" && v.At(to) != tandem.Keypad:
		err = badArgument("word is entered on the keypad. Leave the destination out.")
	case a.Word != "":
		cmd = engine.Command{Verb: tandem.Enter, Option: fold(a.Word)}
	case a.WhenOpen:
		cmd.Option = tandem.WhenOpen
	}
	return cmd, err
}

func getHint() *tool {
	return newTool("get_hint", "Says who should move next in Tandem, and where, on a shortest way to win from here. The human sees it too. It lowers the score, so think first. It never tells what a sign says.",
		toPlay(tandem.ID, tandem.Hint), func(c *call, _ struct{ retry }) (*Result, error) { return c.play(engine.Command{Verb: tandem.Hint}) })
}

func resetLevel() *tool {
	type args struct {
		Undo bool `json:"undo,omitempty" jsonschema:"Go back only to before your last move, or, when stuck, to the last position that could be won."`
		retry
	}
	return newTool("reset_level", "Starts Tandem's level again, or with undo takes back a move. The moves are given back. Beside a human it takes theirs back too, so ask first.",
		toPlay(tandem.ID, tandem.Reset), func(c *call, a args) (*Result, error) {
			if a.Undo {
				return c.play(engine.Command{Verb: tandem.Undo})
			}
			return c.play(engine.Command{Verb: tandem.Reset})
		})
}

func changeLevel() *tool {
	type args struct {
		Level      string            `json:"level,omitempty" jsonschema:"A level's number or id, daily, endless, or a custom-… id. The default is the next level."`
		Seed       string            `json:"seed,omitempty" jsonschema:"For endless: any number or short text. The default is random."`
		Difficulty engine.Difficulty `json:"difficulty,omitempty" jsonschema:"For endless. The default is this run's." enum:"easy normal hard"`
		retry
	}
	return newTool("change_level", "Opens another level of Tandem as a new run, with the same seats. This one stays saved. Follow it with get_situation.",
		mayChangeLevel, func(c *call, a args) (*Result, error) {
			next, _ := c.table.NextLevel()
			setup := table.Setup{Game: tandem.ID, Level: cmp.Or(a.Level, next.Level, tandem.Endless), Seed: a.Seed, Mode: c.seating().Mode,
				Difficulty: cmp.Or(a.Difficulty, c.table.Session().Header().Difficulty)}
			if err := c.start(setup); err != nil {
				return nil, err
			}
			c.events, c.ownFrom = nil, 0 // a batch's earlier steps were in the other run
			session := c.table.Session()
			return reply("%s has begun. get_situation shows it.", session.Info().LevelTitle(session.Header().Level)).merge(c.identity()), nil
		})
}

func mayChangeLevel(t *table.Table) error {
	if err := during(tandem.ID, engine.Playing, engine.Over)(t); err != nil {
		return err
	}
	if t.Session().Seating().Mode == engine.Solo || t.AgentMayLeave() != nil {
		return engine.Refuse(engine.NotYourSeat, "The human has control of this run, so the level is theirs to change.")
	}
	return nil
}
