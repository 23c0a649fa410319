package heisttools_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

func waitSince(p *tooltest.Page, since int) tooltest.Answer {
	p.Helper()
	return p.OK("wait_for_partner", fmt.Sprintf(`{"seconds":0,"since":%d}`, since))
}

// stoppedByAGuard is a page on which a guard has just cut a walk short, and no wait has told of it.
func stoppedByAGuard(p *tooltest.Page) *tooltest.Page {
	return p.FirstSeed("a walk that a guard stops", func(p *tooltest.Page, seed string) bool {
		_, goal := bot.Destination(p.Start(seed, engine.Coop).View())
		p.Click(goal)
		p.FinishWalk()
		halt := p.Intent().Halt
		return halt != nil && p.View().Guard(halt.Subject) != nil && p.View().Safe() && p.Revision() > 0
	})
}

func TestATroubleWakesOnceAndOutlivesALostResult(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = stoppedByAGuard(p)
		guard := p.Intent().Halt.Subject
		aborted, abort := context.WithCancel(p.Context())
		abort()
		p.CallWith(aborted, "wait_for_partner", `{"since":0}`)
		p.Server.CallByHand(p.Context(), "wait_for_partner", []byte(`{"since":0,"seconds":0}`))
		for _, when := range []string{"after an aborted wait and one by hand", "after a dropped result"} {
			if a := waitSince(p, 0); a.Reason != "stopped" || !strings.Contains(a.Message, guard) {
				p.Fatalf("%s: %s", when, a.Raw)
			}
		}
		for _, args := range []string{`{"since":0}`, "{}"} {
			began := time.Now()
			a := p.OK("wait_for_partner", args)
			if a.Reason != "timeout" || time.Since(began) == 0 || !strings.Contains(a.Message, guard) {
				p.Errorf("it should be told only as the wait runs out: %s", a.Raw)
			}
		}
	})
}

func TestAWakeThatArrivedIsNotRepeated(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = stoppedByAGuard(p)
		if a := waitSince(p, waitSince(p, 0).Through); a.Reason != "timeout" {
			p.Error(a.Raw)
		}
	})
}

func TestATroubleKeepsItsStepWhereTheHumansWordsOverflow(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = stoppedByAGuard(p)
		for range 3 {
			p.HumanSays(strings.Repeat("w", engine.MaxSpeech))
		}
		heard, told := 0, false
		for a := waitSince(p, 0); a.Reason != "timeout"; a = waitSince(p, a.Through) {
			heard += len(a.Radio)
			told = told || a.Reason == "stopped"
		}
		if heard != 3 || !told {
			p.Errorf("it heard %d lines, and being told of the halt is %t", heard, told)
		}
	})
}

func TestALateAgentIsToldOnlyWhatStillHolds(t *testing.T) {
	refused := 0
	for _, seed := range []string{"player-42", "1", "2", "3"} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			a := p.Start(seed, engine.Coop).OK("get_situation", "")
			for v := p.View(); v.Floor < 3 && v.Phase != engine.Over && !v.AwaitingRewind; v = p.View() {
				p.HumanMoves()
				if p.View().Tally.Turns == v.Tally.Turns || v.Tally.Turns%5 != 4 {
					continue
				}
				next := a.NextSteps[0]
				if next.Tool == "wait_for_partner" {
					next.Args["seconds"] = 0
				}
				a = p.Call(next.Tool, tooltest.JSON(next.Args))
				checkStillHolds(p, a)
				if a.Code == "stale_revision" {
					refused++
					if strings.Contains(tooltest.JSON(a.NextSteps), "expectedRevision") {
						p.Errorf("it advises another call that must come too late: %s", a.Raw)
					}
				}
			}
		})
	}
	if refused == 0 {
		t.Error("no call came too late")
	}
}

func checkStillHolds(p *tooltest.Page, a tooltest.Answer) {
	v := p.View()
	if a.Reason == "" || v.Phase == engine.Over {
		return
	}
	if a.More || a.Reason == "threat" && v.Safe() && !v.Hunted() && v.EscapeFor == 0 {
		p.Errorf("it pages, or wakes for what is past: %s", a.Raw)
	}
	for _, text := range a.Events {
		w, g := v.Watcher(subjectIn(text)), v.Guard(subjectIn(text))
		hasMoved := strings.Contains(text, ", facing ") && (w == nil || !strings.Contains(text, w.At.String()))
		gaveUp := strings.HasSuffix(text, " is hunting.") && (g == nil || g.Mood != heist.Hunting)
		if hasMoved || gaveUp || strings.HasPrefix(text, "Ping at") {
			p.Errorf("%q tells nothing now: %s", text, a.Raw)
		}
	}
	cleared := slices.IndexFunc(a.Events, func(text string) bool { return strings.Contains(text, " is cleared in") })
	if cleared > 0 {
		p.Errorf("it tells of a floor that is over: %s", a.Raw)
	}
}

func TestAWaitSaysWhatTheHumanIsDoing(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		expect := func(want table.Conduct) {
			p.Helper()
			if a := waitSince(p, p.Revision()); a.Intent.Doing != want {
				p.Errorf("want %s: %s", want, a.Raw)
			}
		}
		expect(table.Pondering)
		p.HumanMoves()
		p.HumanMoves()
		expect(table.Walking)
		time.Sleep(5 * time.Second)
		expect(table.Pondering)
		p.Runner.Do(func(t *table.Table) { t.SetTyping(true) })
		expect(table.Typing)
		p.Runner.Do(func(t *table.Table) { t.SetTyping(false) })
		p.HumanSays("Which way?")
		expect(table.Waiting)
		p.OK("say", `{"text":"East."}`)
		expect(table.Pondering)
	})
}

func TestALineAboutAnEarlierTurnIsMarkedOld(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		age := func() int {
			entries := tooltest.Ask(p, func(t *table.Table) []engine.Entry { return t.Session().Record().Entries })
			return entries[len(entries)-1].Command.Amount
		}
		p.OK("get_situation", "")
		p.Human(engine.Command{Verb: heist.EndTurn})
		p.Human(engine.Command{Verb: heist.EndTurn})
		line := `{"text":"Go here.",` + p.Here() + `}`
		if a := p.OK("say", line); age() != 2 || !strings.Contains(a.Message, "2 turns old and with no mark") {
			p.Errorf("it is %d turns old: %s", age(), a.Raw)
		}
		if a := p.OK("say", line); age() != 0 || !strings.Contains(a.Message, "marked") {
			p.Errorf("the next is %d turns old: %s", age(), a.Raw)
		}
	})
}

func TestKeepingACameraBlindIsUnderstoodInManyWordings(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = p.FirstSeed("a camera in sight", func(p *tooltest.Page, seed string) bool {
			p.Start(seed, engine.Coop).Follow(p.OK("get_situation", "").NextSteps[0])
			return len(p.View().Cameras) > 0 && p.View().RoomAt(p.View().Cameras[0].At) != nil
		})
		camera := p.View().Cameras[0]
		room := p.View().RoomAt(camera.At)
		fill := strings.NewReplacer("ID", room.ID, "NAME", room.Name(), "CAM", camera.ID, "TILE", camera.At.String())
		for _, when := range []string{
			"while in ID", "While in the NAME", "while_in:ID", "while inside ID", "while the operative is in the NAME",
			"while", "while in the room", "until out", "until I am out", "until I'm out.", "until they are out of ID",
			"until the operative leaves the NAME", "until the human has left the room", "until exit ID", "till out",
			"as long as they are in ID", "during ID", "until past CAM", "while in TILE",
		} {
			a := p.OK("set_order", keepBlind(fill.Replace(when), camera.ID))
			order := p.View().Orders[0]
			if order.When != heist.WhileIn || order.Room != room.ID || !strings.Contains(a.Message, "bandwidth back") {
				p.Errorf("%q armed %+v: %s", when, order, a.Raw)
			}
			p.OK("set_order", `{"cancel":true,"when":"until out"}`)
		}
		for _, when := range []string{"until hunted", "until I enter ID", "while in narnia"} {
			a := p.Refused(engine.UnknownTarget, "set_order", keepBlind(fill.Replace(when), camera.ID))
			if !strings.Contains(a.Message, room.ID) {
				p.Errorf("%q is refused with no room to name: %s", when, a.Raw)
			}
		}
		a := p.Refused(engine.UnknownTarget, "set_order", keepBlind("until out", "cam-99"))
		if !strings.Contains(a.Message, "camera") {
			p.Errorf("it does not blame the camera: %s", a.Raw)
		}
	})
}

func TestALineIsSaidEvenIfWhatItPointsAtHasGone(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		before := p.Revision()
		a := p.OK("say", `{"text":"Mind that one.","target":"guard-9"}`)
		if !strings.Contains(a.Message, "no mark") || p.Revision() != before+1 {
			p.Error(a.Raw)
		}
	})
}

func TestAnActionsResultSaysThatTheHumanHasSpoken(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		p.HumanSays("Can I knock him out?")
		if a := p.OK("ping_scan", "{"+p.Here()+"}"); !strings.Contains(a.Hint, "has said something") {
			p.Error(a.Raw)
		}
		p.OK("wait_for_partner", "")
		if a := p.OK("ping_scan", "{"+p.Here()+"}"); a.Hint != "" {
			p.Errorf("once it has been told: %s", a.Raw)
		}
	})
}
