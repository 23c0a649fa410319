package turf

import (
	"slices"

	"earpiece/engine"
)

// A Position is all that either player may know of a match.
type Position struct {
	Map *Map `json:"map"`
	// Holdings are by district.
	Holdings []Holding   `json:"holdings"`
	Round    int         `json:"round"`
	Turn     engine.Seat `json:"turn"`
	Stage    Stage       `json:"stage"`
	// Reserve is the units that are still to be placed this turn.
	Reserve int    `json:"reserve"`
	Points  [2]int `json:"points"`
	// Rival is the seat that the difficulty binds, or 0 where no one plays against a human.
	Rival engine.Seat `json:"rival,omitempty"`
	// Now is the turn so far, and Last the one before. Past has a little of every turn that has ended.
	Now    Account     `json:"now"`
	Last   Account     `json:"last"`
	Past   []Milestone `json:"past,omitempty"`
	Ending Ending      `json:"ending,omitempty"`
	Winner engine.Seat `json:"winner,omitempty"`

	Rules  *Rules `json:"-"`
	Format Format `json:"-"`
	// SecretDice is set where the dice have a seed of their own.
	SecretDice bool `json:"-"`
	oddsTable  *oddsTable
}

// A Holding is who has a district, and with how many units. There is always at least one.
type Holding struct {
	Owner    engine.Seat `json:"owner"`
	Strength int         `json:"strength"`
}

// A Stage is a part of a turn. A command of a later one moves the turn on to it.
type Stage string

// The stages, in order.
const (
	Reinforcing Stage = "reinforce"
	Attacking   Stage = "attack"
	Fortifying  Stage = "fortify"
)

// An Ending is how a match was decided.
type Ending string

const (
	ByCapital     Ending = "capital"
	ByShare       Ending = "share"
	OnPoints      Ending = "points"
	ByResignation Ending = "resignation"
)

// An Account is what one turn did.
type Account struct {
	Commands int      `json:"commands"`
	Placed   int      `json:"placed"`
	Battles  []Battle `json:"battles,omitempty"`
	// Moved is the turn's one fortifying move, where its Units are above 0.
	Moved Transfer `json:"moved,omitzero"`
}

// A Battle is all the rolls in a row from one district at another. It counts as one attack.
type Battle struct {
	From     int         `json:"from"`
	To       int         `json:"to"`
	Defender engine.Seat `json:"defender"`
	// Lost are the attacker's units, and Felled the defender's.
	Lost   int  `json:"lost"`
	Felled int  `json:"felled"`
	Taken  bool `json:"taken,omitempty"`
}

// A Transfer is units going from one district to another.
type Transfer struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Units int `json:"units"`
}

// A Milestone is how a turn left things.
type Milestone struct {
	Commands  int    `json:"commands"`
	Districts [2]int `json:"districts"`
}

// Over reports whether the match has been decided.
func (p *Position) Over() bool { return p.Ending != "" }

// Ended is the crew whose turn Last was.
func (p *Position) Ended() engine.Seat {
	if p.Over() {
		return p.Turn
	}
	return Other(p.Turn)
}

// Rounds is the turn limit.
func (p *Position) Rounds() int { return *p.Rules.Rounds.of(p.Format.Length) }

// Goal is how many districts win at once.
func (p *Position) Goal() int { return (len(p.Holdings)*p.Rules.Victory.Share + 99) / 100 }

// Held lists an owner's districts.
func (p *Position) Held(seat engine.Seat) (districts []int) {
	for d, h := range p.Holdings {
		if h.Owner == seat {
			districts = append(districts, d)
		}
	}
	return districts
}

// Count is how many districts an owner has.
func (p *Position) Count(seat engine.Seat) (count int) {
	for _, h := range p.Holdings {
		if h.Owner == seat {
			count++
		}
	}
	return count
}

// Bonus is the units that a region pays.
func (p *Position) Bonus(region int) int {
	return (len(p.Map.Regions[region].Districts)*p.Rules.Income.RegionPercent + 50) / 100
}

// Holder is the crew that has all of a region, or Neutral.
func (p *Position) Holder(region int) engine.Seat {
	districts := p.Map.Regions[region].Districts
	owner := p.Holdings[districts[0]].Owner
	if slices.ContainsFunc(districts, func(d int) bool { return p.Holdings[d].Owner != owner }) {
		return Neutral
	}
	return owner
}

func (p *Position) bonuses(seat engine.Seat) (total int) {
	for region := range p.Map.Regions {
		if p.Holder(region) == seat {
			total += p.Bonus(region)
		}
	}
	return total
}

// Income is the units that a crew would get if its turn began now.
func (p *Position) Income(seat engine.Seat) int {
	return p.Rules.Income.Base + p.Count(seat)/p.Rules.Income.DistrictsPerUnit + p.bonuses(seat)
}

// turnPoints is the points that a crew would score if its turn ended now.
func (p *Position) turnPoints(seat engine.Seat) int {
	return p.Count(seat)*p.Rules.Victory.DistrictPoints + p.bonuses(seat)*p.Rules.Victory.BonusPoints
}

// Score is a crew's points so far.
func (p *Position) Score(seat engine.Seat) int { return p.Points[seat-1] }

// Room is how many more units a district holds.
func (p *Position) Room(d int) int { return p.Rules.Combat.StackLimit - p.Holdings[d].Strength }

// Pinned is how many units can never leave a district.
func (p *Position) Pinned(d int) int {
	if p.Map.IsCapital(d) {
		return p.Rules.Combat.Garrison
	}
	return 1
}

// Free is how many units can leave a district.
func (p *Position) Free(d int) int { return p.Force(d, AllIn) }

// Force is how many units would fight in an attack from a district.
func (p *Position) Force(from int, stop Stop) int {
	return max(0, p.Holdings[from].Strength-max(stop.Keep, p.Pinned(from)))
}

// Foes lists a district's neighbours that its owner does not hold.
func (p *Position) Foes(d int) (foes []int) {
	for _, next := range p.Map.Districts[d].Neighbours {
		if p.Holdings[next].Owner != p.Holdings[d].Owner {
			foes = append(foes, next)
		}
	}
	return foes
}

// joined lists the districts that a district's owner can reach from it without leaving its own.
func (p *Position) joined(from int) (districts []int) {
	for d, steps := range p.Map.steps(from, func(d int) bool { return p.Holdings[d].Owner == p.Holdings[from].Owner }) {
		if steps > 0 {
			districts = append(districts, d)
		}
	}
	return districts
}

// AttacksLeft is how many more the crew to move may begin, where that is limited.
func (p *Position) AttacksLeft() (left int, limited bool) {
	return max(0, p.Rules.Rival.Attacks-len(p.Now.Battles)), p.Turn == p.Rival && p.Rules.Rival.Attacks > 0
}
