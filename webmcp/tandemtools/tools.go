package tandemtools

import (
	"cmp"
	"fmt"

	"earpiece/engine"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/webmcp"
)

type moveBodyArgs struct {
	webmcp.Place
	Direction string `json:"direction,omitempty" jsonschema:"Instead of a destination: one step this way." enum:"north east south west up right down left"`
	WhenOpen  bool   `json:"whenOpen,omitempty" jsonschema:"If the way is shut or blocked now, go by itself as soon as it is free. Any later move replaces this."`
	Word      string `json:"word,omitempty" jsonschema:"On a level with a sign: walk to the keypad and enter this word. Do not guess, for a wrong one restarts the level."`
	webmcp.Retry
}

func moveBody(seat engine.Seat) *webmcp.Tool {
	const text = "Moves Tandem's %s by the shortest way to a target (an id such as plate-amber, or goal) or to x and y, or one step in a direction. A door is open only while its plate is stood on, so stay on a plate until your partner is through. With whenOpen the %[1]s sets off by itself as soon as its way opens, so a hand-off costs no call: order the move, ask with say, then wait."
	name := "move_" + tandem.Name(seat)
	description := fmt.Sprintf(text, tandem.Name(seat))
	scope := webmcp.ToPlay(tandem.ID, tandem.MoveVerb(seat))
	return webmcp.NewTool(name, description, scope, func(c *webmcp.Call, a moveBodyArgs) (*webmcp.Reply, error) {
		cmd, err := a.command(viewOf(c), seat)
		if err != nil {
			return nil, err
		}
		return c.Play(cmd)
	})
}

func (a moveBodyArgs) command(v *tandem.View, seat engine.Seat) (engine.Command, error) {
	switch {
	case a.Direction != "" && (a.Given() || a.Word != "" || a.WhenOpen):
		const message = "direction is one step now, and goes alone. Otherwise give a destination."
		return engine.Command{}, webmcp.BadArgument(message)
	case a.Direction != "":
		compass := map[string]string{"up": "north", "right": "east", "down": "south", "left": "west"}[a.Direction]
		return engine.Command{Verb: tandem.MoveVerb(seat), Target: cmp.Or(compass, a.Direction)}, nil
	case a.Word != "" && v.Reader() == seat:
		const message = "The keypad answers only to the %s, who has to be told the word."
		return engine.Command{}, webmcp.BadArgument(message, tandem.Name(tandem.Other(seat)))
	case !a.Given() && a.Word == "":
		return engine.Command{}, webmcp.BadArgument("Give target, or x and y, or direction.")
	case !a.Given():
		return engine.Command{Verb: tandem.Enter, Option: webmcp.Fold(a.Word)}, nil
	}
	to, err := locate(v, a.Place, seat)
	cmd := tandem.Walk(seat, to)
	switch {
	case err != nil:
	case a.Word != "" && v.At(to) != tandem.Keypad:
		err = webmcp.BadArgument("word is entered on the keypad. Leave the destination out.")
	case a.Word != "":
		cmd = engine.Command{Verb: tandem.Enter, Option: webmcp.Fold(a.Word)}
	case a.WhenOpen:
		cmd.Option = tandem.WhenOpen
	}
	return cmd, err
}

func getHint() *webmcp.Tool {
	const description = "Says who should move next in Tandem, and where, on a shortest way to win from here. The human sees it too. It lowers the score, so think first. It never tells what a sign says."
	scope := webmcp.ToPlay(tandem.ID, tandem.Hint)
	return webmcp.NewTool("get_hint", description, scope, func(c *webmcp.Call, _ webmcp.Retry) (*webmcp.Reply, error) {
		return c.Play(engine.Command{Verb: tandem.Hint})
	})
}

func resetLevel() *webmcp.Tool {
	type args struct {
		Undo bool `json:"undo,omitempty" jsonschema:"Go back only to before your last move, or, when stuck, to the last position that could be won."`
		webmcp.Retry
	}
	const description = "Starts Tandem's level again, or with undo takes back a move. The moves are given back. Beside a human it takes theirs back too, so ask first."
	scope := webmcp.ToPlay(tandem.ID, tandem.Reset)
	return webmcp.NewTool("reset_level", description, scope, func(c *webmcp.Call, a args) (*webmcp.Reply, error) {
		if a.Undo {
			return c.Play(engine.Command{Verb: tandem.Undo})
		}
		return c.Play(engine.Command{Verb: tandem.Reset})
	})
}

func changeLevel() *webmcp.Tool {
	type args struct {
		Level      string            `json:"level,omitempty" jsonschema:"A level's number or id, daily, endless, or a custom-… id. The default is the next level."`
		Seed       string            `json:"seed,omitempty" jsonschema:"For endless: any number or short text. The default is random."`
		Difficulty engine.Difficulty `json:"difficulty,omitempty" jsonschema:"For endless. The default is this run's." enum:"easy normal hard"`
		webmcp.Retry
	}
	const description = "Opens another level of Tandem as a new run, with the same seats. This one stays saved. Follow it with get_situation."
	change := func(c *webmcp.Call, a args) (*webmcp.RunReply, error) {
		next, _ := c.Table.NextLevel()
		err := c.Start(table.Setup{
			Game:       tandem.ID,
			Level:      cmp.Or(a.Level, next.Level, tandem.Endless),
			Seed:       a.Seed,
			Mode:       c.Seating().Mode,
			Difficulty: cmp.Or(a.Difficulty, c.Table.Session().Header().Difficulty),
		})
		if err != nil {
			return nil, err
		}
		c.ForgetEvents() // a batch's earlier steps were in the other run
		session := c.Table.Session()
		title := session.Info().LevelTitle(session.Header().Level)
		reply := webmcp.Replyf("%s has begun. get_situation shows it.", title)
		return &webmcp.RunReply{Reply: reply, Identity: c.Identity()}, nil
	}
	return webmcp.NewTool("change_level", description, mayChangeLevel, change)
}

func mayChangeLevel(t *table.Table) error {
	if err := webmcp.During(tandem.ID, engine.Playing, engine.Over)(t); err != nil {
		return err
	}
	if t.Session().Seating().Mode == engine.Solo || t.AgentMayLeave() != nil {
		return engine.Refuse(engine.NotYourSeat, "The human has control of this run, so the level is theirs to change.")
	}
	return nil
}
