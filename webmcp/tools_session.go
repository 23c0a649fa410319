package webmcp

import "earpiece/engine"

func getSituation() *Tool {
	type args struct {
		Section string `json:"section,omitempty" jsonschema:"Leave out for the summary. Or radio; in Heist also map, watchers, things, doors, rooms; in Turf, board."`
	}
	const description = "Start here. This page, Earpiece, has a stealth game and some short ones, to play with or against the person on this page or by yourself. Says what is on the screen, your role, the goal, what is known with ids and coordinates, and the best next calls. x grows east and y south. Every tool's result has nextSteps."
	return NewTool("get_situation", description, always, func(c *Call, a args) (*Result, error) {
		switch section := Fold(a.Section); {
		case c.Table.Workshop != nil:
			return newResult(c.server.catalog.Workshop.Overview.read(c)), nil
		case c.Table.Suspended() != nil:
			return newResult(Reply{suspendedRun}), nil
		case c.Table.Session() == nil:
			return newResult(c.titleScreen(), c.Market()), nil
		case section == "radio":
			return newResult(c.radioLog()), nil
		default:
			return c.runSituation(section)
		}
	}).returning(titleScreen{}, Market{}, radioLog{}, routineStatus{}, humanStatus{}).Untrusted()
}

// runSituation is the game's own account, with what the table knows of the human's wishes.
func (c *Call) runSituation(section string) (*Result, error) {
	part, known := c.game().Sections[section]
	if !known {
		return nil, BadArgument("%s", c.game().BadSection)
	}
	r := newResult(part.read(c))
	if section != "" {
		return r, nil
	}
	if c.Table.Live() && c.Table.Session().BuiltInChosen() {
		const message = "The human chose the built-in player, so you hold no seat. You can read and talk; set_play_mode asks for one."
		r.add(Reply{message})
	}
	if c.request() != nil {
		c.offerRequest()
	}
	return r.add(c.routineStatus(), c.humanStatus(c.told())), nil
}

type titleScreen struct {
	*Reply
	LeftRunID   string      `json:"leftRunId,omitempty"`
	Games       []gameLine  `json:"games"`
	BankedIntel int         `json:"bankedIntel"`
	PickedMode  engine.Mode `json:"pickedMode,omitempty"`
	Contract    Contract    `json:"contract"`
}

func (c *Call) titleScreen() titleScreen {
	const advice = "No run is open. Start one, or wait for the human to. To change the rules together, call open_workshop."
	where := "The title screen."
	if c.Table.Viewer != nil {
		where = "The human is watching a replay."
	}
	profile := c.Table.Store.Profile
	return titleScreen{
		Reply:       Replyf("%s %s", where, advice),
		LeftRunID:   profile.Left,
		Games:       c.gameLines(),
		BankedIntel: profile.Intel,
		PickedMode:  c.Table.NextMode(engine.Agent),
		Contract:    Contract{profile.Difficulty, profile.Contract},
	}
}

// A Contract is how the human wants to play.
type Contract struct {
	Difficulty engine.Difficulty `json:"difficulty"`
	engine.Contract
}

// Contract is that of the open run.
func (c *Call) Contract() Contract {
	header := c.Table.Session().Header()
	return Contract{header.Difficulty, header.Contract}
}

func setPlayMode() *Tool {
	type args struct {
		Mode engine.Mode `json:"mode" jsonschema:"coop: you have the second seat (handler, or Turf's rival). agent: you hold both. swap: you have the first. solo: the human holds both." enum:"coop agent swap solo"`
		Retry
	}
	type result struct {
		*Reply
		*Identity
		// Mode is the open run's, or else the next one's.
		Mode    engine.Mode `json:"mode"`
		Pending bool        `json:"pending,omitempty"`
	}
	const description = "Changes who holds the seats; between runs it sets the mode of the next run that you start. Use agent only when asked to play by yourself. Where the human sits, the change is pending until they click, unless you have just started the run and they have not touched it."
	return NewTool("set_play_mode", description, always, func(c *Call, a args) (*result, error) {
		if !c.Table.Live() {
			c.Table.PickMode(engine.Agent, a.Mode)
			c.Acted = true
			return &result{Reply: Replyf("The next run that you start will be in %s mode.", a.Mode), Mode: a.Mode}, nil
		}
		if err := c.Do(engine.Command{Verb: engine.SetMode, Option: string(a.Mode)}); err != nil {
			return nil, err
		}
		pending := c.Seating().Wanted != ""
		if pending {
			c.Halt = "the change of mode waits for the human"
		}
		return &result{c.outcome(len(c.Events) - 1), c.Identity(), c.Seating().Mode, pending}, nil
	})
}
