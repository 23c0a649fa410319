package webmcp

import (
	"cmp"
	"fmt"

	"earpiece/engine"
	"earpiece/internal/table"
)

type gameLine struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Summary string    `json:"summary"`
	Seats   [2]string `json:"seats"`
}

func (c *Call) gameLines() (lines []gameLine) {
	for _, game := range c.server.catalog.Games {
		info := game.Info()
		lines = append(lines, gameLine{info.ID, info.Title, info.Summary, info.SeatNames})
	}
	return lines
}

func listGames() *Tool {
	type game struct {
		gameLine
		Levels []string `json:"levels,omitempty"`
	}
	type result struct {
		*Reply
		Games []game `json:"games"`
	}
	const description = "Lists the games on this page, with their seats and levels."
	return NewTool("list_games", description, BetweenRuns, func(c *Call, _ struct{}) (*result, error) {
		r := &result{Reply: Replyf("Start one with start_new_run.")}
		for _, line := range c.gameLines() {
			r.Games = append(r.Games, game{line, c.levelLines(c.server.games[line.ID].Info())})
		}
		return r, nil
	})
}

func (c *Call) levelLines(info engine.Info) (lines []string) {
	for i, level := range info.Levels {
		line := fmt.Sprintf("%d. %s (%s", i+1, level.ID, level.Difficulty)
		if best := c.Table.Store.Profile.BestIn(info.ID, level.ID); best > 0 {
			line += fmt.Sprint(", best ", best)
		}
		lines = append(lines, line+")")
	}
	return append(lines, info.Formats...)
}

func startNewRun() *Tool {
	type args struct {
		Game       string            `json:"game,omitempty" jsonschema:"From list_games. The default is heist."`
		Seed       string            `json:"seed,omitempty" jsonschema:"Any number or short text. The same seed gives the same map. daily is today's run for everyone. The default is random."`
		Mode       engine.Mode       `json:"mode,omitempty" jsonschema:"coop to play with or against the human, agent to play by yourself." enum:"coop agent swap solo"`
		Level      string            `json:"level,omitempty" jsonschema:"An id or number from list_games. The default is a full run of Heist, the first level not yet won, or a small, short match."`
		Difficulty engine.Difficulty `json:"difficulty,omitempty" jsonschema:"The default is the human's choice. Only Heist has expert." enum:"easy normal hard expert"`
		Draft      bool              `json:"draft,omitempty" jsonschema:"In the Workshop: play under the open draft's rules, which set the game and difficulty."`
		Retry
	}
	type result struct {
		RunReply
		Seed string `json:"seed"`
	}
	const description = `Starts a run. Asked to "play with me", use mode coop: you take the second seat, in Heist the handler in their ear. Asked only to play it, or to play by yourself, use mode agent. Each game's own tools appear once it has begun.`
	return NewTool("start_new_run", description, BetweenRuns, func(c *Call, a args) (*result, error) {
		start := c.Start
		if a.Draft {
			start = c.startDraft
		}
		setup := table.Setup{Game: Fold(a.Game), Seed: a.Seed, Level: a.Level, Mode: a.Mode, Difficulty: a.Difficulty}
		if err := start(setup); err != nil {
			return nil, err
		}
		session := c.Table.Session()
		const message = "A run has begun. %s get_situation shows it, and get_rules has the rest."
		reply := Replyf(message, session.Info().Summary)
		return &result{RunReply{reply, c.Identity()}, session.Header().Seed}, nil
	}).Untrusted() // the human may have typed the seed
}

// Start begins a run for the caller.
func (c *Call) Start(setup table.Setup) error {
	err := c.Table.Start(c.own(setup))
	c.Acted = c.Acted || err == nil
	return err
}

func (c *Call) startDraft(setup table.Setup) error {
	if err := InWorkshop(c.Table); err != nil {
		return err
	}
	draft := c.Table.Workshop.Draft
	if cmp.Or(setup.Game, draft.Game) != draft.Game || cmp.Or(setup.Difficulty, draft.Base) != draft.Base {
		return BadArgument("The draft is of %s on %s. Leave game and difficulty out.", draft.Game, draft.Base)
	}
	err := c.Table.PlayDraft(c.own(setup))
	c.Acted = c.Acted || err == nil
	return err
}

// own makes a setup the caller's.
func (c *Call) own(setup table.Setup) table.Setup {
	setup.By = engine.Agent
	setup.Partner = engine.Agent
	if c.byHand && cmp.Or(setup.Mode, c.Table.NextMode(engine.Agent)) != engine.AgentOnly {
		setup.Partner = engine.BuiltIn // no agent is there to wait for
	}
	return setup
}

func leaveRun() *Tool {
	const description = "Puts the run away and shows the title screen. It stays saved, for the human or resume_run to continue."
	return NewTool("leave_run", description, duringRun, func(c *Call, _ Retry) (*Reply, error) {
		if err := c.Table.AgentMayLeave(); err != nil {
			return nil, err
		}
		c.Table.Leave()
		c.Acted = true
		return Replyf("The run is saved and put away."), nil
	})
}
