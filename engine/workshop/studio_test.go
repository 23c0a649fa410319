package workshop_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/heist"
	"earpiece/engine/turf"
	"earpiece/engine/workshop"
)

const twoMinutes = 120_000 // in milliseconds

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func subject(game string) workshop.Subject {
	listing, _ := games.Find(game)
	return listing.Subject
}

type bench struct {
	*testing.T
	*workshop.Studio
}

func newBench(t *testing.T, game string) bench {
	draft := workshop.BuiltIn(subject(game), engine.Normal)
	draft.ID = workshop.DraftID(1)
	return bench{t, workshop.Open(subject(game), draft)}
}

func (b bench) ok(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b bench) stage(operations ...string) *workshop.Proposal {
	b.Helper()
	b.ok(b.Stage(operations, "Because.", b.Draft.Version))
	return b.Draft.Proposal
}

// refuses checks a refusal's code and words, and that the draft is as it was.
func (b bench) refuses(code engine.Code, words string, try func() error) {
	b.Helper()
	before := string(must(json.Marshal(b.Draft)))
	refusal, _ := errors.AsType[*engine.Refusal](try())
	if refusal == nil || refusal.Code != code || !strings.Contains(refusal.Message, words) {
		b.Errorf("got %+v, want %s: %s", refusal, code, words)
	}
	if string(must(json.Marshal(b.Draft))) != before {
		b.Error("the draft has changed")
	}
}

func (b bench) cannotApply(now int64, words string) {
	b.Helper()
	b.refuses(workshop.NotApproved, words, func() error { return b.ApplyApproved(now) })
}

func (b bench) departures() string { return fmt.Sprint(b.Departures()) }

func TestAnApprovalWorksOnce(t *testing.T) {
	b := newBench(t, turf.ID)
	shown := b.stage("combat.attack_dice = 2.0", " Income.base += 2", "victory.share-=10")
	if b.cannotApply(0, "has not approved"); b.departures() != "[]" {
		t.Error("staging changed ", b.departures())
	}
	b.ok(b.Approve(shown, 1000))
	b.ok(b.ApplyApproved(1000 + twoMinutes - 1))
	if want := "[income.base: 3 -> 5 combat.attackDice: 3 -> 2 victory.share: 70 -> 60]"; b.departures() != want || b.Draft.Version != 2 {
		t.Errorf("version %d has %s", b.Draft.Version, b.departures())
	}
	b.cannotApply(1001, "works once")
	b.ok(b.Undo())
	b.stage("combat.attackDice = 2", "income.base = 5", "victory.share = 60")
	b.cannotApply(1002, "has not approved") // the very same patch, on the very same rules
}

func TestAnExpiredApprovalChangesNothing(t *testing.T) {
	b := newBench(t, turf.ID)
	b.ok(b.Approve(b.stage("income.base = 4"), 1000))
	b.cannotApply(1000+twoMinutes, "expired")
	b.cannotApply(999, "expired") // the clock was set back
}

func TestAStaleVersionChangesNothing(t *testing.T) {
	b := newBench(t, turf.ID)
	b.ok(b.Edit("income.base", "4"))
	b.refuses(workshop.StaleVersion, "at version 2", func() error { return b.Stage([]string{"income.base = 9"}, "Because.", 1) })
}

func TestAProposalThatIsSwappedIsNotTheOneApproved(t *testing.T) {
	b := newBench(t, turf.ID)
	shown := b.stage("income.base = 4")
	b.ok(b.Approve(shown, 0))
	b.stage("income.base = 20")
	b.cannotApply(1, "has not approved")
	b.refuses(workshop.NoProposal, "no longer", func() error { return b.Approve(shown, 2) })
	b.refuses(workshop.NoProposal, "no longer", func() error { return b.Adopt(shown) })
	b.cannotApply(3, "has not approved")
}

func TestWhateverElseHappensEndsAnApproval(t *testing.T) {
	for name, happen := range map[string]func(b *bench) error{
		"an edit":     func(b *bench) error { return b.Edit("start.capital", "9") },
		"an undo":     func(b *bench) error { return b.Undo() },
		"a reset":     func(b *bench) error { return b.Reset() },
		"a rejection": func(b *bench) error { return b.Reject(b.Draft.Proposal) },
		"a reload": func(b *bench) error {
			saved := new(workshop.Draft)
			b.Studio = workshop.Open(b.Subject, must(saved, json.Unmarshal(must(json.Marshal(b.Draft)), saved)))
			return nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, turf.ID)
			b.ok(b.Edit("start.capital", "8"))
			b.ok(b.Approve(b.stage("income.base = 4"), 0))
			b.ok(happen(&b))
			b.cannotApply(1, "approved")
		})
	}
}

func TestAPatchWithOneBadOperationChangesNothing(t *testing.T) {
	b := newBench(t, heist.ID)
	b.ok(b.Approve(b.stage("alarm.decay = 5"), 0))
	for bad, words := range map[string]string{
		"guards.patrol.range = 15":  "may be 1 to 14",
		"guards.patrol.range = 7.5": "may be 1 to 14",
		"guards.patrol.range -= 7":  "may be 1 to 14",
		"alarm.decay = true":        "may be 0 to 50",
		"floors.2.wing = 2":         "true or false",
		"floors.6.guards = 3":       "not a listed path",
		"guards.patrol.sight = 8":   "nearest is guards.patrol.",
		"market.0.price = 1":        "not a listed path",
		"sharper guards":            "path = value",
		"= 1":                       "not a listed path",
	} {
		b.refuses(engine.BadArgument, words, func() error { return b.Stage([]string{"alarm.decoy = 1", bad, "alarm.decay = 9"}, "Because.", 1) })
	}
	b.refuses(engine.BadArgument, "1 to 20", func() error { return b.Stage(slices.Repeat([]string{"alarm.decoy += 1"}, 21), "Because.", 1) })
	b.refuses(engine.BadArgument, "reason", func() error { return b.Stage([]string{"alarm.decoy = 1"}, " ", 1) })
	b.refuses(engine.NoEffect, "already", func() error { return b.Stage([]string{"alarm.decoy += 0"}, "Because.", 1) })
	b.refuses(workshop.InvalidRuleset, "never end", func() error { return b.Stage([]string{"handler.blackoutCooldown = 0"}, "Because.", 1) })
	if b.ok(b.ApplyApproved(1)); b.departures() != "[alarm.decay: 4 -> 5]" {
		t.Error("what was approved became ", b.departures())
	}
}

func TestAPatchMayBeWrittenAsItsValuesAreListed(t *testing.T) {
	b := newBench(t, heist.ID)
	b.ok(b.Adopt(b.stage("guards.{patrol, sentry}.range = 8,6", "floors.{1,2}.caches += 1")))
	if want := "[guards.patrol.range: 7 -> 8 guards.sentry.range: 7 -> 6 floors.1.caches: 1 -> 2 floors.2.caches: 2 -> 3]"; b.departures() != want {
		t.Error("it gave ", b.departures())
	}
	b.refuses(engine.BadArgument, "this has 25", func() error {
		return b.Stage(slices.Repeat([]string{"floors.{1,2,3,4,5}.guards += 1"}, 5), "Because.", 2)
	})
}

func TestUndoAndResetAreNewVersions(t *testing.T) {
	b := newBench(t, heist.ID)
	b.ok(b.Adopt(b.stage("run.floors = 6", "floors.6.hound = 0", "floors.6.guards = 10")))
	patched := b.departures()
	if patched != "[run.floors: 5 -> 6 floors.6.guards: none -> 10 floors.6.hound: none -> 0]" {
		t.Error("the patch gave ", patched)
	}
	b.ok(b.Edit("run.floors", "2"))
	b.ok(b.Reset())
	for _, want := range []string{"[run.floors: 5 -> 2]", patched, "[]"} {
		if b.ok(b.Undo()); b.departures() != want {
			t.Errorf("undo gave %s, want %s", b.departures(), want)
		}
	}
	if b.refuses(engine.NoEffect, "nothing", b.Undo); b.Draft.Version != 7 || b.Draft.Check(b.Subject) != nil {
		t.Errorf("version %d: %v", b.Draft.Version, b.Draft.Check(b.Subject))
	}
}

func TestValidationNamesAPathAndAFix(t *testing.T) {
	for _, c := range []struct {
		game     string
		edits    []string
		severity engine.Severity
		path     string
	}{
		{heist.ID, []string{"handler.loop.cost", "7"}, engine.Warning, "handler.loop.cost"},
		{heist.ID, []string{"handler.door.cost", "5"}, engine.Error, "handler.door.cost"},
		{heist.ID, []string{"operative.actionPoints", "1"}, engine.Error, "operative.hackCost"},
		{heist.ID, []string{"handler.blackoutCooldown", "0"}, engine.Error, "handler.blackoutCooldown"},
		{heist.ID, []string{"floors.1.cameras", "12"}, engine.Error, "floors.1.width"},
		{heist.ID, []string{"alarm.decay", "0"}, engine.Remark, "alarm.decay"},
		{turf.ID, []string{"combat.garrison", "15"}, engine.Error, "combat.garrison"},
	} {
		b := newBench(t, c.game)
		b.ok(b.Edit(c.edits[0], c.edits[1]))
		found := b.Findings(b.Draft.Rules)
		if len(found) == 0 || found[0].Severity != c.severity || found[0].Path != c.path || found[0].Fix == "" || (workshop.Unplayable(found) != nil) != (c.severity == engine.Error) {
			t.Errorf("%v gave %+v", c.edits, found)
		}
	}
}

func TestTheBuiltInRulesetsHaveNoFindingsAndEveryKnobIsLive(t *testing.T) {
	for _, game := range []string{heist.ID, turf.ID} {
		for _, base := range []engine.Difficulty{engine.Easy, engine.Normal, engine.Hard} {
			s := workshop.Open(subject(game), workshop.BuiltIn(subject(game), base))
			if found := s.Findings(s.Draft.Rules); found != nil || s.Draft.Check(s.Subject) != nil {
				t.Errorf("%s on %s has %+v", game, base, found)
			}
		}
		for _, k := range newBench(t, game).Rules().Knobs() {
			b, other := newBench(t, game), k.Min
			if k.Value == k.Min {
				other = k.Max
			}
			if b.ok(b.Edit(k.Path, fmt.Sprint(other))); len(b.Departures()) != 1 || b.Departures()[0].Path != k.Path {
				t.Errorf("setting %s changed %s", k.Path, b.departures())
			}
		}
	}
}

// A floor's specialists are posted in the order of a list, which no path shows.
func TestAPatchChangesNothingThatIsNotShown(t *testing.T) {
	b := newBench(t, heist.ID)
	honest := b.stage("alarm.decay += 1")
	for _, kind := range []string{"floors.5.sentry", "floors.5.hunter"} {
		if roundabout := b.stage(kind+" = 0", kind+" = 1", "alarm.decay += 1"); !slices.Equal(roundabout.Rules, honest.Rules) {
			t.Errorf("taking %s away and back shows %v, and changes more", kind, b.Changes(roundabout.Rules))
		}
	}
}

func TestADraftKeepsItsLastHundredStepsAndStillOpens(t *testing.T) {
	b := newBench(t, turf.ID)
	for i := range 101 {
		b.ok(b.Edit("income.base", fmt.Sprint(i%2)))
	}
	if steps := b.Draft.History; len(steps) != 100 || steps[0].Version != 3 {
		t.Errorf("it has %d steps, from version %d", len(steps), steps[0].Version)
	}
	b.ok(b.Draft.Check(b.Subject))
}
