package table

import (
	"cmp"
	"fmt"
	"math/rand/v2"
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
	Level      string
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
		RunID: "run-" + randomName(8), Level: setup.Level, Direct: setup.Direct, Contract: profile.Contract,
		Seed:       cmp.Or(strings.TrimSpace(setup.Seed), t.Seed, randomName(6)),
		Difficulty: cmp.Or(setup.Difficulty, profile.Difficulty),
		Seating:    engine.Seating{Mode: cmp.Or(setup.Mode, profile.Mode, engine.Coop), Partner: cmp.Or(setup.Partner, engine.BuiltIn)},
	}
	switch {
	case !ok:
		return engine.Refuse(engine.BadArgument, "game must be one of %s.", strings.Join(GameIDs(), ", "))
	case !slices.Contains(engine.Modes(), header.Seating.Mode):
		return engine.Refuse(engine.BadArgument, "mode must be coop, agent, swap or solo.")
	case !slices.Contains([]engine.Difficulty{engine.Easy, engine.Normal, engine.Hard}, header.Difficulty):
		return engine.Refuse(engine.BadArgument, "difficulty must be easy, normal or hard.")
	case setup.Level != "" && !slices.Contains(game.Info().Levels, setup.Level):
		return engine.Refuse(engine.BadArgument, "level must be %s, or left out for a full run.", strings.Join(game.Info().Levels, " or "))
	case utf8.RuneCountInString(header.Seed) > MaxSeed:
		return engine.Refuse(engine.BadArgument, "seed may have at most %d characters.", MaxSeed)
	}
	t.settleSeed(&header, game.Info())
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

// randomName uses no letter or digit that is mistaken for another, since people copy seeds by eye.
func randomName(length int) string {
	const alphabet = "abcdefghjkmnpqrstuvwxyz23456789"
	name := make([]byte, length)
	for i := range name {
		name[i] = alphabet[rand.IntN(len(alphabet))]
	}
	return string(name)
}

// Resume opens a saved run. One that cannot be read is left as it is.
func (t *Table) Resume(runID string) error {
	if t.session != nil && t.session.Header().RunID == runID {
		return nil // the disk's copy may be older
	}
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
	if t.Live() && t.session.Header().Level == "" { // practice is not worth continuing
		profile.Left = profile.Open
	}
	if session == nil {
		profile.Told = 0
	} else if session.Header().RunID != profile.Open {
		profile.Told = session.Revision() // what happened before it was put away is no news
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
