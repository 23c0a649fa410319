package heist

import "slices"

// A Perk changes the rules: an implant for the rest of a run, a modifier for one floor.
type Perk struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Effect string `json:"effect"`
	fit    func(*Rules)
}

func perksOf(all []Perk, ids ...string) (found []Perk) {
	for _, id := range ids {
		if perk := find(all, func(each *Perk) bool { return each.ID == id }); perk != nil {
			found = append(found, *perk)
		}
	}
	return found
}

// ImplantsOf describes the implants with the given ids, in that order.
func (r *Rules) ImplantsOf(ids []string) []Perk { return perksOf(r.allImplants(), ids...) }

// FloorModifier describes this floor's modifier, or is nil.
func (s *Scene) FloorModifier() *Perk {
	return find(s.Rules.allModifiers(), func(each *Perk) bool { return each.ID == s.Modifier })
}

// at returns a copy of the rules as they stand at a point in a run.
func (r Rules) at(progress Progress) *Rules {
	r.Floors = slices.Clone(r.Floors)
	for _, perk := range append(r.ImplantsOf(progress.Implants), perksOf(r.allModifiers(), progress.Modifier)...) {
		perk.fit(&r)
	}
	// What perks take off can be more than a changed ruleset has.
	r.Handler.Bandwidth = max(0, r.Handler.Bandwidth)
	r.Operative.Sight = max(2, r.Operative.Sight)
	r.Cameras.Range = max(1, r.Cameras.Range)
	r.Guards.each(func(b *GuardStats) { b.Range = max(1, b.Range) })
	return &r
}
