package table

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"earpiece/engine"
)

// Arrive opens what the page's address asks for, or else the run that was on the screen.
func (t *Table) Arrive(query url.Values) {
	// That run is opened even where another will replace it, which is what keeps it under Continue.
	if open := t.Store.Profile.Open; open != "" {
		t.report(t.Resume(open))
	}
	t.report(t.follow(query))
}

func (t *Table) report(err error) {
	if err != nil {
		text := strings.TrimSuffix(err.Error(), ".")
		t.Notice = strings.ToUpper(text[:1]) + text[1:] + "."
	}
}

func (t *Table) follow(query url.Values) error {
	profile := &t.Store.Profile
	word := func(key string) string { return strings.ToLower(strings.TrimSpace(query.Get(key))) }
	setup := Setup{Game: word("game"), Seed: strings.TrimSpace(query.Get("seed")), Mode: engine.Mode(word("mode")),
		Level: word("level"), Difficulty: engine.Difficulty(word("difficulty")), Direct: true}
	switch {
	case setup.Mode != "" && !slices.Contains(engine.Modes(), setup.Mode):
		return fmt.Errorf("the address has mode=%s, which is not coop, agent, swap or solo", setup.Mode)
	case utf8.RuneCountInString(setup.Seed) > MaxSeed:
		return fmt.Errorf("the address has a seed of more than %d characters", MaxSeed)
	case setup.Game == "":
		t.Seed, profile.Mode = setup.Seed, cmp.Or(setup.Mode, profile.Mode)
		return nil
	}
	address := url.Values{"game": {setup.Game}, "seed": {setup.Seed}, "mode": {string(setup.Mode)}, "level": {setup.Level}, "difficulty": {string(setup.Difficulty)}}.Encode()
	if runID, ok := profile.Links[address]; ok {
		return t.Resume(runID)
	}
	return t.startLinked(address, setup)
}

// startLinked starts the run that an address will resume from now on.
func (t *Table) startLinked(address string, setup Setup) error {
	if setup.Mode = cmp.Or(setup.Mode, engine.Coop); setup.Mode == engine.AgentOnly {
		setup.Partner = engine.Agent
	}
	if err := t.Start(setup); err != nil {
		return fmt.Errorf("the address cannot be followed: %w", err)
	}
	t.Store.Profile.Links[address] = t.Store.Profile.Open
	return nil
}
