package turf

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// The events. Subject is a district's id, and Tiles the centres of the districts that units go from and to.
const (
	Placed engine.EventKind = "placed"
	// Rolled has a Roll as its Subject.
	Rolled engine.EventKind = "rolled"
	// Captured and Repelled have the units that are left of the attack as their Amount.
	Captured    engine.EventKind = "captured"
	Repelled    engine.EventKind = "repelled"
	RegionTaken engine.EventKind = "region_taken"
	Fortified   engine.EventKind = "fortified"
	StageEnded  engine.EventKind = "stage_ended"
	// TurnEnded has the points scored as its Amount.
	TurnEnded  engine.EventKind = "turn_ended"
	MatchEnded engine.EventKind = "match_ended"
)

func (r *run) Apply(turn engine.Turn) ([]engine.Event, error) {
	r.Rival, r.events = rivalOf(turn.HumanSeats), nil
	if err := r.Check(turn.Seats(), turn.Command); err != nil {
		return nil, err
	}
	r.Now.Commands++
	from, to := r.Map.Find(turn.From), r.Map.Find(turn.Target)
	switch {
	case turn.Verb == Reinforce:
		r.place(to, turn.Amount)
	case turn.Verb == Attack:
		r.attack(from, to, StopOf(turn.Command))
	case turn.Verb == Fortify:
		r.transfer(Transfer{from, to, turn.Amount})
	case turn.Verb == Resign && turn.Seats() == engine.Both:
		r.end(ByResignation, Other(r.Turn))
	case turn.Verb == Resign:
		r.end(ByResignation, Other(turn.Seats()))
	case turn.Verb == EndStage && r.Stage != Fortifying:
		r.nextStage()
	case turn.Verb == EndStage, turn.Verb == EndTurn:
		r.endTurn()
	default:
		return nil, engine.RefuseVerb("Turf", turn.Verb)
	}
	return r.events, nil
}

// emit adds an event about districts, of which the last is its subject.
func (r *run) emit(kind engine.EventKind, weight engine.Weight, amount int, text string, districts ...int) {
	event := engine.Event{Kind: kind, Seats: engine.Both, Weight: weight, Amount: amount, Text: text}
	for _, d := range districts {
		event.Subject, event.Tiles = r.Map.Districts[d].ID, append(event.Tiles, r.Map.Districts[d].Centre)
	}
	r.events = append(r.events, event)
}

// DistrictAt is the district whose centre an event names, or Nowhere.
func (m *Map) DistrictAt(centre grid.Point) int {
	for d := range m.Districts {
		if m.Districts[d].Centre == centre {
			return d
		}
	}
	return Nowhere
}

func (r *run) place(d, units int) {
	r.Holdings[d].Strength += units
	r.Reserve -= units
	r.Now.Placed += units
	r.emit(Placed, engine.Detail, units,
		fmt.Sprintf("%s placed %d in %s, now %d.", Crew(r.Turn), units, r.name(d), r.Holdings[d].Strength), d)
}

func (r *run) transfer(t Transfer) {
	r.Holdings[t.From].Strength -= t.Units
	r.Holdings[t.To].Strength += t.Units
	r.Stage, r.Now.Moved = Fortifying, t
	r.emit(Fortified, engine.Detail, t.Units,
		fmt.Sprintf("%s moved %d from %s to %s, now %d.",
			Crew(r.Turn), t.Units, r.name(t.From), r.name(t.To), r.Holdings[t.To].Strength), t.From, t.To)
}

func (r *run) nextStage() {
	if r.Stage == Reinforcing {
		r.Stage = Attacking
	} else {
		r.Stage = Fortifying
	}
	r.emit(StageEnded, engine.Detail, 0, fmt.Sprintf("%s may now %s.", Crew(r.Turn), r.Stage))
}

func (r *run) endTurn() {
	turnPoints := r.turnPoints(r.Turn)
	r.Points[r.Turn-1] += turnPoints
	r.emit(TurnEnded, engine.News, turnPoints,
		fmt.Sprintf("Round %d: %s %s. +%d points.", r.Round, Crew(r.Turn), r.Tell(r.Now), turnPoints))
	r.archiveTurn()
	switch lead := r.Score(Fox) - r.Score(Owl); {
	case r.Turn == Fox || r.Round < r.Rounds():
		r.beginTurn(Other(r.Turn))
	case lead > 0:
		r.end(OnPoints, Fox)
	case lead < 0:
		r.end(OnPoints, Owl)
	default:
		r.end(OnPoints, Neutral)
	}
}

func (r *run) archiveTurn() {
	r.Past = append(r.Past, Milestone{r.Now.Commands, [2]int{r.Count(Fox), r.Count(Owl)}})
	r.Last, r.Now = r.Now, Account{}
}

// beginTurn pays a crew as much of its income as its districts have room for.
func (r *run) beginTurn(seat engine.Seat) {
	if seat == Fox {
		r.Round++
	}
	room := 0
	for _, d := range r.Held(seat) {
		room += r.Room(d)
	}
	r.Turn = seat
	r.Stage = Reinforcing
	r.Reserve = min(r.Income(seat), room)
}

func (r *run) end(how Ending, winner engine.Seat) {
	if how != OnPoints {
		r.archiveTurn()
	}
	r.Ending = how
	r.Winner = winner
	r.Reserve = 0
	r.emit(MatchEnded, engine.Call, int(winner), r.Verdict())
}
