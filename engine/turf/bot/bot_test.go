package bot_test

import (
	"fmt"
	"testing"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/engine/turf/bot"
	"earpiece/engine/turf/playtest"
)

func play(t *testing.T, seed int, fox, owl engine.Player) *turf.View {
	t.Helper()
	result, err := playtest.Run(turf.RulesFor(engine.Normal), turf.Format{Size: turf.Small, Length: turf.Short}, fmt.Sprint(seed), fox, owl)
	if err != nil {
		t.Fatal(err)
	}
	return result.End
}

// docs/turf.md has the figures. This is enough seeds to show a player that has been broken.
func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	const seeds = 100
	for strength := 2; strength <= 3; strength++ {
		wins := 0
		for seed := range seeds {
			players, seat := [2]engine.Player{bot.AtStrength(strength), bot.AtStrength(strength - 1)}, []engine.Seat{turf.Fox, turf.Owl}[seed%2]
			if play(t, seed, players[seed%2], players[1-seed%2]).Winner == seat {
				wins++
			}
		}
		if wins < 62 {
			t.Errorf("strength %d won %d of %d", strength, wins, seeds)
		}
	}
}

func TestPersonalityChangesTalkAlone(t *testing.T) {
	ends, talk := map[string]bool{}, map[string]bool{}
	for _, personality := range []engine.Personality{engine.Professional, engine.Warm, engine.Dry} {
		lines := map[engine.Talk]int{}
		for _, amount := range []engine.Talk{engine.Quiet, engine.Moderate, engine.Chatty} {
			said := ""
			rival := func(view engine.View, brief engine.Brief) (engine.Command, bool) {
				brief.WithHuman, brief.Contract = true, engine.Contract{Personality: personality, Talk: amount}
				cmd, ok := bot.Play(view, brief)
				if said += cmd.Text; cmd.Text != "" {
					lines[amount]++
				}
				return cmd, ok
			}
			ends[engine.Digest(play(t, 1, bot.AtStrength(1), rival))] = true
			talk[said] = true
		}
		if lines[engine.Quiet] > lines[engine.Moderate] || lines[engine.Moderate] >= lines[engine.Chatty] {
			t.Errorf("%s spoke %v times", personality, lines)
		}
	}
	if len(ends) != 1 || len(talk) < 6 {
		t.Errorf("there were %d different matches and %d different conversations", len(ends), len(talk))
	}
}

func TestItPlaysWithinTheCapOnEasy(t *testing.T) {
	for strength := 1; strength <= 3; strength++ {
		s, err := engine.Start(turf.Game{}, engine.Header{Seed: "1", Level: "medium", Difficulty: engine.Easy, Seating: engine.Seating{Mode: engine.Coop, Partner: engine.BuiltIn}})
		mostAttacks := 0
		for err == nil && s.Status().Phase != engine.Over {
			v := s.View(engine.Both).(*turf.View)
			seat := v.Turn
			if seat == turf.Owl {
				mostAttacks = max(mostAttacks, len(v.Now.Battles))
			}
			cmd, _ := bot.AtStrength(strength)(s.View(seat), engine.Brief{Seat: seat})
			_, err = s.Do(map[engine.Seat]engine.Actor{turf.Fox: engine.Human, turf.Owl: engine.BuiltIn}[seat], cmd)
		}
		if limit := turf.RulesFor(engine.Easy).Rival.Attacks; err != nil || mostAttacks != limit {
			t.Errorf("strength %d made up to %d attacks a turn, want %d: %v", strength, mostAttacks, limit, err)
		}
	}
}
