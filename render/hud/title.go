//go:build js

package hud

import (
	"cmp"
	"fmt"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/internal/table"
	"earpiece/render/keymap"
)

func (p *Page) title(t *table.Table, covered bool) *Node {
	profile := t.Store.Profile
	invitation := "Have an AI agent in this browser? It can be your handler. Tell it:"
	if t.Presence.OnTheLine() {
		invitation = "Your agent is on the line. Press Play, or tell it:"
	}
	resume := func(t *table.Table) { t.Report(t.Resume(profile.Left)) }
	daily := func(t *table.Table) { p.start(t, table.Setup{Seed: engine.Daily}) }
	bank := fmt.Sprintf("%d intel banked · %d of %d runs won", profile.Intel, profile.Won, profile.Finished)
	return El("main#title", Flag("inert", covered), El("div#backdrop"), El("div.column",
		El("h1.brand", "Earpiece"),
		El("p.pitch", "You sneak. Your handler hacks the building. ", El("strong", "Neither gets out alone.")),
		El("div.row",
			Button("#play.primary.large", "Play", "", Autofocus, p.playOrTeach),
			If(profile.Left != "", Button("#continue.large", "Continue", "", resume)),
			Button("#watch.large", "Watch the AI", "", func(t *table.Table) {
				t.Report(t.Start(table.Setup{Mode: engine.AgentOnly, Chosen: true, Direct: true}))
			})),
		p.cards(),
		El("div.invite", El("p", invitation), p.Copyable("prompt", prompt())),
		El("nav.row", Label("More"),
			Button("#open-setup.link", "Set up a run", "", p.opens(setupSheet)),
			Button("#daily.link", "Daily run", "", daily),
			Button("#open-runs.link", "Runs", "", p.opens(runsSheet)),
			Button("#open-market.link", "Market", "", p.opens(marketSheet)),
			Button("#open-help.link", "How to play", "", p.opens(helpSheet)),
			Button("#open-settings.link", "Settings", "", p.opens(settingsSheet)),
			Button("#open-bring.link", "Bring an agent", "", p.opens(agentSheet))),
		El("div.row.small", p.WebMCPBadge(),
			If(profile.Finished > 0, El("span#bank", bank)))))
}

// playOrTeach sends a newcomer to the training floor, unless they came for a particular run or have an agent waiting.
func (p *Page) playOrTeach(t *table.Table) {
	profile := t.Store.Profile
	returning := profile.Taught || profile.Finished > 0 || profile.Mode != ""
	if returning || t.Seed != "" || t.Presence.OnTheLine() {
		p.play(t)
		return
	}
	p.teach(t)
}

func (p *Page) teach(t *table.Table) {
	t.Store.Profile.Taught = true
	p.start(t, table.Setup{Level: games.Main().Info().Levels[0].ID, Mode: engine.Coop, Direct: true})
}

func (p *Page) play(t *table.Table) { p.start(t, table.Setup{}) }

func (p *Page) start(t *table.Table, setup table.Setup) {
	if cmp.Or(setup.Mode, t.Store.Profile.Mode) == engine.AgentOnly && setup.Partner == "" {
		setup.Partner = engine.Agent
	}
	p.sheet = noSheet
	t.Report(t.Start(setup))
}

// WebMCPBadge says where the tools came from, and opens the inspector.
func (p *Page) WebMCPBadge() *Node {
	kind := p.Bridge.Kind()
	if kind == "none" {
		kind = "unavailable"
	}
	return Button("#webmcp.badge", "WebMCP: "+kind, "", Attr{"title", "Open the tool inspector"}, p.opens(toolSheet))
}

func seatChoices(info engine.Info, current engine.Mode, pick func(*table.Table, engine.Mode)) *Node {
	seat := func(i int) string { return engine.Capital(info.SeatNames[i]) }
	return Choices("seat", "You play", current, pick,
		Option(engine.Coop, seat(0)), Option(engine.Swap, seat(1)),
		Option(engine.Solo, "Both"), Option(engine.AgentOnly, "Neither"))
}

// setup is the sheet of choices for the next run.
func (p *Page) setup(t *table.Table) []*Node {
	profile := &t.Store.Profile
	pickMode := func(t *table.Table, mode engine.Mode) { t.PickMode(engine.Human, mode) }
	pickDifficulty := func(_ *table.Table, d engine.Difficulty) { profile.Difficulty = d }
	return []*Node{
		seatChoices(games.Main().Info(), cmp.Or(profile.Mode, engine.Coop), pickMode),
		If(profile.Mode == engine.AgentOnly, El("p#waits-for-agent.dim",
			"Nothing will move until your agent does. To see the built-in player, use Watch the AI.")),
		DifficultyChoices(engine.Difficulties(), profile.Difficulty, pickDifficulty),
		El("p#about-expert.dim.small", "Expert is for two minds: bring an agent."),
		El("div.stack", ContractFields(t, "Your partner is")),
		Button("#start.primary.large", "Play", "", p.play),
		Button("#train.link", "Play the training floor", "", p.teach),
	}
}

// DifficultyChoices picks one of some difficulties.
func DifficultyChoices(all []engine.Difficulty, current engine.Difficulty, pick func(*table.Table, engine.Difficulty)) *Node {
	var options []Choice[engine.Difficulty]
	for _, difficulty := range all {
		options = append(options, Option(difficulty, engine.Capital(string(difficulty))))
	}
	return Choices("difficulty", "Difficulty", current, pick, options...)
}

// ContractFields set the other player's manner and the seed, for the next run of any game.
func ContractFields(t *table.Table, caption string) []*Node {
	contract := &t.Store.Profile.Contract
	pickPersonality := func(_ *table.Table, p engine.Personality) { contract.Personality = p }
	return []*Node{
		Choices("personality", caption, contract.Personality, pickPersonality,
			Option(engine.Professional, "Professional"), Option(engine.Warm, "Warm"), Option(engine.Dry, "Dry")),
		Choices("talk", "And talks", contract.Talk, func(_ *table.Table, talk engine.Talk) { contract.Talk = talk },
			Option(engine.Quiet, "Little"), Option(engine.Moderate, "Some"), Option(engine.Chatty, "A lot")),
		El("label#seed-field.field", Caption("Seed"),
			El("input#seed", Attr{"placeholder", "Random"}, Attr{"value", t.Seed},
				With("maxlength", engine.MaxSeed), Attr{"autocomplete", "off"},
				Handler(func(t *table.Table, values map[string]string) { t.Seed = values["value"] }))),
	}
}

func (p *Page) menu(t *table.Table, own []*Node) []*Node {
	seating := t.Session().Seating()
	header := t.Session().Header()
	lobby := "Levels"
	if t.Session().Info().Match {
		lobby = "New match"
	}
	return []*Node{
		If(t.Live(), seatChoices(t.Session().Info(), seating.Mode, setMode)),
		If(t.Live() && seating.Mode != engine.Solo,
			Choices("rest", "The rest is played by", seating.Partner, SetPartner,
				Option(engine.BuiltIn, "The built-in player"), Option(engine.Agent, "Your agent"))),
		El("nav.stack", Label("Menu"),
			If(p.Lobbies[header.Game].Tagline != "", Button("#open-lobby", lobby, "", p.OpensLobby(header.Game))),
			p.KeyButton("#open-help", "How to play", keymap.Help, p.opens(helpSheet)),
			If(!p.Boardless,
				p.KeyButton("#open-situation", "Text view", keymap.TextView, Pressed(p.reading), p.toggleTextView)),
			Button("#open-runs", "Runs and replays", "", p.opens(runsSheet)),
			Button("#open-settings", "Settings", "", p.opens(settingsSheet)),
			Button("#open-bring", "Bring an agent", "", p.opens(agentSheet)),
			Button("#open-inspector", "Tool inspector", "", p.opens(toolSheet)),
			own,
			Button("#leave", "Save and leave", "", func(t *table.Table) {
				p.sheet = noSheet
				t.Leave()
			})),
		p.seedLink(header),
	}
}

// SetPartner gives the seats that the human does not hold to the agent or the built-in player.
func SetPartner(t *table.Table, partner engine.Actor) {
	if t.Live() && t.Session().Seating().Partner != partner {
		Give(t, engine.Command{Verb: engine.SetPartner, Option: string(partner)})
	}
}
