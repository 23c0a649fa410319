package workshoptools_test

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
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/share"
	"earpiece/internal/table"
	"earpiece/webmcp"
)

func inDraft(t *testing.T, game string, test func(p *tooltest.Page)) {
	t.Helper()
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("open_workshop", `{"game":"`+game+`"}`)
		p.OK("create_draft", "")
		test(p)
		p.Runner.Do((*table.Table).CloseWorkshop)
	})
}

func draftOf(p *tooltest.Page) workshop.Draft {
	return tooltest.Ask(p, func(t *table.Table) workshop.Draft { return *t.Workshop.Draft })
}

func stagePatch(p *tooltest.Page, operations ...string) tooltest.Answer {
	p.Helper()
	return p.OK("stage_patch", tooltest.JSON(webmcp.Arguments{"operations": operations, "reason": "Because.",
		"baseVersion": draftOf(p).Version}))
}

func humanAnswers(p *tooltest.Page, answer func(*table.Workshop, *workshop.Proposal) error) {
	p.Helper()
	p.Must(func(t *table.Table) error { return answer(t.Workshop, t.Workshop.Draft.Proposal) })
}

// cannotApply tries each way that there is to reach the tool.
func cannotApply(p *tooltest.Page) {
	p.Helper()
	if slices.Contains(p.InScope(), "apply_approved_patch") {
		p.Error("apply_approved_patch is on offer")
	}
	p.Refused(workshop.NotApproved, "apply_approved_patch", "")
	p.Refused(workshop.NotApproved, "do_steps", `{"steps":["apply_approved_patch"]}`)
	p.Refused(workshop.NotApproved, "apply_approved_patch", `{"approved":true}`) // a stray key grants nothing
}

func waitWhile(p *tooltest.Page, happen func()) tooltest.Answer {
	woken := make(chan tooltest.Answer)
	go func() { woken <- p.OK("wait_for_partner", `{"seconds":55}`) }()
	synctest.Wait()
	happen()
	return <-woken
}

func TestOnlyTheHumansApprovalLetsAPatchBeApplied(t *testing.T) {
	inDraft(t, "turf", func(p *tooltest.Page) {
		staged := stagePatch(p, "income.base = 5")
		cannotApply(p)
		if staged.NextSteps[0].Tool != "wait_for_partner" || draftOf(p).Version != 1 {
			p.Errorf("staging gave %s", staged.Raw)
		}
		p.OK("run_playtest", `{"runs":5}`)
		before := p.Saved()
		woken := waitWhile(p, func() { humanAnswers(p, (*table.Workshop).Approve) })
		if woken.Reason != "approved" || !slices.Contains(p.InScope(), "apply_approved_patch") ||
			!maps.Equal(before, p.Saved()) {
			p.Errorf("approving saved something, or gave %s", woken.Raw)
		}
		cannotApply(p.Reload())
		applied := p.Follow(woken.NextSteps[0])
		cannotApply(p)
		if tooltest.FieldOf[int](applied, "version") != 2 ||
			tooltest.FieldOf[map[string]any](applied, "evidence")["runs"] != 5.0 || draftOf(p.Reload()).Version != 2 {
			p.Errorf("applying gave %s", applied.Raw)
		}
	})
}

func TestAnApprovalExpiresInTwoMinutes(t *testing.T) {
	inDraft(t, "turf", func(p *tooltest.Page) {
		stagePatch(p, "income.base = 5")
		humanAnswers(p, (*table.Workshop).Approve)
		time.Sleep(2*time.Minute - time.Second)
		if !slices.Contains(p.InScope(), "apply_approved_patch") {
			p.Error("it has expired early")
		}
		time.Sleep(2 * time.Second)
		cannotApply(p)
		if p.OK("wait_for_partner", "").Reason != "expired" {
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
		inDraft(t, "turf", func(p *tooltest.Page) {
			stagePatch(p, "income.base = 5")
			humanAnswers(p, (*table.Workshop).Approve)
			a := p.OK("do_steps", "{"+tooltest.StepsOf(append(steps, "apply_approved_patch")...)+"}")
			cannotApply(p)
			if a.Done != len(steps) || draftOf(p).Version != 1 {
				p.Errorf("after %s: %s", name, a.Raw)
			}
		})
	}
}

func TestAWaitTellsWhatTheHumanDidInTheWorkshop(t *testing.T) {
	inDraft(t, "turf", func(p *tooltest.Page) {
		for _, c := range []struct {
			reason, words string
			happen        func()
		}{
			{"rejected", "rejected", func() { humanAnswers(p, (*table.Workshop).Reject) }},
			{"adopted", "income.base: 3 -> 5", func() { humanAnswers(p, (*table.Workshop).Adopt) }},
			{"undone", "dropped your proposal",
				func() { p.Must(func(t *table.Table) error { return t.Workshop.Undo() }) }},
			{"edited", "victory.share: 70 -> 80",
				func() { p.Must(func(t *table.Table) error { return t.Workshop.Edit("victory.share", "80") }) }},
			{"phase", "A run has been opened",
				func() { p.Must(func(t *table.Table) error { return t.PlayDraft(table.Setup{}) }) }},
		} {
			stagePatch(p, "income.base += 2")
			if a := waitWhile(p, c.happen); a.Reason != c.reason || !strings.Contains(a.Message, c.words) {
				p.Errorf("want %s, got %s", c.reason, a.Raw)
			}
		}
	})
}

func TestEveryValueCanBeInspectedAndNoDraftIsReplaced(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.Refused(engine.WrongPhase, "inspect_ruleset", "")
		a := p.OK("open_workshop", "")
		p.Refused(workshop.NoDraft, "stage_patch", `{"operations":["run.floors = 8"],"reason":"More.","baseVersion":1}`)
		p.Must(func(t *table.Table) error { return t.Workshop.Edit("run.floors", "8") })
		for _, group := range tooltest.FieldOf[[]string](a, "groups") {
			if values := p.OK("inspect_ruleset", `{"group":"`+group+`"}`); values.Omitted != "" ||
				a.Phase != engine.Workshop {
				p.Errorf("%s gave %s", group, values.Raw)
			}
		}
		fresh := p.OK("create_draft", `{"base":"hard"}`)
		if len(p.InScope()) > 30 || tooltest.FieldOf[string](fresh, "draftId") != "draft-2" ||
			tooltest.FieldOf[[]string](p.OK("inspect_ruleset", ""), "changedFromBase") != nil {
			p.Errorf("a second draft gave %s", fresh.Raw)
		}
		p = p.Reload()
		if a := p.OK("open_workshop", `{"draftId":"Draft 1"}`); !slices.Equal(tooltest.FieldOf[[]string](a,
			"changedFromBase"), []string{"run.floors: 5 -> 8"}) {
			p.Errorf("the first draft is %s", a.Raw)
		}
		p.OK("stage_patch", `{"operations":[{"op":"replace","path":"floors.2.wing","value":false}],"reason":"As an object.","baseVersion":"2"}`)
	})
}

func TestALongPlaytestReturnsProgressAndHowToGetTheRest(t *testing.T) {
	var whole string
	inDraft(t, "turf", func(p *tooltest.Page) {
		stagePatch(p, "combat.attackDice = 2")
		whole = tooltest.JSON(tooltest.FieldOf[any](p.OK("run_playtest", `{"runs":12,"seed":"x"}`), "reports"))
	})
	inDraft(t, "turf", func(p *tooltest.Page) {
		p.Runner.AfterRun = func() { time.Sleep(time.Second) } // after each run
		stagePatch(p, "combat.attackDice = 2")
		a := p.OK("run_playtest", `{"runs":12,"seed":"x"}`)
		if played := tooltest.FieldOf[int](a, "played"); tooltest.FieldOf[string](a, "status") != "running" ||
			played < 1 || played > 11 {
			p.Fatalf("after 15 seconds: %s", a.Raw)
		}
		p.Runner.Do(func(t *table.Table) { t.Workshop.CancelPlaytest() })
		time.Sleep(time.Minute)
		if played := tooltest.Ask(p,
			func(t *table.Table) int {
				return t.Workshop.Playtest.Trial.Played()
			}); played > tooltest.FieldOf[int](a, "played")+1 {
			p.Errorf("cancelled, it went on to %d", played)
		}
		a = p.Follow(a.NextSteps[0])
		if tooltest.FieldOf[string](a, "status") != "done" ||
			tooltest.JSON(tooltest.FieldOf[any](a, "reports")) != whole || !strings.Contains(whole, "Proposed") {
			p.Errorf("the rest is %s, want %s", a.Raw, whole)
		}
		p.Refused(engine.BadArgument, "run_playtest", `{"runs":2001}`)
	})
}

func TestAnApprovalDuringAPlaytestIsTheNewsAndThePlaytestGoesOn(t *testing.T) {
	inDraft(t, "turf", func(p *tooltest.Page) {
		p.Runner.AfterRun = func() { time.Sleep(time.Second) }
		stagePatch(p, "combat.attackDice = 2")
		p.OK("run_playtest", `{"runs":12}`)
		humanAnswers(p, (*table.Workshop).Approve)
		a := p.OK("run_playtest", `{"runs":12}`)
		if !strings.Contains(a.Message, "has approved") || a.NextSteps[0].Tool != "apply_approved_patch" {
			p.Fatalf("it gave %s", a.Raw)
		}
		a = p.Follow(p.Follow(a.NextSteps[0]).NextSteps[0])
		if tooltest.FieldOf[string](a, "status") != "done" ||
			len(tooltest.FieldOf[[]any](a, "reports")) != 2 {
			p.Errorf("the rest is %s", a.Raw)
		}
	})
}

func TestARunUnderChangedRulesIsMarkedCarriesThemAndBanksNothing(t *testing.T) {
	inDraft(t, "heist", func(p *tooltest.Page) {
		p.Must(func(t *table.Table) error { return t.Workshop.Edit("handler.door.cost", "9") })
		p.Refused(workshop.InvalidRuleset, "start_new_run", `{"draft":true}`)
		p.Refused(workshop.InvalidRuleset, "run_playtest", "")
		stagePatch(p, "handler.door.cost = 1", "run.floors = 1", "floors.1.guards = 0", "floors.1.cameras = 0")
		humanAnswers(p, (*table.Workshop).Adopt)
		rules := draftOf(p).Rules
		a := p.OK("start_new_run", `{"draft":true,"mode":"agent","seed":1}`)
		if !tooltest.FieldOf[bool](a, "customRules") || len(p.View().Rules.Floors) != 1 {
			p.Fatalf("it began %s", a.Raw)
		}
		for a.Phase != engine.Over {
			a = p.Follow(a.NextSteps[0])
		}
		p.Runner.Do(func(t *table.Table) {
			shared, err := share.ReadLink(share.Fragment(t.Session().Record()))
			if profile := t.Store.Profile; a.Outcome != "won" ||
				profile.Intel+profile.Won+t.View(engine.Agent).(*heist.View).Status().Banked != 0 ||
				err != nil || !shared.Header.Custom || !engine.SameRules(shared.Header.Rules, rules) {
				p.Errorf("it ended %s with the profile %+v: %v", a.Raw, profile, err)
			}
		})
	})
}

// run_playtest has no untrustedContentHint.
func TestAPlaytestThatIsCutShortTellsNoDraftsName(t *testing.T) {
	inDraft(t, "turf", func(p *tooltest.Page) {
		p.Runner.AfterRun = func() { time.Sleep(time.Second) }
		answered := make(chan tooltest.Answer)
		go func() { answered <- p.OK("run_playtest", "") }()
		synctest.Wait()
		p.Must(func(t *table.Table) error { return t.CreateDraft("turf", engine.Easy, "Typed words") })
		if a := <-answered; strings.Contains(string(a.Raw), "Typed words") ||
			!strings.Contains(a.Message, "stopped the playtest") {
			p.Errorf("it gave %s", a.Raw)
		}
		time.Sleep(time.Minute) // for the playtest's goroutine to notice
	})
}

// An interloper opens another draft as soon as a playtest has begun.
type interloper struct{ runner *table.Runner }

func (interloper) Entered(*table.Table, engine.Entry) {}

func (i interloper) Settled(t *table.Table) {
	if t.Workshop != nil && t.Workshop.Playtest.Running() {
		i.runner.Post(func(t *table.Table) { t.Report(t.CreateDraft("turf", engine.Normal, "")) })
	}
}

func TestAPlaytestWhoseDraftGoesBeforeItsWaitBeginsSaysSo(t *testing.T) {
	inDraft(t, "turf", func(p *tooltest.Page) {
		p.Runner.AfterRun = func() { time.Sleep(time.Second) }
		p.Runner.Do(func(t *table.Table) { t.Watch(interloper{p.Runner}) })
		if a := p.OK("run_playtest", `{"runs":2}`); a.Reason != "phase" {
			p.Errorf("it answered %+v", a)
		}
		time.Sleep(time.Second) // for the run that was under way
	})
}
