// Package heist is the main game: a turn-based stealth run for an operative,
// who has a body, and a handler, who has the building's network.
//
// A run is a series of generated floors. The truth of a floor is a [Scene]
// that only this package can reach. Everything else, the built-in player
// included, gets a [View]: the same type, built from what its seats know.
// Because the rules are methods of Scene, a View forecasts the guards and
// imagines a command by running the real rules on what it knows.
package heist

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"earpiece/engine"
)

// ID names the game in records, addresses and tools.
const ID = "heist"

// Game is Heist, as the session knows it.
type Game struct{}

func (Game) Info() engine.Info {
	rules := RulesFor(engine.Normal)
	verbs := map[engine.Verb]engine.Right{}
	for verb, rule := range verbRules {
		rule.right.Tiles = rule.tiles
		verbs[verb] = rule.right
	}
	return engine.Info{
		ID: ID, Title: "Heist", SeatNames: [2]string{"operative", "handler"}, Verbs: verbs, RulesVersion: 1,
		ReleasedRules: releasedRules, HasExpert: true,
		Levels: []engine.Level{{ID: Training, Title: "Training",
			Summary: "One floor that teaches by doing.", Difficulty: engine.Easy}},
		Duties:  duties(),
		Wares:   rules.wares(),
		Summary: "A turn-based stealth run. The operative sneaks through a facility while the handler works its doors, cameras and lights. Neither can finish alone.",
	}
}

func (Game) Rules(difficulty engine.Difficulty) json.RawMessage {
	return engine.MustMarshal(RulesFor(difficulty))
}

// Level is empty for a whole run.
func (Game) Level(asked string) (string, error) {
	if asked == "" || asked == engine.Daily {
		return "", nil
	}
	return Game{}.Info().FindLevel(asked, "or left out for a full run")
}

// Start generates the first floor.
func (Game) Start(header engine.Header) (engine.State, error) {
	r, err := newRun(header)
	if err != nil {
		return nil, err
	}
	progress := Progress{Phase: engine.Briefing, Level: header.Level, Implants: header.Unlocks, Unbanked: header.Custom}
	if err := r.rules.checkPerks(progress); err != nil {
		return nil, err
	}
	if header.Direct {
		progress.Phase = engine.Playing
	}
	return r, r.nextFloor(progress)
}

// Restore reads a saved run and checks that it makes sense.
func (Game) Restore(header engine.Header, state json.RawMessage) (engine.State, error) {
	r, err := newRun(header)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(state, r); err != nil {
		return nil, err
	}
	if len(r.Starts) > maxRewinds+1 {
		return nil, fmt.Errorf("it has %d turns to rewind to", len(r.Starts))
	}
	for _, scene := range append([]*Scene{r.Now}, r.Starts...) {
		if scene == nil {
			return nil, errors.New("it has no floor")
		}
		if err := r.rules.checkPerks(scene.Progress); err != nil {
			return nil, err
		}
		scene.Rules = r.rules.at(scene.Progress)
		if err := scene.check(); err != nil {
			return nil, err
		}
		scene.Dossier = scene.dealDossier(r.seed)
		if err := scene.checkDossier(); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// run is the whole truth of a run.
type run struct {
	// Starts are the beginnings of the latest turns, for rewinding. They never change.
	Starts []*Scene `json:"starts,omitempty"`
	Now    *Scene   `json:"now"`
	seed   string
	rules  *Rules // without implants
}

func newRun(header engine.Header) (*run, error) {
	r := &run{seed: header.Seed, rules: new(Rules)}
	if err := json.Unmarshal(header.Rules, r.rules); err != nil {
		return nil, fmt.Errorf("the ruleset cannot be read: %w", err)
	}
	if err := r.rules.check(); err != nil {
		return nil, fmt.Errorf("the ruleset cannot be played: %w", err)
	}
	if header.Level == Training {
		r.rules.forTraining()
	}
	return r, nil
}

func (r *run) Status() engine.Status { return r.Now.Status() }

func (r *run) View(seats engine.Seat) engine.View { return newView(r.Now.knownTo(seats), seats) }

func (r *run) Clone() engine.State {
	c := *r
	c.Now = r.Now.clone()
	return &c
}

func (r *run) Apply(turn engine.Turn) ([]engine.Event, error) {
	if danger := r.reasonToHold(turn); danger != "" {
		err := r.Now.hold(danger)
		return r.Now.takeEvents(), err
	}
	before := r.Now.summarise()
	err := r.Now.apply(turn.Command)
	r.Now.recordUndo(before, turn.Verb)
	switch now := r.Now; {
	case err != nil:
	case turn.Verb == Choose:
		err = r.choose(turn.Target)
	case turn.Verb == Rewind:
		err = r.rewind()
	case turn.Verb == Extract && now.Phase == engine.Implant:
		now.Offer = r.offer()
	case turn.Verb != Concede && now.Outcome == engine.Lost && now.Rewinds > 0 && turn.HumanSeats != 0:
		now.deferLoss()
	}
	r.recordTurnStart()
	return r.Now.takeEvents(), err
}

// reasonToHold says why ending the turn is dangerous, if it is and the handler is human.
func (r *run) reasonToHold(turn engine.Turn) string {
	if turn.Verb != EndTurn || turn.HumanSeats != Handler || r.Now.checkCommand(turn.Command) != nil {
		return ""
	}
	if r.Now.LastTurn() {
		return "Time has run out."
	}
	if threats, _ := newView(r.Now.knownTo(Handler), Handler).Threats(); threats != nil {
		return threats[0] + " will see the operative."
	}
	return ""
}

// nextFloor replaces the scene with the next floor.
func (r *run) nextFloor(progress Progress) error {
	progress.Floor++
	progress.Modifier = r.rules.modifierFor(r.seed, progress.Floor)
	scene, err := generate(r.rules.at(progress), r.seed, progress)
	if err != nil {
		return err
	}
	r.Now, r.Starts = scene, nil
	r.recordTurnStart()
	return nil
}

// offer draws the implants to choose from, among those not yet fitted.
func (r *run) offer() (ids []string) {
	all := r.rules.allImplants()
	for _, i := range newDice(r.seed, offerStream+r.Now.Floor).Perm(len(all)) {
		if len(ids) < r.rules.Implants.Offered && !slices.Contains(r.Now.Implants, all[i].ID) {
			ids = append(ids, all[i].ID)
		}
	}
	return ids
}

func (r *run) choose(id string) error {
	implant := r.rules.ImplantsOf([]string{id})[0]
	next := r.Now.Progress
	next.Phase = engine.Playing
	next.Offer = nil
	next.Advised = ""
	next.Implants = append(slices.Clone(next.Implants), id)
	if err := r.nextFloor(next); err != nil {
		return err
	}
	r.Now.emit(Fitted, engine.News, id, r.Now.Operative, "%s fitted: %s", implant.Name, implant.Effect)
	return r.Now.begin(engine.Command{})
}

var releasedRules = map[engine.Difficulty][]string{
	engine.Easy:   {"b00dacd11b71"},
	engine.Normal: {"41d5abd5a279"},
	engine.Hard:   {"a3334f3bac5c"},
}
