package turf

import (
	"math"
	"testing"
)

func TestOneRollHasTheOddsThatCountingGives(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct{ force, defenders, ways, of int }{{1, 1, 15, 36}, {2, 1, 125, 216}, {3, 1, 855, 1296}, {2, 2, 295, 1296}, {3, 2, 2890, 7776}} {
		s.Holdings[s.home].Strength, s.Holdings[s.next].Strength = s.Pinned(s.home)+c.force, c.defenders
		if got, want := s.Odds(s.home, s.next, Stop{Rolls: 1}).Taken, Certain*Chance(c.ways)/Chance(c.of); got-want > 1 || got < want {
			t.Errorf("%d against %d is %d, want %d", c.force, c.defenders, got, want)
		}
	}
}

func TestTheOddsMatchTheDice(t *testing.T) {
	const battles = 20_000
	for _, c := range []struct {
		strength, defenders int
		stop                Stop
		capital             bool
	}{{2, 1, AllIn, false}, {7, 4, AllIn, false}, {12, 9, Stop{Keep: 4}, false}, {10, 3, Stop{Rolls: 2}, false}, {15, 7, AllIn, true}} {
		s := newStage(t)
		from, to := s.next, s.Map.Districts[s.next].Neighbours[0]
		if to == s.home {
			to = s.Map.Districts[s.next].Neighbours[1]
		}
		if c.capital {
			from, to = twin(s.next), twin(s.home)
		}
		s.Holdings[from], s.Holdings[to].Strength = Holding{Fox, c.strength}, c.defenders
		start, odds := s.Position, s.Odds(from, to, c.stop)
		var taken, lost, felled, survivors float64
		for range battles {
			s.Position = start.clone() // and the dice go on
			s.do(s.Map.Assault(from, to, c.stop))
			battle := append(s.Now.Battles, s.Last.Battles...)[0]
			if lost, felled = lost+float64(battle.Lost), felled+float64(battle.Felled); battle.Taken {
				taken, survivors = taken+1, survivors+float64(s.Holdings[to].Strength)
			}
		}
		chance := float64(odds.Taken) / float64(Certain)
		if spread := math.Sqrt(chance * (1 - chance) / battles); math.Abs(taken/battles-chance) > 4*spread {
			t.Errorf("%+v: taken %.4f of the time, and the odds are %.4f", c, taken/battles, chance)
		}
		for what, pair := range map[string][2]float64{"lost": {lost / battles, float64(odds.Lost)}, "felled": {felled / battles, float64(odds.Felled)}, "survivors": {survivors / taken, float64(odds.Survivors)}} {
			if math.Abs(pair[0]-pair[1]/100) > 0.1 {
				t.Errorf("%+v: %s averages %.2f, and the odds say %.2f", c, what, pair[0], pair[1]/100)
			}
		}
	}
}

func TestAChanceIsShownAsCertainOrHopelessOnlyIfItIs(t *testing.T) {
	s := newStage(t)
	if sure, slim, none := s.Battle(14, 1, s.next).Taken, s.Battle(1, 15, s.next).Taken, s.Battle(0, 1, s.next).Taken; sure.Percent() != 99 || slim.Percent() != 1 || none.Percent() != 0 {
		t.Errorf("they are %v, %v and %v", sure, slim, none)
	}
}

func TestARollAtATimeGivesTheSameDiceAsRollingToTheEnd(t *testing.T) {
	whole, stepped := newStage(t), newStage(t)
	whole.Holdings[whole.next].Strength, stepped.Holdings[whole.next].Strength = 9, 9
	whole.do(whole.Map.Assault(whole.home, whole.next, AllIn))
	for stepped.Free(stepped.home) > 0 {
		stepped.do(stepped.Map.Assault(stepped.home, stepped.next, Stop{Rolls: 1}))
	}
	if whole.Rolls < 2 || whole.Rolls != stepped.Rolls || len(stepped.Now.Battles) != 1 || whole.Now.Battles[0] != stepped.Now.Battles[0] {
		t.Errorf("%d rolls gave %+v, and %d single ones %+v", whole.Rolls, whole.Now, stepped.Rolls, stepped.Now)
	}
}
