package vault_test

import (
	"encoding/json"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/dev/vaulttest"
)

func TestEveryStateOfAWanderingRunRestores(t *testing.T) {
	eachRoom(t, func(t *testing.T, level engine.Level) {
		for _, seed := range seeds()[:10] {
			dice, right, solved := engine.Dice(seed, 1), vaulttest.Route(level.ID), explored(t, level.ID, seed)
			g := begin(t, level.ID, seed, engine.Solo)
			for step := 0; step < 40; step++ {
				choices := append(g.mistakes(right), right[dice.IntN(len(right)):], []engine.Command{right[dice.IntN(len(right))]})
				for _, place := range g.view().Places {
					choices = append(choices, []engine.Command{goTo(place.ID)})
				}
				if step > 20 {
					choices = append(choices, []engine.Command{solved.sealed(solved.deduce())})
				}
				for _, cmd := range choices[dice.IntN(len(choices))] {
					g.Do(engine.Human, cmd) // out of order, many are refused
				}
				resumed, err := engine.Resume(vault.Game{}, g.Record())
				if err != nil || engine.Digest(resumed.View(engine.Both)) != engine.Digest(g.view()) {
					t.Fatalf("%s came back otherwise: %v", g.Record().Snapshot.State, err)
				}
			}
		}
	})
}

func TestAnImpossibleSnapshotIsRefused(t *testing.T) {
	const start = `"at":"quarters","journal":["quarters","coat","stove","trapdoor"]`
	header := begin(t, "lighthouse", "1", engine.Solo).Header()
	restore := func(fields string) error {
		_, err := vault.Game{}.Restore(header, json.RawMessage("{"+fields+"}"))
		return err
	}
	if err := restore(start + `,"actions":4,"wrongItems":1,"tried":[{"interaction":"unlock-trapdoor","item":"match"}]`); err != nil {
		t.Fatal(err)
	}
	for name, fields := range map[string]string{
		"nothing":                ``,
		"oversized":              start + `,"actions":3` + strings.Repeat(" ", 20_000),
		"an unknown place":       `"at":"moon","journal":["quarters"]`,
		"a place not come to":    `"at":"gallery","journal":["quarters"],"actions":9`,
		"a closed place":         `"at":"cellar","journal":["quarters","cellar"],"actions":9`,
		"a thing not seen":       `"at":"quarters","journal":["quarters","lamp"],"actions":9`,
		"a repeat":               `"at":"quarters","journal":["quarters","coat","coat"],"actions":9`,
		"an empty step":          `"at":"quarters","journal":["quarters",""],"actions":9`,
		"a use without its item": `"at":"quarters","journal":["quarters","trapdoor","unlock-trapdoor"],"actions":9`,
		"an early escape":        start + `,"actions":9,"escaped":true`,
		"too few actions":        start + `,"actions":2`,
		"too many actions":       start + `,"actions":100001`,
		"negative mistakes":      start + `,"actions":9,"wrongAnswers":-1`,
		"a try at a dead lock":   start + `,"actions":9,"wrongAnswers":1`,
		"a relapse from nothing": start + `,"actions":9,"relapses":1`,
		"a stumble from nothing": start + `,"actions":9,"stumbling":true`,
		"a shared clue read out": start + `,"actions":9,"told":["coat"]`,
		"the right item tried":   start + `,"actions":9,"wrongItems":1,"tried":[{"interaction":"unlock-trapdoor","item":"iron-key"}]`,
		"an item never held":     start + `,"actions":9,"wrongItems":1,"tried":[{"interaction":"unlock-trapdoor","item":"oil"}]`,
	} {
		if restore(fields) == nil {
			t.Errorf("%s was restored", name)
		}
	}
}

func TestAnEscapeTakesAtLeastOneAction(t *testing.T) {
	header := begin(t, "night-office", "1", engine.Solo).Header()
	for actions, possible := range map[string]bool{"0": false, "1": true} {
		state := `{"at":"office","journal":["office"],"escaped":true,"actions":` + actions + `}`
		if _, err := (vault.Game{}).Restore(header, json.RawMessage(state)); (err == nil) != possible {
			t.Errorf("%s gave %v", state, err)
		}
	}
}

func TestAnImpossibleHeaderIsRefused(t *testing.T) {
	for name, header := range map[string]engine.Header{
		"an unknown room":     {Level: "attic"},
		"no weights":          {Rules: json.RawMessage(`{}`)},
		"a mistake that pays": {Rules: json.RawMessage(`{"most":{"completion":100},"wrongAnswer":-5}`)},
	} {
		if _, err := engine.Start(vault.Game{}, header); err == nil {
			t.Errorf("%s was dealt", name)
		}
	}
}
