package heist

import (
	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist/dossier"
)

// SideJob is this floor's, while it is still to be done, or nil.
func (s *Scene) SideJob() *dossier.SideJob {
	if s.Dossier == nil || s.Dossier.SideJob.Kind == "" || s.SideJobDone {
		return nil
	}
	return &s.Dossier.SideJob
}

func (s *Scene) finishSideJob(at grid.Point) {
	if s.SideJobDone {
		return
	}
	worth := s.Rules.Intel.SideJob
	s.SideJobDone = true
	s.Intel += worth
	s.Tally.SideJobs++
	s.emit(SideJobDone, engine.Call, "", at, "The side job is done: +%d intel.", worth).Amount = worth
}

// CanPickPocket reports whether a guard is beside the operative, and may have what the side job wants.
func (s *Scene) CanPickPocket(g *Guard) bool {
	job := s.SideJob()
	wanted := job != nil && job.Kind == dossier.Pocket && s.Dossier.Guard(g.ID) != nil
	return wanted && g.known() && g.Mood != Hunting && g.At.Steps(s.Operative) <= 1
}

// pocketFor is the guard that a Lift means, or nil. Unless it names one, a thing in reach comes first.
func (s *Scene) pocketFor(id string) *Guard {
	if id == "" && find(s.InReach(), func(t *Thing) bool { return t.Kind.IsLifted() }) != nil {
		return nil
	}
	return find(s.Guards, func(g *Guard) bool { return (id == "" || g.ID == id) && s.CanPickPocket(g) })
}

// rummage looks for the side job's item in a locker or a pocket. The wrong one costs a noise.
func (s *Scene) rummage(id string, at grid.Point) {
	job := s.SideJob()
	if job != nil && job.Target == id {
		s.emit(Lifted, engine.News, id, at, "%s had %s.", id, job.Item)
		s.finishSideJob(at)
		return
	}
	s.emit(Lifted, engine.News, id, at, "%s has nothing worth taking, and the search makes a noise.", id)
	s.makeNoise(s.Operative, s.Rules.Operative.Door.Noise)
}
