package turf

import (
	"slices"

	"earpiece/engine"
)

// The codes that only Turf refuses with.
const (
	NotYourTurn  engine.Code = "not_your_turn"
	WrongStage   engine.Code = "wrong_stage"
	NotYours     engine.Code = "not_your_district"
	AlreadyYours engine.Code = "already_yours"
	NotAdjacent  engine.Code = "not_adjacent"
	TooWeak      engine.Code = "too_weak"
	StackFull    engine.Code = "stack_full"
	AttackLimit  engine.Code = "attack_limit"
)

// Check says, as a refusal, why whoever holds some seats cannot give a command now.
func (p *Position) Check(seats engine.Seat, cmd engine.Command) error {
	switch {
	case p.Over():
		return engine.Refuse(engine.WrongPhase, "The match is over.")
	case cmd.Verb == Resign:
		return nil
	case seats&p.Turn == 0:
		return engine.Refuse(NotYourTurn, "It is %s's turn.", Crew(p.Turn))
	case !slices.Contains([]engine.Verb{Reinforce, Attack, Fortify, EndStage, EndTurn}, cmd.Verb):
		return engine.RefuseVerb("Turf", cmd.Verb)
	case cmd.Verb != Reinforce && p.Reserve > 0:
		return engine.Refuse(WrongStage, "Reinforce first: %d still to place.", p.Reserve)
	case cmd.Verb == EndStage || cmd.Verb == EndTurn:
		return nil
	}
	from, to := p.Map.Find(cmd.From), p.Map.Find(cmd.Target)
	switch {
	case to == Nowhere || from == Nowhere && cmd.Verb != Reinforce:
		return engine.Refuse(engine.UnknownTarget, "The map has no such district.")
	case cmd.Verb == Reinforce:
		return p.checkPlacing(to, cmd.Amount)
	case cmd.Verb == Attack:
		return p.checkAttack(from, to, StopOf(cmd))
	}
	return p.checkTransfer(Transfer{from, to, cmd.Amount})
}

func (p *Position) name(d int) string { return p.Map.Districts[d].Name }

func (p *Position) checkOwn(d int) error {
	if p.Holdings[d].Owner != p.Turn {
		return engine.Refuse(NotYours, "%s is not %s's.", p.name(d), Crew(p.Turn))
	}
	return nil
}

func (p *Position) checkTouch(from, to int) error {
	if !p.Map.Touch(from, to) {
		return engine.Refuse(NotAdjacent, "%s does not border %s. It borders %s.",
			p.name(from), p.name(to), p.Map.Names(p.Map.Districts[from].Neighbours))
	}
	return nil
}

func (p *Position) checkRoom(d, units int) error {
	switch {
	case p.checkOwn(d) != nil:
		return p.checkOwn(d)
	case units > p.Room(d) || p.Room(d) == 0:
		return engine.Refuse(StackFull, "%s has room for %d more: a district holds %d.",
			p.name(d), p.Room(d), p.Rules.Combat.StackLimit)
	case units < 1:
		return engine.Refuse(engine.BadArgument, "At least 1 unit must go.")
	}
	return nil
}

func (p *Position) checkPlacing(d, units int) error {
	switch {
	case p.Reserve == 0:
		return engine.Refuse(WrongStage, "This turn's reinforcements are all placed.")
	case units > p.Reserve:
		return engine.Refuse(engine.CannotAfford, "Only %d left to place.", p.Reserve)
	}
	return p.checkRoom(d, units)
}

func (p *Position) checkAttack(from, to int, stop Stop) error {
	left, limited := p.AttacksLeft()
	switch {
	case p.Stage == Fortifying:
		return engine.Refuse(WrongStage, "This turn's attacks are over.")
	case stop.Keep < 0 || stop.Rolls < 0:
		return engine.Refuse(engine.BadArgument, "The units kept and the rolls must be whole numbers.")
	case p.checkTouch(from, to) != nil:
		return p.checkTouch(from, to)
	case p.checkOwn(from) != nil:
		return p.checkOwn(from)
	case p.Holdings[to].Owner == p.Turn:
		return engine.Refuse(AlreadyYours, "%s is %s's already.", p.name(to), Crew(p.Turn))
	case p.Force(from, stop) == 0:
		return p.tooWeak(from, stop.Keep)
	case limited && left == 0 && !p.continues(from, to):
		return engine.Refuse(AttackLimit,
			"At this difficulty %s has %d attacks a turn, and they are spent.", Crew(p.Turn), p.Rules.Rival.Attacks)
	}
	return nil
}

func (p *Position) tooWeak(d, keep int) error {
	return engine.Refuse(TooWeak, "%s has %d, and %d must stay.",
		p.name(d), p.Holdings[d].Strength, max(keep, p.Pinned(d)))
}

// continues reports whether an attack would go on with the latest battle.
func (p *Position) continues(from, to int) bool {
	last := len(p.Now.Battles) - 1
	return last >= 0 && p.Now.Battles[last].From == from && p.Now.Battles[last].To == to
}

func (p *Position) checkTransfer(t Transfer) error {
	switch {
	case p.Now.Moved.Units > 0:
		return engine.Refuse(WrongStage, "A turn has one fortifying move, and it is made.")
	case t.From == t.To:
		return engine.Refuse(engine.BadArgument, "The units are in %s already.", p.name(t.To))
	case p.checkOwn(t.From) != nil:
		return p.checkOwn(t.From)
	case p.Free(t.From) < max(1, t.Units):
		return p.tooWeak(t.From, 0)
	case p.checkRoom(t.To, t.Units) != nil:
		return p.checkRoom(t.To, t.Units)
	case !slices.Contains(p.joined(t.From), t.To):
		return engine.Refuse(engine.NoRoute,
			"No chain of %s's districts joins %s to %s.", Crew(p.Turn), p.name(t.From), p.name(t.To))
	}
	return nil
}

// Sites lists the districts that the crew to move can reinforce now.
func (p *Position) Sites() []int {
	return slices.DeleteFunc(p.Held(p.Turn), func(d int) bool { return p.Over() || p.Reserve == 0 || p.Room(d) == 0 })
}

// Targets lists what a district can attack now.
func (p *Position) Targets(from int) []int {
	if p.Over() || p.Reserve > 0 || p.Holdings[from].Owner != p.Turn || p.Free(from) == 0 {
		return nil
	}
	return slices.DeleteFunc(p.Foes(from), func(to int) bool { return p.checkAttack(from, to, AllIn) != nil })
}

// Destinations lists where a district can fortify now.
func (p *Position) Destinations(from int) []int {
	if p.Over() || p.Reserve > 0 || p.Now.Moved.Units > 0 || p.Holdings[from].Owner != p.Turn || p.Free(from) == 0 {
		return nil
	}
	return slices.DeleteFunc(p.joined(from), func(to int) bool { return p.Room(to) == 0 })
}

// Spare is the most units that can go from one district to another.
func (p *Position) Spare(from, to int) int { return min(p.Free(from), p.Room(to)) }
