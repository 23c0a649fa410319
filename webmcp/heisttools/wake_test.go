package heisttools_test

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
	"earpiece/internal/dev/tooltest"
)

func TestWhatTheHumanDoesWakesTheAgent(t *testing.T) {
	for reason, cmd := range map[string]engine.Command{
		"message": {Verb: engine.Say, Text: "Hello?"},
		"request": {Verb: engine.Ask, Then: &engine.Command{Verb: heist.CutPower}},
		"seats":   {Verb: engine.SetMode, Option: string(engine.Solo)},
		"rewind":  {Verb: heist.Rewind},
		"order":   {Verb: heist.Disarm, Target: "order-1"},
	} {
		tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
			p.WithoutDuties(engine.Requests).OK("set_order", `{"when":"signal","step":"cut_power"}`)
			answered := p.Listen(p.Context(), "")
			p.Human(cmd)
			if a := <-answered; a.Reason != reason || a.Through != p.Revision() {
				p.Errorf("want %s: %s", reason, a.Raw)
			}
		})
	}
}

func TestWhatComesUpInPlayWakesTheHandler(t *testing.T) {
	awaited := map[string]func(*heist.View, tooltest.Answer) bool{
		"maglock": func(v *heist.View, a tooltest.Answer) bool {
			return slices.ContainsFunc(a.Options, func(option string) bool {
				return strings.HasPrefix(option, "cycle_door") && strings.Contains(option, "costs")
			})
		},
		"guarded_room": func(v *heist.View, a tooltest.Answer) bool { return len(v.Watchers)+len(v.Marks) > 0 },
		"threat":       func(v *heist.View, a tooltest.Answer) bool { return len(v.Watchers) > 0 },
		"held_up": func(v *heist.View, a tooltest.Answer) bool {
			return a.NextSteps[0].Tool != "wait_for_partner"
		},
		"progress": func(v *heist.View, a tooltest.Answer) bool { return v.Tally.Cores > 0 },
		"serial":   func(v *heist.View, a tooltest.Answer) bool { return strings.Contains(a.Raw, "verdict") },
		"phase":    func(v *heist.View, a tooltest.Answer) bool { return tooltest.Offers(a, "choose_implant") },
	}
	tooltest.OnPage(t, func(p *tooltest.Page) {
		defer func() {
			if p.Failed() {
				p.Log("never met: ", slices.Sorted(maps.Keys(awaited)))
			}
		}()
		p.FirstSeed("the last of the reasons", func(p *tooltest.Page, seed string) bool {
			return p.Start(seed, engine.Coop).WithoutRoutine().PlayUntil(func(a tooltest.Answer) bool {
				if isApt := awaited[a.Reason]; isApt != nil && isApt(p.View(), a) {
					delete(awaited, a.Reason)
				}
				return len(awaited) == 0
			})
		})
	})
}

func TestAnAgentWithTheMoveIsNotKeptWaiting(t *testing.T) {
	for _, mode := range []engine.Mode{engine.AgentOnly, engine.Swap} {
		tooltest.InRun(t, mode, func(p *tooltest.Page) {
			if a := p.OK("wait_for_partner", ""); a.Reason != "your_move" {
				p.Errorf("in %s: %s", mode, a.Raw)
			}
		})
	}
}

func TestQuietWalkingWakesNobody(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.FirstSeed("a first turn with nothing in sight", func(p *tooltest.Page, seed string) bool {
			p.Start(seed, engine.Coop).WithoutDuties(heist.ScanDuty)
			answered, from := p.Listen(p.Context(), ""), p.View().Operative
			for p.View().Turn == 1 {
				p.HumanMoves()
			}
			synctest.Wait()
			v := p.View()
			quiet := len(v.Watchers) == 0 &&
				!strings.ContainsRune(strings.Join(v.Map.Rows(), ""), rune(heist.Maglock)) && v.Operative != from
			if a := <-answered; quiet && a.Reason != "timeout" {
				p.Errorf("seed %s: %s", seed, a.Raw)
			}
			return quiet
		})
	})
}

func TestCuesComeAtTheRateOfTalk(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		cues := func(talk engine.Talk, seed string) (cues []string) {
			fresh := p.Reload().Agree(engine.Contract{Personality: engine.Dry, Talk: talk}).Start(seed,
				engine.AgentOnly)
			fresh.PlayUntil(func(a tooltest.Answer) bool {
				if a.Cue != "" {
					cues = append(cues, a.Cue)
				}
				return a.Floor > 2
			})
			return cues
		}
		p.FirstSeed("a big moment and a small one", func(_ *tooltest.Page, seed string) bool {
			quiet := cues(engine.Quiet, seed)
			moderate := cues(engine.Moderate, seed)
			chatty := cues(engine.Chatty, seed)
			if len(quiet) > 0 || len(moderate) > len(chatty) ||
				len(chatty) > 0 && !strings.HasSuffix(chatty[0], "one dry line, then go on playing.") {
				p.Errorf("quiet %q, moderate %q, chatty %q", quiet, moderate, chatty)
			}
			return len(moderate) > 0 && len(chatty) > len(moderate)
		})
	})
}

func TestPersonalityChangesNoOutcome(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		endings := map[string]bool{}
		for _, contract := range []engine.Contract{{Personality: engine.Professional, Talk: engine.Quiet},
			{Personality: engine.Warm, Talk: engine.Chatty}, {Personality: engine.Dry, Talk: engine.Moderate}} {
			fresh := p.Reload().Agree(contract)
			outcome, err := scripted.Play(fresh.Script, "1", 2)
			endings[fmt.Sprint(outcome, err, fresh.Revision(), fresh.OK("get_situation", "").StateHash)] = true
		}
		if len(endings) != 1 {
			p.Errorf("one seed ended in several ways: %v", endings)
		}
	})
}
