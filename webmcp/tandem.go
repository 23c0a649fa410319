package webmcp

import (
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
)

// tandemVoice words Tandem for an agent.
type tandemVoice struct{}

func tandemView(c *call) *tandem.View { return c.view().(*tandem.View) }

func (tandemVoice) vitals(c *call) *Result {
	v := tandemView(c)
	r := new(Result).set("moves", v.Moves).set("par", v.Par)
	if v.Won() {
		return r.set("score", v.Status().Score)
	}
	for _, seat := range tandem.Bodies {
		thing, on := v.ThingAt(v.Of(seat))
		r.set(tandem.Name(seat), xy(v.Of(seat)).setIf(on, "on", thing.ID))
	}
	for _, seat := range tandem.Bodies {
		key := tandem.Name(seat) + "CanReach"
		setList(r.set(key, []string{}), key, v.Reachable(seat), "get_situation")
	}
	if v.Order != nil {
		r.set("order", fmt.Sprintf("The %s goes to %s as soon as it can.", tandem.Name(v.Order.Seat), v.Place(v.Order.To)))
	}
	return r.setIf(v.Word != "" && !v.Latched(tandem.Keypad), "word", v.Word).setIf(v.Stuck(), "stuck", "This position can no longer be won.")
}

func (tandemVoice) situation(c *call, section string) (*Result, error) {
	if section != "" && section != "map" {
		return nil, badArgument("section must be radio, or left out: the summary has the map.")
	}
	v, session := tandemView(c), c.table.Session()
	level := session.Header().Level
	r := reply("Tandem: %s. %s", session.Info().LevelTitle(level), tandemRole(c.seats()))
	for i, designed := range session.Info().Levels {
		if designed.ID == level {
			r.set("level", fmt.Sprintf("%d of %d. %s", i+1, len(session.Info().Levels), designed.Summary))
		}
	}
	var things, rules []string
	for _, thing := range v.Things() {
		things = append(things, fmt.Sprintf("%s at %v: %s", thing.ID, thing.At, v.Explain(thing)))
	}
	for _, topic := range v.Topics() {
		rules = append(rules, topic.Lines...)
	}
	r.set("board", ruled(v.Picture())).set("legend", v.Legend()).set("things", things)
	setList(r, "rules", rules, "get_rules")
	return r, nil
}

func tandemRole(seats engine.Seat) string {
	switch seats {
	case 0:
		return "The human moves both. You can watch and talk."
	case engine.Both:
		return "You move both, with move_runner and move_drone. Give each a target from things."
	}
	return fmt.Sprintf("You move the %[1]s, with move_%[1]s. Only the human moves the %s: ask with say, then wait_for_partner.",
		tandem.Name(seats), tandem.Name(tandem.Other(seats)))
}

// ruled numbers a board's rows, and its columns by their last digit.
func ruled(board tandem.Board) []string {
	rows := []string{" x " + strings.Repeat("0123456789", 2)[:board.Size().W]}
	for y, row := range board {
		rows = append(rows, fmt.Sprintf("%2d %s", y, row))
	}
	return rows
}

func (tandemVoice) rules(t *table.Table, topic string) (*Result, error) {
	rules := tandem.RulesFor(t.Store.Profile.Difficulty)
	if t.Session() != nil && t.Session().Info().ID == tandem.ID {
		rules = t.View(engine.Agent).(*tandem.View).Rules
	}
	var all []string
	for _, each := range rules.Topics() {
		all = append(all, each.ID)
	}
	return rulesByTopic("Tandem", rules.Topics(), topic, all...)
}

// locateInTandem reads a place, where "goal" is that of the body that is to go there.
func locateInTandem(v *tandem.View, p place, seat engine.Seat) (grid.Point, error) {
	var known []landmark
	for _, thing := range v.Things() {
		known = append(known, landmark{thing.ID, thing.At})
	}
	if fold(p.Target) == "goal" {
		p.Target = tandem.Name(seat) + "-goal"
	}
	return p.locate(v.Size(), append(known, landmark{"runner", v.Runner}, landmark{"drone", v.Drone}))
}

func (tandemVoice) speak(view engine.View, a sayArgs) (engine.Command, error) {
	v, cmd := view.(*tandem.View), engine.Command{Verb: engine.Say, Text: a.Text}
	if a.Verdict != "" {
		return cmd, badArgument("verdict is for Heist's cores. Leave it out.")
	}
	if a.given() {
		listener := tandem.Runner
		if v.Seats == tandem.Runner {
			listener = tandem.Drone
		}
		tile, err := locateInTandem(v, a.place, listener)
		if cmd.Tiles = []grid.Point{tile}; err != nil {
			return cmd, err
		}
	}
	if word := tandem.WordIn(a.Text); word != "" && v.Seats == v.Reader() && v.SignRead() {
		cmd.Verb, cmd.Option = tandem.Tell, word // so that the word reaches the partner's keypad
	}
	return cmd, nil
}
