package vault_test

import (
	"errors"
	"strconv"
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/dev/vaulttest"
)

var levels = vault.Game{}.Info().Levels

// A game is a run under test. Commands are the human's, who holds both seats unless the mode says otherwise.
type game struct {
	fataler
	*engine.Session
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func begin(t fataler, level, seed string, mode engine.Mode) game {
	t.Helper()
	session, err := engine.Start(vault.Game{}, engine.Header{Seed: seed, Level: level, Seating: engine.Seating{Mode: mode, Partner: engine.BuiltIn}})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return game{t, session}
}

// explored has read every clue, and has only to answer.
func explored(t fataler, level, seed string) game {
	t.Helper()
	g := begin(t, level, seed, engine.Solo)
	g.do(vaulttest.Route(level)...)
	return g
}

func eachRoom(t *testing.T, test func(t *testing.T, level engine.Level)) {
	for _, level := range levels {
		t.Run(level.ID, func(t *testing.T) { test(t, level) })
	}
}

func seeds() (all []string) {
	count := 200
	if testing.Short() {
		count = 10
	}
	for seed := range count {
		all = append(all, strconv.Itoa(seed))
	}
	return all
}

func (g game) view() *vault.View { return g.View(engine.Both).(*vault.View) }

// do returns the last command's events.
func (g game) do(commands ...engine.Command) (events []engine.Event) {
	g.Helper()
	for _, cmd := range commands {
		entry, err := g.Do(engine.Human, cmd)
		if err != nil {
			g.Fatalf("%v: %v", cmd, err)
		}
		events = entry.Events
	}
	return events
}

func (g game) refuses(code engine.Code, cmd engine.Command) string {
	g.Helper()
	var refusal *engine.Refusal
	if _, err := g.Do(engine.Human, cmd); !errors.As(err, &refusal) || refusal.Code != code {
		g.Fatalf("%v gave %v, want %s", cmd, err, code)
	}
	return refusal.Message
}

func (g game) deduce() string {
	g.Helper()
	answer, err := vaulttest.Deduce(g.Header().Level, vaulttest.Notebook(g.view()))
	if err != nil {
		g.Fatalf("seed %s: %v in\n%s", g.Header().Seed, err, vaulttest.Notebook(g.view()))
	}
	return answer
}

func (g game) sealed(answer string) engine.Command {
	g.Helper()
	cmd, err := g.view().Lock.Seal(answer)
	if err != nil {
		g.Fatalf("%q: %v", answer, err)
	}
	return cmd
}

// wrongAnswer is one key all through, which no room deals.
func (g game) wrongAnswer() engine.Command {
	lock, answer := g.view().Lock, ""
	for range lock.Length {
		answer += lock.Keys[len(lock.Keys)-1]
	}
	return g.sealed(answer)
}

func inspect(id string) engine.Command { return engine.Command{Verb: vault.Inspect, Target: id} }

func goTo(id string) engine.Command { return engine.Command{Verb: vault.Go, Target: id} }

func use(id, item string) engine.Command {
	return engine.Command{Verb: vault.Use, Target: id, Option: item}
}
