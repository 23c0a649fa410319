package turf

import "earpiece/engine"

// Review is part of engine.Ruleset. Every map within the ranges can be drawn, so none is tried.
func (r *Rules) Review() []engine.Finding {
	f, c := new(engine.Findings), r.Combat
	f.Flag(c.Garrison >= c.StackLimit, engine.Error, "combat.garrison",
		"A capital can never hold more than its garrison, so no attack can be made.", engine.AtMost(c.StackLimit-1))
	f.Flag(r.Income.Base == 0 && r.Income.DistrictsPerUnit > 1 && r.Start.Capital <= c.Garrison,
		engine.Error, "income.base",
		"A crew starts with no unit to spare and no income, so no attack can be made.", engine.AtLeast(1))
	f.Flag(r.Victory.DistrictPoints+r.Victory.BonusPoints == 0, engine.Warning, "victory.districtPoints",
		"Nothing scores, so every match that reaches the turn limit is a draw.", engine.AtLeast(1))
	f.Flag(c.AttackDice < c.DefenceDice, engine.Warning, "combat.attackDice",
		"Defenders roll more dice and win ties, so few attacks will succeed.", engine.AtLeast(c.DefenceDice))
	f.Flag(r.Start.Defenders >= c.StackLimit, engine.Warning, "start.defenders",
		"Every neutral district outnumbers the largest attack.", engine.AtMost(c.StackLimit-1))
	for _, size := range Sizes() {
		f.Flag(r.Start.Capital+r.Maps.of(size).HeadStart > c.StackLimit,
			engine.Warning, "maps."+string(size)+".headStart",
			"The head start does not fit in a capital, so some or all of it is lost.",
			"Lower it or start.capital, or raise combat.stackLimit.")
	}
	f.Flag(r.Victory.Share == 100, engine.Remark, "victory.share",
		"The whole map includes the other capital, so the share never decides a match.", engine.AtMost(99))
	f.Flag(r.Rounds.Short > r.Rounds.Standard, engine.Remark, "rounds.short",
		"A short match is longer than a standard one.", engine.AtMost(r.Rounds.Standard))
	f.Flag(r.Rounds.Standard > r.Rounds.Long, engine.Remark, "rounds.standard",
		"A standard match is longer than a long one.", engine.AtMost(r.Rounds.Long))
	return *f
}
