package share

import (
	"strings"
	"sync"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/heist"
)

// partneredRun is a short run of Heist with an agent and its routine: duties, a reserve, a while order,
// an old line, an implied request, and plans that were run, stopped, turned down, withdrawn and left open.
var partneredRun = sync.OnceValue(func() engine.Record {
	game, _ := games.Find(heist.ID)
	session := begin(game, "partnered", watching)
	view := func() *heist.View { return session.View(engine.Both).(*heist.View) }
	for len(view().Cameras) == 0 || view().RoomAt(view().Operative) == nil {
		playOn(game, session, 1)
	}
	do := func(by engine.Actor, cmd engine.Command) { must(session.Do(by, cmd)) }
	update := func(by engine.Actor, status engine.PlanStatus) {
		do(by, engine.Command{Verb: engine.UpdatePlan, Option: string(status)})
	}
	end := engine.Command{Verb: heist.EndTurn}
	offer := engine.Command{Verb: engine.Propose, Text: typed, Steps: []engine.Command{end, engine.At(heist.Move, view().Operative)}}
	loop := engine.Command{Verb: heist.Loop, Target: view().Cameras[0].ID}
	do(engine.Human, engine.Command{Verb: engine.SetMode, Option: string(engine.Coop)})
	do(engine.Agent, offer)
	do(engine.Agent, engine.Command{Verb: engine.SetPartner, Option: string(engine.Agent)})
	update(engine.Human, engine.PlanStarted)
	do(engine.Human, end)
	update(engine.Human, engine.PlanStopped)
	update(engine.Human, engine.PlanDeclined)
	do(engine.Human, engine.SwitchDuty(heist.BlackoutDuty, false))
	do(engine.Agent, engine.Command{Verb: engine.SetRoutine, Target: engine.Reserve, Amount: 1})
	do(engine.Agent, engine.Command{Verb: heist.Arm, Option: string(heist.WhileIn), Then: &loop,
		Target: view().RoomAt(view().Operative).ID})
	do(engine.Routine, engine.At(heist.Ping, view().Operative))
	do(engine.Agent, engine.Command{Verb: engine.Say, Text: "Wait there.", Amount: 2})
	do(engine.Agent, offer)
	update(engine.Routine, engine.PlanWithdrawn)
	do(engine.Agent, offer)
	do(engine.Human, engine.Command{Verb: engine.Ask, Option: engine.Implied, Then: new(engine.At(heist.Cycle, view().Doors[0].At))})
	session.NoteRefusal("propose_plan", &engine.Refusal{Code: engine.NoRoute, Message: "Step 1: 0,0 is a wall."})
	return session.Record()
})

func TestARunWithARoutineAndPlansTravelsWhole(t *testing.T) {
	run := partneredRun()
	checkVerified(t, replayed(run))
	checkHolds(t, "file", fileOf(nil, run), run)
	checkHolds(t, "link", []byte(Fragment(run)), run)
	checkHolds(t, "trace", Trace(run, nil, engine.Both), run)
	resumed := must(engine.Resume(games.Main(), run))
	if engine.Digest(resumed.Record()) != engine.Digest(run) || resumed.Plan() == nil || !resumed.Request().Implied {
		t.Errorf("it resumed with the plan %+v and the request %+v", resumed.Plan(), resumed.Request())
	}
}

func TestARunOpensWithoutAMalformedPlanOrSetting(t *testing.T) {
	end := engine.Command{Verb: heist.EndTurn}
	open := func(spoil func(*engine.Snapshot)) *engine.Session {
		run := partneredRun()
		run.Snapshot.Plan = new(*run.Snapshot.Plan)
		spoil(&run.Snapshot)
		run = must(Read(fileOf(nil, run))).Runs[0]
		if verdict := replayed(run).Result().Verdict; verdict != engine.Differs {
			t.Errorf("%+v is %s", run.Snapshot.Plan, verdict)
		}
		return must(engine.Resume(games.Main(), run))
	}
	for name, spoil := range map[string]func(*engine.Snapshot){
		"no steps":          func(s *engine.Snapshot) { s.Plan.Steps = nil },
		"too many":          func(s *engine.Snapshot) { s.Plan.Steps = make([]engine.Command, 99) },
		"a move to nowhere": func(s *engine.Snapshot) { s.Plan.Steps = []engine.Command{{Verb: heist.Move}} },
		"a rewind":          func(s *engine.Snapshot) { s.Plan.Steps = []engine.Command{{Verb: heist.Rewind}} },
		"a nested step":     func(s *engine.Snapshot) { s.Plan.Steps = []engine.Command{{Verb: heist.Arm, Then: &end}} },
		"a long text":       func(s *engine.Snapshot) { s.Plan.Text = strings.Repeat("a", engine.MaxSpeech+1) },
		"a later revision":  func(s *engine.Snapshot) { s.Plan.Revision = s.Revision + 1 },
		"other seats":       func(s *engine.Snapshot) { s.Seating.Mode = engine.Solo },
	} {
		if plan := open(spoil).Plan(); plan != nil {
			t.Errorf("with %s, it opened with %+v", name, plan)
		}
	}
	got := open(func(s *engine.Snapshot) {
		s.Routine = engine.RoutineSettings{Off: []string{typed, heist.ScanDuty, heist.ScanDuty}, Reserve: -4}
	}).RoutineSettings()
	if strings.Join(got.Off, " ") != heist.ScanDuty || got.Reserve != 0 {
		t.Errorf("it opened with the settings %+v", got)
	}
}
