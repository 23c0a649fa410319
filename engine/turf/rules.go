package turf

import "earpiece/engine"

// Rules holds every number that Turf plays by. Knobs says what each means.
type Rules struct {
	Income  IncomeRules  `json:"income"`
	Combat  CombatRules  `json:"combat"`
	Start   StartRules   `json:"start"`
	Victory VictoryRules `json:"victory"`
	Rounds  RoundRules   `json:"rounds"`
	Maps    MapsRules    `json:"maps"`
	Rival   RivalRules   `json:"rival"`
}

// IncomeRules say how many units a turn brings.
type IncomeRules struct {
	Base             int `json:"base"`
	DistrictsPerUnit int `json:"districtsPerUnit"`
	RegionPercent    int `json:"regionPercent"`
}

// CombatRules say how many dice are rolled.
type CombatRules struct {
	AttackDice  int `json:"attackDice"`
	DefenceDice int `json:"defenceDice"`
	CapitalDice int `json:"capitalDice"`
	Garrison    int `json:"garrison"`
	StackLimit  int `json:"stackLimit"`
}

// StartRules say what is on the map at first.
type StartRules struct {
	Capital        int `json:"capital"`
	Defenders      int `json:"defenders"`
	ExtraDefenders int `json:"extraDefenders"`
}

// VictoryRules say how a match is won short of taking a capital.
type VictoryRules struct {
	Share          int `json:"share"`
	DistrictPoints int `json:"districtPoints"`
	BonusPoints    int `json:"bonusPoints"`
}

// RoundRules are the turn limits.
type RoundRules struct {
	Short    int `json:"short"`
	Standard int `json:"standard"`
	Long     int `json:"long"`
}

// MapsRules are the three sizes.
type MapsRules struct {
	Small  MapRules `json:"small"`
	Medium MapRules `json:"medium"`
	Large  MapRules `json:"large"`
}

// MapRules are one size.
type MapRules struct {
	Districts int `json:"districts"`
	HeadStart int `json:"headStart"`
}

// RivalRules are the difficulty. Attacks and History bind whoever plays against a human, and 0 is no limit.
type RivalRules struct {
	Strength int `json:"strength"`
	Attacks  int `json:"attacks"`
	History  int `json:"history"`
}

// RulesFor returns the built-in ruleset of a difficulty.
func RulesFor(difficulty engine.Difficulty) Rules {
	r := Rules{
		Income:  IncomeRules{Base: 3, DistrictsPerUnit: 3, RegionPercent: 50},
		Combat:  CombatRules{AttackDice: 3, DefenceDice: 2, CapitalDice: 3, Garrison: 5, StackLimit: 15},
		Start:   StartRules{Capital: 10, Defenders: 2, ExtraDefenders: 2},
		Victory: VictoryRules{Share: 70, DistrictPoints: 1, BonusPoints: 1},
		Rounds:  RoundRules{Short: 8, Standard: 12, Long: 18},
		Maps:    MapsRules{Small: MapRules{14, 1}, Medium: MapRules{24, 1}, Large: MapRules{36, 1}},
		Rival:   RivalRules{Strength: 2, History: 4},
	}
	switch difficulty {
	case engine.Easy:
		r.Rival = RivalRules{Strength: 1, Attacks: 2, History: 1}
	case engine.Hard:
		r.Rival = RivalRules{Strength: 3}
	}
	return r
}

// The bounds that the generator and the tables of odds are made for.
const (
	minDistricts, maxDistricts = 12, 36
	maxDice                    = 3
	maxRounds                  = 60
)

// Knobs lists every number, with its meaning and its range. A later release may widen a range, but not narrow it.
func (r *Rules) Knobs() []engine.Knob {
	k := new(engine.Knobs)
	k.Dial("income.base", &r.Income.Base, 0, 20, "Units that every turn brings")
	k.Dial("income.districtsPerUnit", &r.Income.DistrictsPerUnit, 1, 12, "Districts held for each further unit")
	k.Dial("income.regionPercent", &r.Income.RegionPercent, 0, 200,
		"A whole region's bonus, as a percentage of its districts")
	k.Dial("combat.attackDice", &r.Combat.AttackDice, 1, maxDice, "Most dice that an attacker rolls")
	k.Dial("combat.defenceDice", &r.Combat.DefenceDice, 1, maxDice, "Most dice that a defender rolls")
	k.Dial("combat.capitalDice", &r.Combat.CapitalDice, 1, maxDice, "Most dice that a capital's defender rolls")
	k.Dial("combat.garrison", &r.Combat.Garrison, 1, 20, "Units that can never leave a capital")
	k.Dial("combat.stackLimit", &r.Combat.StackLimit, 2, 60, "Most units in one district")
	k.Dial("start.capital", &r.Start.Capital, 1, 30, "Units in each capital")
	k.Dial("start.defenders", &r.Start.Defenders, 1, 20, "Fewest neutral defenders in a district")
	k.Dial("start.extraDefenders", &r.Start.ExtraDefenders, 0, 10, "How many more a district may have, by chance")
	k.Dial("victory.share", &r.Victory.Share, 51, 100, "Percentage of the districts that wins at once")
	k.Dial("victory.districtPoints", &r.Victory.DistrictPoints, 0, 10,
		"Points for each district held at the end of a turn")
	k.Dial("victory.bonusPoints", &r.Victory.BonusPoints, 0, 10,
		"Points for each unit of region bonus held at the end of a turn")
	for _, length := range Lengths() {
		k.Dial("rounds."+string(length), r.Rounds.of(length), 1, maxRounds, "Rounds in a match")
	}
	for _, size := range Sizes() {
		path := "maps." + string(size)
		k.Dial(path+".districts", &r.Maps.of(size).Districts, minDistricts, maxDistricts,
			"Districts, rounded down to an even number")
		k.Dial(path+".headStart", &r.Maps.of(size).HeadStart, 0, 10, "Extra units for the crew that moves second")
	}
	k.Dial("rival.strength", &r.Rival.Strength, 1, 3, "How well the built-in player plays")
	k.Dial("rival.attacks", &r.Rival.Attacks, 0, 20, "Most attacks a turn for a human's rival; 0 is no limit")
	k.Dial("rival.history", &r.Rival.History, 0, 20, "Past turns that a human's rival can read; 0 is all")
	return *k
}

func (m *MapsRules) of(size Size) *MapRules {
	switch size {
	case Medium:
		return &m.Medium
	case Large:
		return &m.Large
	}
	return &m.Small
}

func (r *RoundRules) of(length Length) *int {
	switch length {
	case Standard:
		return &r.Standard
	case Long:
		return &r.Long
	}
	return &r.Short
}

// Measure is how many districts and rounds a format has.
func (r *Rules) Measure(format Format) (districts, rounds int) {
	return r.Maps.of(format.Size).Districts &^ 1, *r.Rounds.of(format.Length)
}
