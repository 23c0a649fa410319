package table

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/internal/share"
)

// A Setup asks for a run. What is left empty comes from the human's choices.
type Setup struct {
	Game       string
	Seed       string
	Level      string
	Mode       engine.Mode
	Difficulty engine.Difficulty
	// Partner is who holds the seats that the human does not: the built-in player if empty.
	Partner engine.Actor
	// Chosen is set where the human asked for that partner. No agent then relieves the built-in player unasked.
	Chosen bool
	// By is who starts it: the human if empty.
	By engine.Actor
	// Rules, if set, are played in place of the game's own.
	Rules json.RawMessage
	// Direct skips the briefing.
	Direct bool
}

// secretLength puts a match's dice beyond any search for their seed.
const secretLength = 20

// Start opens a new run. The one that was open stays saved.
func (t *Table) Start(setup Setup) error {
	if err := t.CheckWritable(); err != nil {
		return err
	}
	setup.By = cmp.Or(setup.By, engine.Human)
	profile := &t.Store.Profile
	game, ok := games.Find(cmp.Or(setup.Game, games.Main().Info().ID))
	header := engine.Header{
		RunID: newRunID(), Level: setup.Level, Direct: setup.Direct, Contract: profile.Contract,
		Seed:    cmp.Or(share.TidySeed(setup.Seed), share.TidySeed(t.Seed), randomName(6)),
		Seating: t.seatingFor(setup),
	}
	switch {
	case !ok:
		return engine.Refuse(engine.BadArgument, "game must be one of %s.", strings.Join(GameIDs(), ", "))
	case !slices.Contains(engine.Modes(), header.Seating.Mode):
		return engine.Refuse(engine.BadArgument, "mode must be coop, agent, swap or solo.")
	case utf8.RuneCountInString(header.Seed) > engine.MaxSeed:
		return engine.Refuse(engine.BadArgument, "seed may have at most %d characters.", engine.MaxSeed)
	}
	header.Game = game.Info().ID
	header.Difficulty = cmp.Or(setup.Difficulty, game.Info().Nearest(profile.Difficulty))
	if err := game.Info().CheckDifficulty(header.Difficulty); err != nil {
		return err
	}
	if err := t.resolveLevel(&header, game); err != nil {
		return err
	}
	seeded := share.TidySeed(setup.Seed+t.Seed) != "" || header.Seed == engine.Daily
	seededByAgent := setup.By != engine.Human && header.Seed != share.TidySeed(t.Seed)
	if game.Info().Match && (!seeded || seededByAgent && header.Seating.Mode != engine.AgentOnly) {
		header.Secret = randomName(secretLength) // or the agent could rehearse the dice
	}
	t.resolveSeed(&header, game.Info())
	if setup.By != engine.Human && seeded {
		if err := t.checkSeedIsFree(header); err != nil {
			return err
		}
	}
	if setup.Rules != nil && !engine.SameRules(setup.Rules, game.Rules(header.Difficulty)) {
		header.Rules = setup.Rules
		header.Custom = true
		header.Unlocks = nil // as it was playtested
	}
	session, err := engine.Start(game, header)
	if err != nil {
		return err
	}
	t.Seed = ""
	if setup.By != engine.Human {
		t.consent.agentStarted[header.RunID] = true
	}
	session.Stamp(time.Now().UnixMilli())
	t.open(session)
	return nil
}

func (t *Table) seatingFor(setup Setup) engine.Seating {
	partner := cmp.Or(setup.Partner, engine.BuiltIn)
	return engine.Seating{
		Mode:    cmp.Or(setup.Mode, t.NextMode(setup.By), engine.Coop),
		Partner: partner,
		Chosen:  setup.Chosen && partner == engine.BuiltIn,
	}
}

// resolveLevel turns what was asked for into an id. In a game of levels the default is the first that has not been won.
func (t *Table) resolveLevel(header *engine.Header, game engine.Game) (err error) {
	asked := strings.ToLower(strings.TrimSpace(header.Level))
	if asked == engine.Daily {
		header.Seed = engine.Daily
	}
	header.Level, err = game.Level(asked)
	if err != nil || header.Level == "" {
		return err
	}
	info := game.Info()
	unwon := func(level engine.Level) bool { return t.Store.Profile.BestIn(info.ID, level.ID) == 0 }
	if i := slices.IndexFunc(info.Levels, unwon); i >= 0 && asked == "" {
		header.Level = info.Levels[i].ID
	}
	for _, level := range info.Levels {
		if level.ID == header.Level && level.Par > 0 { // a puzzle is as hard as it was made
			header.Difficulty = level.Difficulty
		}
	}
	return nil
}

// resolveSeed gives the daily seed its date, in UTC, and fits the unlocks of any other run.
func (t *Table) resolveSeed(header *engine.Header, info engine.Info) {
	if strings.EqualFold(header.Seed, engine.Daily) {
		header.Seed = engine.Daily + "-" + time.Now().UTC().Format(time.DateOnly)
	}
	if strings.HasPrefix(header.Seed, engine.Daily+"-") {
		header.Difficulty = engine.Normal
		return
	}
	for _, ware := range info.Wares {
		if header.Level == "" && slices.Contains(t.Store.Profile.Unlocks, ware.ID) {
			header.Unlocks = append(header.Unlocks, ware.ID)
		}
	}
}

// NextLevel is the setup for the designed level after the open run's, with the same seats.
func (t *Table) NextLevel() (Setup, bool) {
	info := t.session.Info()
	i := slices.IndexFunc(info.Levels, func(level engine.Level) bool { return level.ID == t.session.Header().Level })
	if i < 0 || i+1 == len(info.Levels) {
		return Setup{}, false
	}
	setup := t.Again()
	setup.Level = info.Levels[i+1].ID
	return setup, true
}

// GameIDs lists the games that can be started.
func GameIDs() (ids []string) {
	for _, game := range games.All() {
		ids = append(ids, game.Info().ID)
	}
	return ids
}

func newRunID() string { return "run-" + randomName(8) }

// randomName uses no letter or digit that is mistaken for another, since people copy seeds by eye.
func randomName(length int) string {
	const alphabet = "abcdefghjkmnpqrstuvwxyz23456789"
	name := make([]byte, length)
	for i := range name {
		name[i] = alphabet[rand.IntN(len(alphabet))]
	}
	return string(name)
}
