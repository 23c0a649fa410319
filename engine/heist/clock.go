package heist

import (
	"fmt"
	"slices"

	"earpiece/engine"
)

// ClockRules says what winds the security clock, besides the point that each turn adds, and what its stages do.
type ClockRules struct {
	Sighting    int `json:"sighting"`
	BodyFound   int `json:"bodyFound"`
	Distraction int `json:"distraction"`
	Blackout    int `json:"blackout"`
	Reroute     int `json:"reroute"`
	// Sight is added to every cone's range from the first stage.
	Sight int `json:"sight"`
	// Trace is added to the alarm each turn in the last stage.
	Trace int `json:"trace"`
}

// The stages of the security clock. Each keeps the effects of those before it.
const (
	sharperEyes = 1 + iota
	reinforced
	alarmHolds
	// LastStage winds the alarm up by itself, so that no floor lasts for ever.
	LastStage
)

// StageEffect says what a stage of the clock brings.
func (r *Rules) StageEffect(stage int) string {
	switch stage {
	case sharperEyes:
		return "every watcher sees " + engine.Count(r.Clock.Sight, "tile") + " further"
	case reinforced:
		return "another guard comes on duty"
	case alarmHolds:
		return "the alarm no longer falls"
	}
	return fmt.Sprintf("the alarm rises by %d every turn", r.Clock.Trace)
}

// NextStageIn is the turns, if nothing else winds the clock, until the next stage; 0 after the last.
func (s *Scene) NextStageIn() int {
	if s.Stage == LastStage {
		return 0
	}
	return max(1, (s.Stage+1)*s.FloorRules().StageLength-s.Clock)
}

// tickClock adds the turn's point. A stage begins only here, at the turn's
// end and from what both seats know, so the forecast can allow for it.
func (s *Scene) tickClock() {
	s.Clock++
	s.Stage = min(LastStage, s.Clock/s.FloorRules().StageLength)
}

// announceStages tells of the stages since an earlier one, and brings on the reinforcement.
func (s *Scene) announceStages(was int) {
	for stage := was + 1; stage <= s.Stage; stage++ {
		s.emit(StageBegan, engine.Call, "", s.Operative, "Security level %d: %s.",
			stage, s.Rules.StageEffect(stage)).Amount = stage
		if stage == reinforced {
			s.reinforce()
		}
	}
}

// reinforce starts the reserve at the far end of its round, in the open, so that it never drops on the operative.
func (s *Scene) reinforce() {
	if s.Reserve == nil {
		return
	}
	g := *s.Reserve
	for i, p := range g.Round {
		if p.Steps(s.Operative) > g.Round[g.Stop].Steps(s.Operative) {
			g.Stop = i
		}
	}
	g.At, g.Path = g.Round[g.Stop], nil
	s.chooseNextGoal(&g)
	s.track(&g, s.Rules.Handler.Ping.Turns+1, false)
	s.Guards, s.Reserve = append(slices.Clip(s.Guards), g), nil
}

// settleAlarm lets the alarm fall after quiet turns, until the clock forbids it.
func (s *Scene) settleAlarm() {
	switch {
	case s.Stage >= LastStage:
		s.addAlarm(s.Rules.Clock.Trace, "the security trace")
	case s.Stage < alarmHolds && s.Turn-s.SeenOn >= s.Rules.Alarm.QuietTurns:
		s.Alarm = max(0, s.Alarm-s.Rules.Alarm.Decay)
	}
}
