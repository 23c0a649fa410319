package turf

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
)

func viewOf(s *engine.Session) *View { return s.View(engine.Both).(*View) }

// playRandomly plays a match, calling before with whoever is to move and the legal command that they are about to give.
func playRandomly(header engine.Header, before func(s *engine.Session, mover engine.Actor, cmd engine.Command)) *engine.Session {
	s, dice := must(engine.Start(Game{}, header)), engine.Dice(header.Seed, 99)
	for v := viewOf(s); !v.Over(); v = viewOf(s) {
		mover, cmd := engine.Agent, anyCommand(&v.Position, dice.IntN)
		if s.Seating().Seats(engine.Human)&v.Turn != 0 {
			mover = engine.Human
		}
		before(s, mover, cmd)
		must(s.Do(mover, cmd))
	}
	return s
}

func TestNeitherSeatActsForTheOtherOrOutOfTurn(t *testing.T) {
	for seed, mode := range []engine.Mode{engine.Coop, engine.Swap, engine.Coop, engine.Swap} {
		playRandomly(headerFor(fmt.Sprint(seed), engine.Normal, mode), func(s *engine.Session, mover engine.Actor, cmd engine.Command) {
			v, idle := viewOf(s), map[engine.Actor]engine.Actor{engine.Human: engine.Agent, engine.Agent: engine.Human}[mover]
			if _, err := s.Do(idle, cmd); codeOf(err) != NotYourTurn {
				t.Fatalf("in the turn of the %s, the %s's %v gave %v", mover, idle, cmd, err)
			}
			if _, err := s.Do(engine.BuiltIn, cmd); codeOf(err) != engine.NotYourSeat {
				t.Fatalf("the unseated built-in player's %v gave %v", cmd, err)
			}
			for _, theirs := range v.Held(Other(v.Turn)) {
				next := v.Map.Districts[theirs].Neighbours[0]
				for _, theft := range []engine.Command{v.Map.Place(theirs, 1), v.Map.Assault(theirs, next, AllIn), v.Map.Shift(theirs, next, 1)} {
					if _, err := s.Do(mover, theft); err == nil {
						t.Fatalf("the %s played the other crew's %v", mover, theft)
					}
				}
			}
		})
	}
}

func TestAnAgentCannotTakeAHumansSeat(t *testing.T) {
	for from, modes := range map[engine.Mode][]engine.Mode{engine.Coop: {engine.AgentOnly, engine.Swap}, engine.Swap: {engine.AgentOnly, engine.Coop}, engine.Solo: {engine.Coop}} {
		for _, to := range modes {
			s := must(engine.Start(Game{}, headerFor("1", engine.Normal, from)))
			if _, err := s.Do(engine.Agent, engine.Command{Verb: engine.SetMode, Option: string(to)}); codeOf(err) != engine.NotYourSeat {
				t.Errorf("from %s to %s gave %v", from, to, err)
			}
		}
	}
}

func TestResigningOutOfTurnLosesOnlyForWhoResigns(t *testing.T) {
	s := must(engine.Start(Game{}, headerFor("1", engine.Normal, engine.Coop)))
	must(s.Do(engine.Agent, engine.Command{Verb: Resign}))
	if status := s.Status(); status.Outcome != engine.Won || status.OutcomeFor(Owl) != engine.Lost {
		t.Errorf("it ended %+v", status)
	}
}

func TestEasyCapsOnlyTheRivalsAttacks(t *testing.T) {
	most := map[engine.Actor]int{}
	for seed := range 20 {
		playRandomly(headerFor(fmt.Sprint(seed), engine.Easy, []engine.Mode{engine.Coop, engine.Swap}[seed%2]), func(s *engine.Session, mover engine.Actor, _ engine.Command) {
			v := viewOf(s)
			most[mover] = max(most[mover], len(v.Now.Battles))
			for from := range v.Holdings {
				for _, to := range v.Foes(from) {
					if capped := codeOf(v.Check(v.Turn, v.Map.Assault(from, to, AllIn))) == AttackLimit; capped && (mover == engine.Human || len(v.Now.Battles) < 2) {
						t.Fatalf("the %s is capped after %d attacks", mover, len(v.Now.Battles))
					}
				}
			}
		})
	}
	if most[engine.Agent] != 2 || most[engine.Human] <= 2 {
		t.Errorf("the most attacks in a turn were %v", most)
	}
}

func TestDifficultyLimitsTheRivalsHistory(t *testing.T) {
	for difficulty, want := range map[engine.Difficulty]int{engine.Easy: 1, engine.Normal: 4, engine.Hard: 99} {
		playRandomly(headerFor("3", difficulty, engine.Coop), func(s *engine.Session, _ engine.Actor, _ engine.Command) {
			turnsIn := func(seats engine.Seat) (turns int) {
				for _, entry := range s.Recall(0, seats) {
					if entry.Events[0].Kind == TurnEnded {
						turns++
					}
				}
				return turns
			}
			if played := len(viewOf(s).Past); turnsIn(Owl) != min(want, played) || turnsIn(Fox) != played {
				t.Fatalf("on %s after %d turns, the rival reads %d and the human %d", difficulty, played, turnsIn(Owl), turnsIn(Fox))
			}
		})
	}
}

func TestASecretRollsTheDiceAndIsInNoViewUntilTheEnd(t *testing.T) {
	header := headerFor("1", engine.Normal, engine.Coop)
	open := playRandomly(header, func(*engine.Session, engine.Actor, engine.Command) {})
	header.Secret = "hushhush"
	secret := playRandomly(header, func(s *engine.Session, _ engine.Actor, _ engine.Command) {
		if shown := string(must(json.Marshal([]any{viewOf(s), viewOf(s).Story(), s.Record().Entries, s.Record().Snapshot}))); strings.Contains(shown, header.Secret) || !s.Sealed() {
			t.Fatal("the secret is out")
		}
	})
	if viewOf(secret).DiceSeed != header.Secret || secret.Sealed() || viewOf(open).Map.Cells != viewOf(secret).Map.Cells || engine.Digest(viewOf(open).Past) == engine.Digest(viewOf(secret).Past) {
		t.Error("want the same map, other dice, and the secret told at the end")
	}
}

func TestAResumedMatchRollsWhatItWouldHave(t *testing.T) {
	header := headerFor("2", engine.Normal, engine.Coop)
	header.Secret = "hushhush"
	var resumed *engine.Session
	whole := playRandomly(header, func(s *engine.Session, mover engine.Actor, cmd engine.Command) {
		if resumed != nil && resumed.Record().Snapshot.Hash != s.Record().Snapshot.Hash {
			t.Fatalf("they part at step %d", s.Revision())
		}
		resumed = must(engine.Resume(Game{}, s.Record()))
		must(resumed.Do(mover, cmd))
	})
	if must(engine.Resume(Game{}, whole.Record())).Status() != whole.Status() {
		t.Error("it resumes at another end")
	}
}
