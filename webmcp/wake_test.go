package webmcp

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/scripted"
	"earpiece/internal/table"
)

func TestWhatTheHumanDoesWakesTheAgent(t *testing.T) {
	for reason, cmd := range map[string]engine.Command{
		"message": {Verb: engine.Say, Text: "Hello?"},
		"request": {Verb: engine.Ask, Then: &engine.Command{Verb: heist.CutPower}},
		"seats":   {Verb: engine.SetMode, Option: string(engine.Solo)},
		"rewind":  {Verb: heist.Rewind},
		"order":   {Verb: heist.Signal},
	} {
		inRun(t, engine.Coop, func(p *page) {
			p.ok("set_order", `{"when":"signal","step":"cut_power"}`)
			answered := p.listen(p.Context(), "")
			p.human(cmd)
			if a := <-answered; a.Reason != reason || a.Through != p.revision() {
				p.Errorf("want %s: %s", reason, a.raw)
			}
		})
	}
}

func TestWhatComesUpInPlayWakesTheHandler(t *testing.T) {
	awaited := map[string]func(*heist.View, answer) bool{
		"maglock": func(v *heist.View, a answer) bool {
			return slices.ContainsFunc(a.Options, func(option string) bool {
				return strings.HasPrefix(option, "cycle_door") && strings.Contains(option, "costs")
			})
		},
		"guarded_room": func(v *heist.View, a answer) bool { return len(v.Watchers)+len(v.Marks) > 0 },
		"threat":       func(v *heist.View, a answer) bool { return len(v.Watchers) > 0 },
		"held_up":      func(v *heist.View, a answer) bool { return a.NextSteps[0].Tool != "wait_for_partner" },
		"progress":     func(v *heist.View, a answer) bool { return v.Tally.Cores > 0 },
		"serial":       func(v *heist.View, a answer) bool { return strings.Contains(a.raw, "verdict") },
		"phase":        func(v *heist.View, a answer) bool { return offers(a, "choose_implant") },
	}
	onPage(t, func(p *page) {
		defer func() {
			if p.Failed() {
				p.Log("never met: ", slices.Sorted(maps.Keys(awaited)))
			}
		}()
		p.firstSeed("the last of the reasons", func(p *page, seed string) bool {
			return p.start(seed, engine.Coop).playUntil(func(a answer) bool {
				if isApt := awaited[a.Reason]; isApt != nil && isApt(p.view(), a) {
					delete(awaited, a.Reason)
				}
				return len(awaited) == 0
			})
		})
	})
}

func TestAnAgentWithTheMoveIsNotKeptWaiting(t *testing.T) {
	for _, mode := range []engine.Mode{engine.AgentOnly, engine.Swap} {
		inRun(t, mode, func(p *page) {
			if a := p.ok("wait_for_partner", ""); a.Reason != "your_move" {
				p.Errorf("in %s: %s", mode, a.raw)
			}
		})
	}
}

func TestQuietWalkingWakesNobody(t *testing.T) {
	onPage(t, func(p *page) {
		p.firstSeed("a first turn with nothing in sight", func(p *page, seed string) bool {
			answered, from := p.start(seed, engine.Coop).listen(p.Context(), ""), p.view().Operative
			for p.view().Turn == 1 {
				p.humanMoves()
			}
			synctest.Wait()
			v := p.view()
			quiet := len(v.Watchers) == 0 && !strings.ContainsRune(strings.Join(v.Map.Rows(), ""), rune(heist.Maglock)) && v.Operative != from
			if a := <-answered; quiet && a.Reason != "timeout" {
				p.Errorf("seed %s: %s", seed, a.raw)
			}
			return quiet
		})
	})
}

func (p *page) agree(contract engine.Contract) *page {
	p.runner.Do(func(t *table.Table) { t.Store.Profile.Contract = contract })
	return p
}

func TestCuesComeAtTheRateOfTalk(t *testing.T) {
	onPage(t, func(p *page) {
		cues := func(talk engine.Talk, seed string) (cues []string) {
			fresh := p.reload().agree(engine.Contract{Personality: engine.Dry, Talk: talk}).start(seed, engine.AgentOnly)
			fresh.playUntil(func(a answer) bool {
				if a.Cue != "" {
					cues = append(cues, a.Cue)
				}
				return a.Floor > 2
			})
			return cues
		}
		p.firstSeed("a big moment and a small one", func(_ *page, seed string) bool {
			quiet, moderate, chatty := cues(engine.Quiet, seed), cues(engine.Moderate, seed), cues(engine.Chatty, seed)
			if len(quiet) > 0 || len(moderate) > len(chatty) || len(chatty) > 0 && !strings.HasSuffix(chatty[0], "one dry line, then go on playing.") {
				p.Errorf("quiet %q, moderate %q, chatty %q", quiet, moderate, chatty)
			}
			return len(moderate) > 0 && len(chatty) > len(moderate)
		})
	})
}

func TestPersonalityChangesNoOutcome(t *testing.T) {
	onPage(t, func(p *page) {
		endings := map[string]bool{}
		for _, contract := range []engine.Contract{{Personality: engine.Professional, Talk: engine.Quiet}, {Personality: engine.Warm, Talk: engine.Chatty}, {Personality: engine.Dry, Talk: engine.Moderate}} {
			fresh := p.reload().agree(contract)
			outcome, err := scripted.Play(fresh.script, "1", 2)
			endings[fmt.Sprint(outcome, err, fresh.revision(), fresh.ok("get_situation", "").StateHash)] = true
		}
		if len(endings) != 1 {
			p.Errorf("one seed ended in several ways: %v", endings)
		}
	})
}
