package heist

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist/dossier"
	"earpiece/engine/heist/panel"
)

// reachableFiles are the handler's after one ping of the office. No answer needs the terminal.
func reachableFiles(s *Scene) dossier.Reader {
	s = s.clone()
	if office := s.UnscannedOffice(); office != nil {
		must(0, s.apply(engine.At(Ping, *office)))
	}
	return s.knownTo(Handler).Dossier.Files
}

// at is the scene with the operative at a thing.
func (s *Scene) at(thing string) *Scene {
	s = s.clone()
	s.Operative = s.Thing(thing).At
	s.Known.Add(s.Operative)
	return s
}

func exactly[T any](what string, got []T, want T) error {
	if len(got) != 1 || fmt.Sprint(got[0]) != fmt.Sprint(want) {
		return fmt.Errorf("%s: the solver has %v, want only %v", what, got, want)
	}
	return nil
}

func proveQuestions(s *Scene, files dossier.Reader) (faults []error) {
	s = s.clone()
	s.lookForWatchers(s.Map.Has, 1, true)
	operative := s.knownTo(Operative).Dossier
	for i, g := range s.knownTo(Handler).Dossier.Guards {
		q, seen := s.Dossier.Questions[i], operative.Guards[i]
		faults = append(faults, exactly(g.ID, files.Chiefs(g), q.Chief), exactly(q.Topic, files.Answers(q.Chief, q.Topic, seen.Lanyard), q.Answer))
		if g.Lanyard != "" {
			faults = append(faults, fmt.Errorf("the handler has %s's lanyard", g.ID))
		}
		for _, file := range s.Dossier.Files {
			if alone := (dossier.Reader{file}); alone.Chiefs(g) != nil || alone.Answers(q.Chief, q.Topic, g.Lanyard) != nil {
				faults = append(faults, fmt.Errorf("%s alone answers %s", file.ID, g.ID))
			}
		}
	}
	return faults
}

func provePanels(s *Scene, files dossier.Reader) (faults []error) {
	for _, lock := range s.Dossier.Locks {
		there := s.at(lock.Thing)
		operative, handler := there.knownTo(Operative).Dossier, there.knownTo(Handler).Dossier
		seen := operative.Lock(lock.Thing)
		faults = append(faults, exactly(lock.Thing, files.Moves(seen.Face), lock.Answer))
		if seen.Answer != nil || operative.Files != nil || handler.Locks != nil {
			faults = append(faults, fmt.Errorf("one seat has both halves of %s", lock.Thing))
		}
		for _, file := range s.Dossier.Files {
			if (dossier.Reader{file}).Moves(lock.Face) != nil {
				faults = append(faults, fmt.Errorf("%s alone opens %s", file.ID, lock.Thing))
			}
		}
	}
	return faults
}

func proveSideJob(s *Scene, files dossier.Reader) error {
	switch job := s.SideJob(); {
	case job == nil:
		return errors.New("there is no side job")
	case job.Kind == dossier.Safe:
		return exactly("the safe", s.Pending(Safe), *s.Thing("safe-1"))
	case job.Kind == dossier.Stash:
		room := s.RoomAt(s.Thing(job.Target).At)
		inRoom := filter(s.Pending(Locker), func(t Thing) bool { return room.Bounds.Has(t.At) })
		return errors.Join(exactly("the stash", files.Whereabouts(*job), room.Name()), exactly("its locker", inRoom, *s.Thing(job.Target)))
	default:
		return exactly("the nickname", files.Whereabouts(*job), s.NameOf(job.Target))
	}
}

func TestEveryQuestionAndPanelHasExactlyOneAnswer(t *testing.T) {
	t.Parallel()
	met := coverage{}
	for seed := range scaled(1000) {
		rules := RulesFor(engine.Difficulties()[seed%4])
		for floor := 1; floor <= len(rules.Floors); floor++ {
			s := floorBy(rules, fmt.Sprint(seed), floor)
			files := reachableFiles(s)
			faults := slices.Concat(proveQuestions(s, files), provePanels(s, files), []error{proveSideJob(s, files)})
			if n := len(s.Dossier.Files); n < 6 || n > 10 || len(s.Dossier.Questions) == 0 || len(s.Dossier.Locks) == 0 {
				faults = append(faults, fmt.Errorf("it has %d files, %d phones and %d panels", n, len(s.Phones), len(s.Dossier.Locks)))
			}
			if err := errors.Join(faults...); err != nil {
				t.Fatalf("seed %d, floor %d: %v", seed, floor, err)
			}
			met["questions"] += len(s.Dossier.Questions)
			met[string(s.SideJobKind)]++
			for _, lock := range s.Dossier.Locks {
				met[string(lock.Kind)]++
			}
		}
	}
	t.Log(met)
	met.require(t, map[string]int{"safe": 500, "stash": 500, "pocket": 500, "alibi": 500, "glyphs": 2000, "wires": 2000, "dials": 2000})
}

// everyAnswer lists the legal answers to a panel.
func everyAnswer(face panel.Face) (all []panel.Moves) {
	for n := range 10_000 {
		if moves, err := face.ReadMoves(fmt.Sprint(n)); err == nil {
			all = append(all, moves)
		}
	}
	return all
}

func TestOneAnswerOpensAPanelSoThatGuessingOpensUnderOneInTwenty(t *testing.T) {
	for floor := 1; floor <= 3; floor++ {
		s := floorBy(RulesFor(engine.Normal), "1", floor)
		lock := s.Dossier.Locks[0]
		answers := everyAnswer(lock.Face)
		opening := filter(answers, func(moves panel.Moves) bool {
			tried := s.at(lock.Thing)
			must(0, tried.apply(engine.Command{Verb: WorkPanel, Option: moves.String()}))
			return tried.Thing(lock.Thing).Panel == Unlocked
		})
		if len(opening) != 1 || 20*s.Rules.Panels.Tries >= len(answers) {
			t.Errorf("of the %d answers to %s, %v open it", len(answers), lock.Kind, opening)
		}
	}
}
