package table

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"earpiece/engine"
	"earpiece/engine/games"
)

// MaxSeed is the most characters that a seed may have.
const MaxSeed = 64

// A Setup asks for a run. What is left empty comes from the human's choices.
type Setup struct {
	Game       string
	Seed       string
	Mode       engine.Mode
	Difficulty engine.Difficulty
	// Partner is who holds the seats that the human does not: the built-in player if empty.
	Partner engine.Actor
	// Direct skips the briefing.
	Direct bool
}

// Start opens a new run. The one that was open stays saved.
func (t *Table) Start(setup Setup) error {
	profile := &t.Store.Profile
	game, ok := games.Find(cmp.Or(setup.Game, games.All()[0].Info().ID))
	header := engine.Header{
		RunID: "run-" + randomName(8), Direct: setup.Direct, Contract: profile.Contract,
		Seed:       cmp.Or(strings.TrimSpace(setup.Seed), t.Seed, randomName(6)),
		Difficulty: cmp.Or(setup.Difficulty, profile.Difficulty),
		Seating:    engine.Seating{Mode: cmp.Or(setup.Mode, profile.Mode, engine.Coop), Partner: cmp.Or(setup.Partner, engine.BuiltIn)},
	}
	switch {
	case !ok:
		return engine.Refuse(engine.BadArgument, "game must be one of %s.", strings.Join(GameIDs(), ", "))
	case !slices.Contains(engine.Modes(), header.Seating.Mode):
		return engine.Refuse(engine.BadArgument, "mode must be coop, agent, swap or solo.")
	case utf8.RuneCountInString(header.Seed) > MaxSeed:
		return engine.Refuse(engine.BadArgument, "seed may have at most %d characters.", MaxSeed)
	}
	session, err := engine.Start(game, header)
	if err != nil {
		return err
	}
	t.Seed = ""
	t.open(game, session)
	return nil
}

// GameIDs lists the games that can be started.
func GameIDs() (ids []string) {
	for _, game := range games.All() {
		ids = append(ids, game.Info().ID)
	}
	return ids
}

func randomName(length int) string { return strings.ToLower(rand.Text()[:length]) }

// Resume opens a saved run. One that cannot be read is left as it is.
func (t *Table) Resume(runID string) error {
	t.commit()
	record, err := t.Store.Load(runID)
	if i := slices.IndexFunc(t.putAway, func(r engine.Record) bool { return r.Header.RunID == runID }); i >= 0 {
		record, err = t.putAway[i], nil // saving has failed, so this is newer than the disk
		t.putAway = slices.Delete(t.putAway, i, i+1)
	}
	game, known := games.Find(record.Header.Game)
	if err == nil && !known {
		err = fmt.Errorf("this version has no game %q", record.Header.Game)
	}
	var session *engine.Session
	if err == nil {
		session, err = engine.Resume(game, record)
	}
	if err != nil {
		return fmt.Errorf("the saved run %s is kept but cannot be opened: %w", runID, err)
	}
	t.open(game, session)
	return nil
}

// Leave puts the open run away and shows the title screen.
func (t *Table) Leave() { t.open(games.Listing{}, nil) }

func (t *Table) open(game games.Listing, session *engine.Session) {
	profile := &t.Store.Profile
	if t.session != nil {
		t.putAway = append(t.putAway, t.session.Record())
	}
	if t.Live() {
		profile.Left = profile.Open
	}
	if session == nil || session.Header().RunID != profile.Open {
		profile.Told = 0
	}
	t.game, t.session, profile.Open = game, session, ""
	if session != nil {
		profile.Open = session.Header().RunID
	}
	if profile.Left == profile.Open {
		profile.Left = ""
	}
	t.builtIn.pace.Stop()
	t.builtIn.lastWords = ""
	t.expectAgent()
	t.announce()
}

// Arrive opens what the page's address asks for, or else the run that was on the screen.
func (t *Table) Arrive(query url.Values) {
	if err := t.arrive(query); err != nil {
		t.Notice = sentence(err.Error())
	}
}

func (t *Table) arrive(query url.Values) error {
	profile := &t.Store.Profile
	word := func(key string) string { return strings.ToLower(strings.TrimSpace(query.Get(key))) }
	setup := Setup{Game: word("game"), Seed: strings.TrimSpace(query.Get("seed")), Mode: engine.Mode(word("mode")), Direct: true}
	if setup.Mode != "" && !slices.Contains(engine.Modes(), setup.Mode) {
		return fmt.Errorf("the address has mode=%s, which is not coop, agent, swap or solo", setup.Mode)
	}
	if setup.Game == "" {
		t.Seed, profile.Mode = setup.Seed, cmp.Or(setup.Mode, profile.Mode)
		if profile.Open == "" {
			return nil
		}
		return t.Resume(profile.Open)
	}
	address := url.Values{"game": {setup.Game}, "seed": {setup.Seed}, "mode": {string(setup.Mode)}, "level": {word("level")}}.Encode()
	if runID, ok := profile.Links[address]; ok {
		return t.Resume(runID)
	}
	if setup.Mode = cmp.Or(setup.Mode, engine.Coop); setup.Mode == engine.AgentOnly {
		setup.Partner = engine.Agent
	}
	if profile.Open != "" && t.Resume(profile.Open) != nil { // so that a live run is kept under Continue
		profile.Open = ""
	}
	if err := t.Start(setup); err != nil {
		return fmt.Errorf("the address cannot be followed: %w", err)
	}
	profile.Links[address] = profile.Open
	return nil
}

func sentence(text string) string {
	return strings.ToUpper(text[:1]) + strings.TrimSuffix(text[1:], ".") + "."
}
