package turf

import (
	"errors"
	"slices"
	"strings"

	"earpiece/engine"
)

// A snapshot may come from a file. These limits are several times what play can reach.
const (
	maxSnapshotBytes = 256 << 10
	maxNameLength    = 16
	maxPoints        = 1_000_000
)

// check refuses a position that the rules could panic on, and derives its map's geometry.
func (r *run) check() error {
	if r.Map == nil {
		return errors.New("it has no map")
	}
	if err := r.Map.check(); err != nil {
		return err
	}
	isCrew := func(seat engine.Seat) bool { return seat == Fox || seat == Owl }
	room := 0
	for _, h := range r.Holdings {
		if h.Owner > Owl || h.Strength < 1 || h.Strength > r.Rules.Combat.StackLimit {
			return errors.New("a district has an impossible owner or strength")
		}
		if h.Owner == r.Turn {
			room += r.Rules.Combat.StackLimit - h.Strength
		}
	}
	switch {
	case len(r.Holdings) != len(r.Map.Districts):
		return errors.New("its holdings are not its map's")
	case !isCrew(r.Turn) || r.Rival > Owl || r.Winner > Owl ||
		!slices.Contains([]Stage{Reinforcing, Attacking, Fortifying}, r.Stage):
		return errors.New("it is no one's turn, or no part of one")
	case r.Round < 1 || r.Round > r.Rounds() || len(r.Past) > 2*r.Round ||
		r.Rolls < 0 || r.Reserve < 0 || r.Reserve > room:
		return errors.New("its round, rolls or reserve are impossible")
	case min(r.Points[0], r.Points[1]) < 0 || max(r.Points[0], r.Points[1]) > maxPoints:
		return errors.New("its points are impossible")
	case !slices.Contains([]Ending{"", ByCapital, ByShare, OnPoints, ByResignation}, r.Ending) ||
		!r.Over() && r.Winner != Neutral:
		return errors.New("it has an ending that no match has")
	case !r.Over() && (r.Holdings[r.Map.Capital(Fox)].Owner != Fox || r.Holdings[r.Map.Capital(Owl)].Owner != Owl):
		return errors.New("a capital has fallen and the match goes on")
	case !r.Map.knows(r.Now) || !r.Map.knows(r.Last):
		return errors.New("a turn's account names a district that is not on the map")
	}
	return nil
}

func (m *Map) has(districts ...int) bool {
	return slices.Min(districts) >= 0 && slices.Max(districts) < len(m.Districts)
}

func (m *Map) knows(turn Account) bool {
	impossible := func(b Battle) bool { return !m.has(b.From, b.To) || b.Defender > Owl }
	return m.has(turn.Moved.From, turn.Moved.To) && !slices.ContainsFunc(turn.Battles, impossible)
}

func (m *Map) check() error {
	const maxSide = 128
	if m.Width < 3 || m.Width > maxSide || len(m.Cells)%m.Width != 0 ||
		len(m.Cells)/m.Width > maxSide || len(m.Districts) > maxDistricts {
		return errors.New("its map has an impossible size")
	}
	if !m.has(m.Capitals[:]...) || m.Capitals[0] == m.Capitals[1] || len(m.Regions) > len(m.Districts) {
		return errors.New("its map has impossible capitals or regions")
	}
	f := m.field()
	for c, d := range f.cells {
		if d != Nowhere && (!m.has(d) || f.onRim(c)) {
			return errors.New("its map has a cell that is neither water nor a district's")
		}
	}
	if !f.whole(len(m.Districts)) || !m.wellNamed() {
		return errors.New("its map has a district in pieces, in no region, or without a plain name of its own")
	}
	m.deriveGeometry()
	if slices.ContainsFunc(m.Regions, func(r Region) bool { return r.Districts == nil }) {
		return errors.New("its map has an empty region")
	}
	return nil
}

// wellNamed holds names to one short word, since they reach agents as the game's own words.
func (m *Map) wellNamed() bool {
	seen := map[string]bool{}
	fresh := func(name string) bool {
		id := strings.ToLower(name)
		plain := id != "" && len(name) <= maxNameLength && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz") == ""
		repeated := seen[id]
		seen[id] = true
		return plain && !repeated
	}
	badDistrict := func(d District) bool { return !fresh(d.Name) || d.Region < 0 || d.Region >= len(m.Regions) }
	badRegion := func(r Region) bool { return !fresh(r.Name) }
	return !slices.ContainsFunc(m.Districts, badDistrict) && !slices.ContainsFunc(m.Regions, badRegion)
}
