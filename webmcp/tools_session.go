package webmcp

import (
	"strings"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/internal/table"
)

func getSituation() *tool {
	type args struct {
		Section string `json:"section,omitempty" jsonschema:"Leave out for the summary. Or radio; in Heist also map, watchers, things, doors, rooms; in Turf, board."`
	}
	return newTool("get_situation",
		"Start here. This page, Earpiece, has a stealth game and some short ones, to play with or against the person on this page or by yourself. Says what is on the screen, your role, the goal, what is known with ids and coordinates, and the best next calls. x grows east and y south. Every tool's result has nextSteps.",
		always, func(c *call, a args) (*Result, error) {
			switch section := fold(a.Section); {
			case c.table.Workshop != nil:
				return overview(c.table), nil
			case c.table.Suspended() != nil:
				return reply(suspendedRun), nil
			case c.table.Session() == nil:
				return addMarket(titleScreen(c.table), c.table), nil
			case section == "radio":
				return c.radioLog(), nil
			default:
				return c.runSituation(section)
			}
		}).untrusted()
}

// runSituation is the game's own account, with what the table knows of the human's wishes.
func (c *call) runSituation(section string) (*Result, error) {
	r, err := c.voice().situation(c, section)
	if err != nil || section != "" {
		return r, err
	}
	if c.table.Live() && c.table.Session().BuiltInChosen() {
		r.set("message", "The human chose the built-in player, so you hold no seat. You can read and talk; set_play_mode asks for one.")
	}
	if c.table.Session().Request() != nil {
		c.offerRequest()
	}
	return r, nil
}

func titleScreen(t *table.Table) *Result {
	profile := t.Store.Profile
	picked := t.NextMode(engine.Agent)
	where := "The title screen."
	if t.Viewer != nil {
		where = "The human is watching a replay."
	}
	return reply("%s No run is open. Start one, or wait for the human to. To change the rules together, call open_workshop.", where).setIf(profile.Left != "", "leftRunId", profile.Left).
		set("games", gameList()).set("bankedIntel", profile.Intel).setIf(picked != "", "pickedMode", picked).
		set("contract", contractOf(profile.Difficulty, profile.Contract))
}

func contractOf(difficulty engine.Difficulty, contract engine.Contract) *Result {
	return new(Result).set("difficulty", difficulty).set("personality", contract.Personality).set("talk", contract.Talk)
}

func gameList() (list []*Result) {
	for _, game := range games.All() {
		info := game.Info()
		list = append(list, new(Result).set("id", info.ID).set("title", info.Title).set("summary", info.Summary).set("seats", info.SeatNames))
	}
	return list
}

func getRules() *tool {
	type args struct {
		Topic string `json:"topic,omitempty" jsonschema:"Leave out for the essentials. The answer lists the game's topics; modes and tools are in every game."`
		Game  string `json:"game,omitempty" jsonschema:"From list_games. The default is the open run's."`
	}
	return newTool("get_rules", "The rules of the game in plain words, with this run's own numbers.", always, func(c *call, a args) (*Result, error) {
		switch topic := fold(a.Topic); topic {
		case "modes":
			return reply("Who holds the two seats.").set("rules", []string{
				"coop: the human has the first seat and you the second. list_games names each game's seats.",
				"agent: you hold both and the human watches. swap: you have the first seat. solo: the human holds both; you read and talk.",
				"Beside a human, a built-in player holds your seat until you act or wait, and again after 45 seconds without a call.",
				"If the human chose the built-in player, it keeps the seat: set_play_mode asks them for it.",
				"In a match the seats are rivals: you can never take the human's, and may think for as long as you need.",
			}), nil
		case "tools":
			return c.toolList(), nil
		default:
			if w := c.table.Workshop; w != nil && (a.Game == "" || fold(a.Game) == w.Draft.Game) {
				return draftRules(w, topic)
			}
			if a.Game == "" {
				return c.voice().rules(c.table, topic)
			}
			if voice, known := voices()[fold(a.Game)]; known {
				return voice.rules(c.table, topic)
			}
			return nil, noSuchGame()
		}
	}).inAnyTab()
}

func noSuchGame() error {
	return badArgument("game must be one of %s.", strings.Join(table.GameIDs(), ", "))
}

// toolList is for a host that never refreshes its own.
func (c *call) toolList() *Result {
	var lines []string
	for _, tool := range c.server.tools {
		if tool.scope(c.table) == nil {
			gist, _, _ := strings.Cut(tool.Description, ". ")
			lines = append(lines, tool.signature()+": "+strings.TrimSuffix(gist, "."))
		}
	}
	r := reply("The tools in scope now. do_steps reaches any that your own list lacks.")
	setList(r, "tools", lines, "nextSteps names them")
	return r
}

func setPlayMode() *tool {
	type args struct {
		Mode engine.Mode `json:"mode" jsonschema:"coop: you have the second seat (handler, or Turf's rival). agent: you hold both. swap: you have the first. solo: the human holds both." enum:"coop agent swap solo"`
		retry
	}
	return newTool("set_play_mode",
		"Changes who holds the seats; between runs it sets the mode of the next run that you start. Use agent only when asked to play by yourself. Where the human sits, the change is pending until they click, unless you have just started the run and they have not touched it.",
		always, func(c *call, a args) (*Result, error) {
			if !c.table.Live() {
				c.table.PickMode(engine.Agent, a.Mode)
				c.acted = true
				return reply("The next run that you start will be in %s mode.", a.Mode).set("mode", a.Mode), nil
			}
			if err := c.do(engine.Command{Verb: engine.SetMode, Option: string(a.Mode)}); err != nil {
				return nil, err
			}
			pending := c.seating().Wanted != ""
			if pending {
				c.halt = "the change of mode waits for the human"
			}
			return c.outcome(len(c.events)-1).merge(c.identity()).setIf(pending, "pending", true), nil
		})
}
