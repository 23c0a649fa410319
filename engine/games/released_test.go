package games_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
)

// grown is Heist as a later release might have it, with one more value in its built-in rules.
type grown struct{ heist.Game }

func (g grown) Info() engine.Info {
	info := g.Game.Info()
	info.ReleasedRules = map[engine.Difficulty][]string{}
	for _, difficulty := range engine.Difficulties() {
		info.ReleasedRules[difficulty] = []string{engine.RulesDigest(g.Game.Rules(difficulty))}
	}
	return info
}

func (g grown) Rules(difficulty engine.Difficulty) json.RawMessage {
	return bytes.Replace(g.Game.Rules(difficulty), []byte("{"), []byte(`{"newRule":1,`), 1)
}

func TestOnlyReleasedRulesStayBuiltInOnceTheRulesGrow(t *testing.T) {
	for _, difficulty := range engine.Difficulties() {
		for _, rulesOf := range engine.Difficulties() {
			run, err := engine.Start(heist.Game{}, engine.Header{Difficulty: difficulty, Rules: heist.Game{}.Rules(rulesOf)})
			if err != nil {
				t.Fatal(err)
			}
			custom := engine.NewReplay(grown{}, run.Record()).Result().CustomRules
			if custom != (rulesOf != difficulty) {
				t.Errorf("a run on %s under the rules of %s: custom is %v", difficulty, rulesOf, custom)
			}
		}
	}
}
