package webmcp

import (
	"cmp"
	"fmt"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/internal/table"
)

func listGames() *tool {
	return newTool("list_games", "Lists the games on this page, with their seats and levels.", betweenRuns, func(c *call, _ struct{}) (*Result, error) {
		list := gameList()
		for i, game := range games.All() {
			var levels []string
			for n, level := range game.Info().Levels {
				line := fmt.Sprintf("%d. %s (%s", n+1, level.ID, level.Difficulty)
				if best := c.table.Store.Profile.BestIn(game.Info().ID, level.ID); best > 0 {
					line += fmt.Sprint(", best ", best)
				}
				levels = append(levels, line+")")
			}
			levels = append(levels, game.Info().Formats...)
			list[i].setIf(levels != nil, "levels", levels)
		}
		return reply("Start one with start_new_run.").set("games", list), nil
	})
}

func startNewRun() *tool {
	type args struct {
		Game       string            `json:"game,omitempty" jsonschema:"From list_games. The default is heist."`
		Seed       string            `json:"seed,omitempty" jsonschema:"Any number or short text. The same seed gives the same map. daily is today's run for everyone. The default is random."`
		Mode       engine.Mode       `json:"mode,omitempty" jsonschema:"coop to play with or against the human, agent to play by yourself." enum:"coop agent swap solo"`
		Level      string            `json:"level,omitempty" jsonschema:"An id or number from list_games. The default is a full run of Heist, the first level not yet won, or a small, short match."`
		Difficulty engine.Difficulty `json:"difficulty,omitempty" jsonschema:"The default is the human's choice." enum:"easy normal hard"`
		Draft      bool              `json:"draft,omitempty" jsonschema:"In the Workshop: play under the open draft's rules, which set the game and difficulty."`
		retry
	}
	return newTool("start_new_run",
		`Starts a run. Asked to "play with me", use mode coop: you take the second seat, in Heist the handler in their ear. Asked only to play it, or to play by yourself, use mode agent. Each game's own tools appear once it has begun.`,
		betweenRuns, func(c *call, a args) (*Result, error) {
			start := c.start
			if a.Draft {
				start = c.startDraft
			}
			setup := table.Setup{Game: fold(a.Game), Seed: a.Seed, Level: a.Level, Mode: a.Mode, Difficulty: a.Difficulty}
			if err := start(c.own(setup)); err != nil {
				return nil, err
			}
			session := c.table.Session()
			return reply("A run has begun. %s get_situation shows it, and get_rules has the rest.", session.Info().Summary).merge(c.identity()).set("seed", session.Header().Seed), nil
		}).untrusted() // the human may have typed the seed
}

func (c *call) start(setup table.Setup) error {
	err := c.table.Start(c.own(setup))
	c.acted = c.acted || err == nil
	return err
}

// own makes a setup the caller's.
func (c *call) own(setup table.Setup) table.Setup {
	setup.By = engine.Agent
	setup.Partner = engine.Agent
	if c.byHand && cmp.Or(setup.Mode, c.table.NextMode(engine.Agent)) != engine.AgentOnly {
		setup.Partner = engine.BuiltIn // no agent is there to wait for
	}
	return setup
}

func leaveRun() *tool {
	return newTool("leave_run", "Puts the run away and shows the title screen. It stays saved, for the human or resume_run to continue.",
		duringRun, func(c *call, _ struct{ retry }) (*Result, error) {
			if err := c.table.AgentMayLeave(); err != nil {
				return nil, err
			}
			c.table.Leave()
			c.acted = true
			return reply("The run is saved and put away."), nil
		})
}
