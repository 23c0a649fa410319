package dossier

// A SideJob is a floor's optional errand.
type SideJob struct {
	Kind SideJobKind
	// Brief says what is wanted, and leaves where or who to the files.
	Brief string
	// Item is what is to be fetched, and Nickname the guard who is meant.
	Item, Nickname string
	// Target is the id of the right locker or guard. It is in no seat's share.
	Target string
}

// A SideJobKind is a way to earn it.
type SideJobKind string

const (
	Safe   SideJobKind = "safe"   // open a wall safe's panel
	Stash  SideJobKind = "stash"  // search the right one of some lockers
	Pocket SideJobKind = "pocket" // pick the right guard's pocket
	Alibi  SideJobKind = "alibi"  // talk the right guard into a break
)

// SideJobsFor lists the kinds in the order that a floor should try them, so that a run meets them all.
func SideJobsFor(seed string, floor int) (kinds []SideJobKind) {
	const section = "side-job"
	order := deck(seed, section)
	for i := range order {
		kinds = append(kinds, SideJobKind(sections()[section][order[(floor+i)%len(order)]]))
	}
	return kinds
}

func (f *facts) dealSideJob() SideJob {
	job := SideJob{Kind: f.SideJob, Item: draw(f.Seed, "item", f.Floor, 1)[0]}
	switch {
	case job.Kind == Stash && len(f.Lockers) > 0:
		job.Target = f.Lockers[f.dice.IntN(len(f.Lockers))].ID
	case (job.Kind == Pocket || job.Kind == Alibi) && len(f.nicknames) > 0:
		meant := f.dice.IntN(len(f.nicknames))
		job.Nickname = f.nicknames[meant]
		job.Target = f.guards[f.nicknamed[meant]].ID
	case job.Kind != Safe:
		return SideJob{}
	}
	return job
}
