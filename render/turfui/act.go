//go:build js

package turfui

import (
	"math"
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/render/canvas"
)

// An act is one command as the board plays it: any rolls, and then any units that go somewhere.
type act struct {
	kind     engine.EventKind
	from, to int
	units    int
	rolls    []turf.Roll
	text     string
	byRival  bool
}

// actOf reads a command's events. Without a map it leaves out the districts.
func actOf(m *turf.Map, events []engine.Event) act {
	a := act{from: turf.Nowhere, to: turf.Nowhere}
	for _, event := range events {
		switch event.Kind {
		case byRival:
			a.byRival = true
		case turf.Rolled:
			a.rolls = append(a.rolls, turf.Roll(event.Subject))
		case turf.TurnEnded:
			a.kind = event.Kind
		case turf.Placed, turf.Captured, turf.Repelled, turf.Fortified:
			a.kind = event.Kind
			a.units = event.Amount
			a.text = event.Text
			if m != nil {
				a.from, a.to = m.DistrictAt(event.Tiles[0]), m.DistrictAt(event.Tiles[len(event.Tiles)-1])
			}
		}
	}
	return a
}

// rolling is how long the dice take. Each of many rolls is quicker.
func (a act) rolling() time.Duration {
	if a.rolls == nil {
		return 0
	}
	return min(250*time.Millisecond+time.Duration(len(a.rolls))*400*time.Millisecond, 2*time.Second)
}

func (a act) lasts() time.Duration {
	switch {
	case a.kind == "" || a.kind == turf.Repelled || a.kind == turf.TurnEnded && !a.byRival:
		return a.rolling()
	case a.byRival && a.rolls == nil:
		return 650 * time.Millisecond
	case a.kind == turf.Placed:
		return 120 * time.Millisecond
	}
	return a.rolling() + 320*time.Millisecond
}

// A moment is part way through an act.
type moment struct {
	holdings []turf.Holding
	// mover is whose act it is, and defender whose district it is aimed at.
	mover, defender engine.Seat
	// roll is on the table, and has come this far from 0, when it is thrown, to 1.
	roll   turf.Roll
	thrown float64
	// marched is how far the units have gone, from 0 to 1, and marching whether they are on their way.
	marched  float64
	marching bool
}

// settledAt is how far through a roll its dice lie still and its losses are taken.
const settledAt = 0.35

func (a act) at(tween canvas.Tween) moment {
	before := tween.From.(*turf.View)
	if a.to == turf.Nowhere {
		return moment{holdings: tween.To.(*turf.View).Holdings}
	}
	m := moment{holdings: slices.Clone(before.Holdings), mover: before.Turn, defender: before.Holdings[a.to].Owner}
	dice := float64(a.rolling()) / float64(a.lasts())
	whole, part := math.Modf(tween.Progress / max(dice, 1e-9) * float64(len(a.rolls)))
	for i, roll := range a.rolls {
		if i == int(whole) {
			m.roll, m.thrown = roll, part
		}
		if lost, felled := roll.Losses(); float64(i)+settledAt <= whole+part {
			m.holdings[a.from].Strength -= lost
			m.holdings[a.to].Strength -= felled
		}
	}
	m.marching = tween.Progress >= dice
	if m.marching {
		m.marched = (tween.Progress - dice) / (1 - dice)
		if a.kind != turf.Placed {
			m.holdings[a.from].Strength -= a.units
		}
	}
	return m
}
