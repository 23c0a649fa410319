package heist

import (
	"earpiece/engine"
	"earpiece/engine/grid"
)

// beginEpisode deals the nth run of a playRandomly, and the commands that it opens with. Random play
// would seldom reach a late hour, a guard's back or the last core, so episodes start there by turns.
func beginEpisode(header engine.Header, n int, d dice) (*run, []engine.Command) {
	r := must(newRun(header))
	floors := len(r.rules.Floors)
	progress := Progress{Phase: engine.Briefing, Floor: 1 + n%floors}
	implants, modifiers := r.rules.allImplants(), r.rules.allModifiers()
	for i := range progress.Floor - 1 {
		progress.Implants = append(progress.Implants, implants[(n+4*i)%len(implants)].ID)
		progress.Modifier = modifiers[n%len(modifiers)].ID
	}
	s := must(generate(r.rules.at(progress), header.Seed, progress))
	opening := []engine.Command{{Verb: Begin}}
	switch n / floors % 3 {
	case 1:
		standBehindAGuard(s, d)
		opening = append(opening, engine.Command{Verb: TakeDown})
	case 2:
		opening = append(opening, engine.Command{Verb: Hack, Target: standAtTheLastCore(s)})
	}
	if hatches := s.Pending(Hatch); n%11 == 5 && len(hatches) > 0 && s.GuardAt(hatches[0].At) == nil {
		s.Operative, s.Wing = hatches[0].At, nil
		answer := s.Dossier.Lock(hatches[0].ID).Answer
		opening = []engine.Command{{Verb: Begin}, {Verb: WorkPanel, Target: hatches[0].ID, Option: answer.String()}, {Verb: Crawl}}
	}
	if stage := n % (2*LastStage + 3); stage <= LastStage {
		windToTheEndOf(s, stage, d)
	}
	r.Now = (&draft{Scene: s}).open()
	return r, opening
}

func isFree(s *Scene, p grid.Point) bool {
	return s.Map.At(p) == Ground && s.GuardAt(p) == nil && !s.Offline(p)
}

func standBehindAGuard(s *Scene, d dice) {
	if g := find(shuffled(d, s.Guards), func(g *Guard) bool { return s.CanTakeDown(g) && isFree(s, g.Behind()) }); g != nil {
		s.Operative = g.Behind()
	}
}

// standAtTheLastCore splices the wing, siphons all the cores but one, and names that one.
func standAtTheLastCore(s *Scene) string {
	s.Wing = nil
	cores := liveCores(s)
	for _, done := range append(s.Pending(Junction), cores[1:]...) {
		s.Thing(done.ID).Done = true
	}
	for _, way := range grid.Ways {
		if p := cores[0].At.Add(way); isFree(s, p) {
			s.Operative = p
		}
	}
	return cores[0].ID
}

// windToTheEndOf leaves the clock a few points short of the stage after the given one.
func windToTheEndOf(s *Scene, stage int, d dice) {
	s.Clock, s.Stage = (stage+1)*s.FloorRules().StageLength-d.between(1, 4), stage
	s.announceStages(0)
}
