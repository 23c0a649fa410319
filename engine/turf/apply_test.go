package turf

import (
	"testing"

	"earpiece/engine"
)

func TestATurnGoesInOrder(t *testing.T) {
	s := newStage(t)
	s.Reserve, s.Holdings[s.next] = 3, Holding{Fox, 6}
	foe, far := s.Foes(s.next)[0], s.Map.Capital(Owl)
	for _, early := range []engine.Command{s.Map.Assault(s.next, foe, AllIn), s.Map.Shift(s.next, s.home, 1), {Verb: EndStage}, {Verb: EndTurn}} {
		s.refuses(WrongStage, early)
	}
	s.refuses(engine.CannotAfford, s.Map.Place(s.home, 4))
	s.refuses(engine.BadArgument, s.Map.Place(s.home, -1))
	s.refuses(NotYours, s.Map.Place(foe, 1))
	s.refuses(engine.UnknownTarget, engine.Command{Verb: Reinforce, Target: "atlantis", Amount: 1})
	s.do(s.Map.Place(s.home, 3))

	s.refuses(WrongStage, s.Map.Place(s.home, 1))
	s.refuses(NotAdjacent, s.Map.Assault(s.home, far, AllIn))
	s.refuses(AlreadyYours, s.Map.Assault(s.home, s.next, AllIn))
	s.refuses(NotYours, s.Map.Assault(foe, s.next, AllIn))
	s.refuses(TooWeak, s.Map.Assault(s.next, foe, Stop{Keep: 6}))
	s.refuses(StackFull, s.Map.Shift(s.next, s.home, 3))
	s.refuses(TooWeak, s.Map.Shift(s.home, s.next, 9)) // the garrison stays
	s.Holdings[twin(s.next)].Owner = Fox
	s.refuses(engine.NoRoute, s.Map.Shift(s.next, twin(s.next), 1))
	s.do(s.Map.Shift(s.home, s.next, 8))

	s.refuses(WrongStage, s.Map.Assault(s.next, foe, AllIn))
	s.refuses(WrongStage, s.Map.Shift(s.next, s.home, 1))
	s.do(engine.Command{Verb: EndStage})
	if s.Turn != Owl || s.Reserve != 3 || s.Points != [2]int{3, 0} || s.Holdings[s.home].Strength != 5 || s.Holdings[s.next].Strength != 14 {
		t.Errorf("after the turn: %+v", s.Position)
	}
}

func TestTheKeptUnitsStayAndTheRestMoveIn(t *testing.T) {
	s := newStage(t)
	s.Holdings[s.home].Strength, s.Holdings[s.next].Strength = 15, 1
	s.do(s.Map.Assault(s.home, s.next, Stop{Keep: 7}))
	if want := (Holding{Fox, 8 - s.Now.Battles[0].Lost}); s.Holdings[s.home].Strength != 7 || s.Holdings[s.next] != want {
		t.Errorf("it left %v and %v", s.Holdings[s.home], s.Holdings[s.next])
	}
}

func TestAWholeRegionPaysAndScores(t *testing.T) {
	s := newStage(t)
	region := s.Map.Regions[s.Map.Districts[s.home].Region].Districts
	for _, d := range region {
		s.Holdings[d].Owner = Fox
	}
	n, bonus := len(region), (len(region)+1)/2
	if s.Income(Fox) != 3+n/3+bonus || s.turnPoints(Fox) != n+bonus {
		t.Errorf("%d districts pay %d and score %d", n, s.Income(Fox), s.turnPoints(Fox))
	}
	if s.Holdings[region[0]].Owner = Owl; s.turnPoints(Fox) != n-1 {
		t.Errorf("broken, they score %d", s.turnPoints(Fox))
	}
}

func TestIncomeThatFitsNowhereIsLost(t *testing.T) {
	s := newStage(t)
	s.Holdings[s.Map.Capital(Owl)].Strength = s.Rules.Combat.StackLimit - 1
	if s.pass(); s.Reserve != 1 {
		t.Errorf("the reserve is %d", s.Reserve)
	}
}

func TestEveryWayThatAMatchEnds(t *testing.T) {
	passAll := func(s stage) {
		for !s.Over() {
			s.pass()
		}
	}
	for name, c := range map[string]struct {
		play    func(s stage)
		ending  Ending
		outcome engine.Outcome
	}{
		"the capital": {func(s stage) {
			s.Holdings[twin(s.next)].Owner = Fox
			s.conquer(twin(s.next), twin(s.home))
		}, ByCapital, engine.Won},
		"the share": {func(s stage) {
			for _, d := range s.Held(Neutral) {
				if d != s.next && s.Count(Fox) < 9 { // 70% of 14 is 10
					s.Holdings[d].Owner = Fox
				}
			}
			s.conquer(s.home, s.next)
		}, ByShare, engine.Won},
		"points": {func(s stage) {
			s.Holdings[s.next].Owner = Owl
			passAll(s)
		}, OnPoints, engine.Lost},
		"level points": {passAll, OnPoints, engine.Draw},
		"resigning":    {func(s stage) { s.do(engine.Command{Verb: Resign}) }, ByResignation, engine.Lost},
	} {
		s := newStage(t)
		c.play(s)
		if status := s.Status(); s.Ending != c.ending || status.Outcome != c.outcome || status.Phase != engine.Over || c.ending == OnPoints && len(s.Past) != 16 {
			t.Errorf("%s ended by %q after %d turns: %+v", name, s.Ending, len(s.Past), status)
		}
		s.refuses(engine.WrongPhase, engine.Command{Verb: Resign})
	}
}

func TestARegionsBonusRoundsAHalfUp(t *testing.T) {
	p := Position{Rules: new(RulesFor(engine.Normal))}
	for districts, want := range map[int]int{2: 1, 3: 2, 4: 2, 5: 3} {
		p.Map = &Map{Regions: []Region{{Districts: make([]int, districts)}}}
		if got := p.Bonus(0); got != want {
			t.Errorf("a region of %d pays %d, want %d", districts, got, want)
		}
	}
}
