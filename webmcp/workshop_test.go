package webmcp

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/workshop"
	"earpiece/internal/share"
	"earpiece/internal/table"
)

func inDraft(t *testing.T, game string, test func(p *page)) {
	t.Helper()
	onPage(t, func(p *page) {
		p.ok("open_workshop", `{"game":"`+game+`"}`)
		p.ok("create_draft", "")
		test(p)
		p.runner.Do((*table.Table).CloseWorkshop)
	})
}

func (p *page) draft() workshop.Draft {
	return ask(p, func(t *table.Table) workshop.Draft { return *t.Workshop.Draft })
}

func (p *page) stage(operations ...string) answer {
	p.Helper()
	return p.ok("stage_patch", string(marshal(arguments{"operations": operations, "reason": "Because.", "baseVersion": p.draft().Version})))
}

func (p *page) humanAnswers(answer func(*table.Workshop, *workshop.Proposal) error) {
	p.Helper()
	p.must(func(t *table.Table) error { return answer(t.Workshop, t.Workshop.Draft.Proposal) })
}

// cannotApply tries each way that there is to reach the tool.
func (p *page) cannotApply() {
	p.Helper()
	if slices.Contains(p.inScope(), "apply_approved_patch") {
		p.Error("apply_approved_patch is on offer")
	}
	p.refused(workshop.NotApproved, "apply_approved_patch", "")
	p.refused(workshop.NotApproved, "do_steps", `{"steps":["apply_approved_patch"]}`)
	p.refused(workshop.NotApproved, "apply_approved_patch", `{"approved":true}`) // a stray key grants nothing
}

func (p *page) waitWhile(happen func()) answer {
	woken := make(chan answer)
	go func() { woken <- p.ok("wait_for_partner", `{"seconds":55}`) }()
	synctest.Wait()
	happen()
	return <-woken
}

func TestOnlyTheHumansApprovalLetsAPatchBeApplied(t *testing.T) {
	inDraft(t, "turf", func(p *page) {
		staged := p.stage("income.base = 5")
		if p.cannotApply(); staged.NextSteps[0].Tool != "wait_for_partner" || p.draft().Version != 1 {
			p.Errorf("staging gave %s", staged.raw)
		}
		p.ok("run_playtest", `{"runs":5}`)
		before := p.saved()
		woken := p.waitWhile(func() { p.humanAnswers((*table.Workshop).Approve) })
		if woken.Reason != "approved" || !slices.Contains(p.inScope(), "apply_approved_patch") || !maps.Equal(before, p.saved()) {
			p.Errorf("approving saved something, or gave %s", woken.raw)
		}
		p.reload().cannotApply()
		applied := p.follow(woken.NextSteps[0])
		if p.cannotApply(); fieldOf[int](applied, "version") != 2 || fieldOf[map[string]any](applied, "evidence")["runs"] != 5.0 || p.reload().draft().Version != 2 {
			p.Errorf("applying gave %s", applied.raw)
		}
	})
}

func TestAnApprovalExpiresInTwoMinutes(t *testing.T) {
	inDraft(t, "turf", func(p *page) {
		p.stage("income.base = 5")
		p.humanAnswers((*table.Workshop).Approve)
		if time.Sleep(2*time.Minute - time.Second); !slices.Contains(p.inScope(), "apply_approved_patch") {
			p.Error("it has expired early")
		}
		time.Sleep(2 * time.Second)
		if p.cannotApply(); p.ok("wait_for_partner", "").Reason != "expired" {
			p.Error("the agent is not told")
		}
	})
}

func TestAnAgentCannotCarryAnApprovalElsewhere(t *testing.T) {
	for name, steps := range map[string][]string{
		"another proposal": {`stage_patch {"operations":["income.base = 20"],"reason":"Swap.","baseVersion":1}`},
		"closing":          {"close_workshop", "open_workshop"},
		"another draft":    {"create_draft", `open_workshop {"draftId":"draft-1"}`},
	} {
		inDraft(t, "turf", func(p *page) {
			p.stage("income.base = 5")
			p.humanAnswers((*table.Workshop).Approve)
			a := p.ok("do_steps", "{"+stepsOf(append(steps, "apply_approved_patch")...)+"}")
			if p.cannotApply(); a.Done != len(steps) || p.draft().Version != 1 {
				p.Errorf("after %s: %s", name, a.raw)
			}
		})
	}
}

func TestAWaitTellsWhatTheHumanDidInTheWorkshop(t *testing.T) {
	inDraft(t, "turf", func(p *page) {
		for _, c := range []struct {
			reason, words string
			happen        func()
		}{
			{"rejected", "rejected", func() { p.humanAnswers((*table.Workshop).Reject) }},
			{"adopted", "income.base: 3 -> 5", func() { p.humanAnswers((*table.Workshop).Adopt) }},
			{"undone", "dropped your proposal", func() { p.must(func(t *table.Table) error { return t.Workshop.Undo() }) }},
			{"edited", "victory.share: 70 -> 80", func() { p.must(func(t *table.Table) error { return t.Workshop.Edit("victory.share", "80") }) }},
			{"phase", "A run has been opened", func() { p.must(func(t *table.Table) error { return t.PlayDraft(table.Setup{}) }) }},
		} {
			p.stage("income.base += 2")
			if a := p.waitWhile(c.happen); a.Reason != c.reason || !strings.Contains(a.Message, c.words) {
				p.Errorf("want %s, got %s", c.reason, a.raw)
			}
		}
	})
}

func TestEveryValueCanBeInspectedAndNoDraftIsReplaced(t *testing.T) {
	onPage(t, func(p *page) {
		p.refused(engine.WrongPhase, "inspect_ruleset", "")
		a := p.ok("open_workshop", "")
		p.refused(workshop.NoDraft, "stage_patch", `{"operations":["run.floors = 8"],"reason":"More.","baseVersion":1}`)
		p.must(func(t *table.Table) error { return t.Workshop.Edit("run.floors", "8") })
		for _, group := range fieldOf[[]string](a, "groups") {
			if values := p.ok("inspect_ruleset", `{"group":"`+group+`"}`); values.Omitted != "" || a.Phase != engine.Workshop {
				p.Errorf("%s gave %s", group, values.raw)
			}
		}
		fresh := p.ok("create_draft", `{"base":"hard"}`)
		if len(p.inScope()) > 30 || fieldOf[string](fresh, "draftId") != "draft-2" || fieldOf[[]string](p.ok("inspect_ruleset", ""), "changedFromBase") != nil {
			p.Errorf("a second draft gave %s", fresh.raw)
		}
		p = p.reload()
		if a := p.ok("open_workshop", `{"draftId":"Draft 1"}`); !slices.Equal(fieldOf[[]string](a, "changedFromBase"), []string{"run.floors: 5 -> 8"}) {
			p.Errorf("the first draft is %s", a.raw)
		}
		p.ok("stage_patch", `{"operations":[{"op":"replace","path":"floors.2.wing","value":false}],"reason":"As an object.","baseVersion":"2"}`)
	})
}

func TestALongPlaytestReturnsProgressAndHowToGetTheRest(t *testing.T) {
	var whole string
	inDraft(t, "turf", func(p *page) {
		p.stage("combat.attackDice = 2")
		whole = string(marshal(fieldOf[any](p.ok("run_playtest", `{"runs":12,"seed":"x"}`), "reports")))
	})
	inDraft(t, "turf", func(p *page) {
		p.runner.Yield = func() { time.Sleep(time.Second) } // after each run
		p.stage("combat.attackDice = 2")
		a := p.ok("run_playtest", `{"runs":12,"seed":"x"}`)
		if played := fieldOf[int](a, "played"); fieldOf[string](a, "status") != "running" || played < 1 || played > 11 {
			p.Fatalf("after 15 seconds: %s", a.raw)
		}
		p.runner.Do(func(t *table.Table) { t.Workshop.CancelPlaytest() })
		time.Sleep(time.Minute)
		if played := ask(p, func(t *table.Table) int { return t.Workshop.Playtest.Trial.Played() }); played > fieldOf[int](a, "played")+1 {
			p.Errorf("cancelled, it went on to %d", played)
		}
		a = p.follow(a.NextSteps[0])
		if fieldOf[string](a, "status") != "done" || string(marshal(fieldOf[any](a, "reports"))) != whole || !strings.Contains(whole, "Proposed") {
			p.Errorf("the rest is %s, want %s", a.raw, whole)
		}
		p.refused(engine.BadArgument, "run_playtest", `{"runs":2001}`)
	})
}

func TestAnApprovalDuringAPlaytestIsTheNewsAndThePlaytestGoesOn(t *testing.T) {
	inDraft(t, "turf", func(p *page) {
		p.runner.Yield = func() { time.Sleep(time.Second) }
		p.stage("combat.attackDice = 2")
		p.ok("run_playtest", `{"runs":12}`)
		p.humanAnswers((*table.Workshop).Approve)
		a := p.ok("run_playtest", `{"runs":12}`)
		if !strings.Contains(a.Message, "has approved") || a.NextSteps[0].Tool != "apply_approved_patch" {
			p.Fatalf("it gave %s", a.raw)
		}
		if a = p.follow(p.follow(a.NextSteps[0]).NextSteps[0]); fieldOf[string](a, "status") != "done" || len(fieldOf[[]any](a, "reports")) != 2 {
			p.Errorf("the rest is %s", a.raw)
		}
	})
}

func TestARunUnderChangedRulesIsMarkedCarriesThemAndBanksNothing(t *testing.T) {
	inDraft(t, "heist", func(p *page) {
		p.must(func(t *table.Table) error { return t.Workshop.Edit("handler.door.cost", "9") })
		p.refused(workshop.InvalidRuleset, "start_new_run", `{"draft":true}`)
		p.refused(workshop.InvalidRuleset, "run_playtest", "")
		p.stage("handler.door.cost = 1", "run.floors = 1", "floors.1.guards = 0", "floors.1.cameras = 0")
		p.humanAnswers((*table.Workshop).Adopt)
		rules := p.draft().Rules
		a := p.ok("start_new_run", `{"draft":true,"mode":"agent","seed":1}`)
		if !fieldOf[bool](a, "customRules") || len(p.view().Rules.Floors) != 1 {
			p.Fatalf("it began %s", a.raw)
		}
		for a.Phase != engine.Over {
			a = p.follow(a.NextSteps[0])
		}
		p.runner.Do(func(t *table.Table) {
			shared, err := share.ReadLink(share.Fragment(t.Session().Record()))
			if profile := t.Store.Profile; a.Outcome != "won" || profile.Intel+profile.Won+t.View(engine.Agent).(*heist.View).Status().Banked != 0 ||
				err != nil || !shared.Header.Custom || !engine.SameRules(shared.Header.Rules, rules) {
				p.Errorf("it ended %s with the profile %+v: %v", a.raw, profile, err)
			}
		})
	})
}

// run_playtest has no untrustedContentHint.
func TestAPlaytestThatIsCutShortTellsNoDraftsName(t *testing.T) {
	inDraft(t, "turf", func(p *page) {
		p.runner.Yield = func() { time.Sleep(time.Second) }
		answered := make(chan answer)
		go func() { answered <- p.ok("run_playtest", "") }()
		synctest.Wait()
		p.must(func(t *table.Table) error { return t.CreateDraft("turf", engine.Easy, "Typed words") })
		if a := <-answered; strings.Contains(string(a.raw), "Typed words") || !strings.Contains(a.Message, "stopped the playtest") {
			p.Errorf("it gave %s", a.raw)
		}
		time.Sleep(time.Minute) // for the playtest's goroutine to notice
	})
}
