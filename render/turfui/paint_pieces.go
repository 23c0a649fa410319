//go:build js

package turfui

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/render/canvas"
)

// columns are where a stack's piles stand, the furthest first, by how many piles there are.
var columns = [][]canvas.Vec{{{}}, {{X: -0.3, Y: -0.1}, {}}, {{X: -0.12, Y: -0.2}, {X: -0.44}, {X: 0.02, Y: 0.03}}}

// paintStack piles pieces in fives, so that they can be counted at a glance.
func (s *scenery) paintStack(p *canvas.Painter, at canvas.Vec, held turf.Holding) {
	art := awayChip
	switch held.Owner {
	case turf.Neutral:
		art = neutralChip
	case s.home:
		art = homeChip
	}
	height := max(5, (held.Strength+len(columns)-1)/len(columns))
	left := held.Strength
	for _, column := range columns[max(0, left-1)/height] {
		foot := at.Plus(column.X, column.Y)
		for n := range min(left, height) {
			if n == 0 {
				p.Sprite(shadowArt, foot, canvas.Pose{})
			}
			rise := chipRise * float64(n) * min(1, 8/float64(height))
			p.Sprite(art, foot.Plus(0, -rise), canvas.Tinted(s.colour(held.Owner)))
		}
		left -= height
	}
}

// stand is where a district's pieces are, which leaves room on the right for their number.
func (s *scenery) stand(d int) canvas.Vec { return s.centre(d).Plus(-0.14, -0.14) }

func (s *scenery) paintStacks(p *canvas.Painter, v *turf.View, holdings []turf.Holding, size float64) {
	order := make([]int, len(holdings))
	for d := range order {
		order[d] = d
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(s.centre(a).Y, s.centre(b).Y) })
	for _, d := range order {
		if v.Map.IsCapital(d) {
			p.Sprite(capitalArt, s.stand(d).Plus(0.42, -0.5), canvas.Pose{})
		}
		s.paintStack(p, s.stand(d), holdings[d])
	}
	for d, held := range holdings {
		ink := canvas.Mix(s.colour(held.Owner), canvas.White, 0.55)
		p.Text(strconv.Itoa(held.Strength), s.stand(d).Plus(0.3-p.Hairline(size/2), 0), 0, size, ink)
		name := strings.ToUpper(v.Map.Districts[d].Name)
		p.Text(name, s.centre(d).Plus(0, 0.16+p.Hairline(8)), 0.5, min(11, size*0.72), ink)
	}
}

// paintArrow runs from one district to another: by way of their border where they have one, and dashed for the rival.
func (s *scenery) paintArrow(p *canvas.Painter, from, to int, touching bool, owner engine.Seat, colour color.NRGBA) {
	start, end := s.centre(from), s.centre(to)
	bend := start.Toward(end, 0.5).Plus(0, -0.8)
	if touching { // the curve's middle is then on the border
		bend = start.Toward(end, 0.5).Toward(canvas.Vec(s.layout.Border(from, to)), 2)
	}
	along := func(share float64) canvas.Vec {
		return start.Toward(bend, share).Toward(bend.Toward(end, share), share)
	}
	const steps = 10
	gap := min(0.3, 0.75/start.Distance(end))
	for i := 0.0; i < steps; i++ {
		a, b := along(gap+(1-2*gap)*i/steps), along(gap+(1-2*gap)*(i+1)/steps)
		if owner == s.home || int(i)%2 == 0 {
			p.Line(a, b, max(0.07, p.Hairline(3)), colour)
		}
		if i == steps-1 {
			p.Sprite(arrowheadArt, b, canvas.Pose{Angle: math.Atan2(b.Y-a.Y, b.X-a.X), Grow: 0.1, Tint: colour})
		}
	}
}

// paintAct lights the districts of the command that is being played.
func (s *scenery) paintAct(p *canvas.Painter, a act, now moment) {
	if a.to == turf.Nowhere {
		return
	}
	paintSlab(p, s.slabs[a.from].halo, s.colour(now.mover))
	if a.rolls != nil {
		paintSlab(p, s.slabs[a.to].halo, canvas.Mix(canvas.Harm, s.colour(now.mover), now.marched))
	}
	if a.from != a.to {
		s.paintArrow(p, a.from, a.to, a.rolls != nil, now.mover, s.colour(now.mover))
	}
}

// paintMarch drops new units from above, and hops others across.
func (s *scenery) paintMarch(p *canvas.Painter, a act, now moment) {
	if !now.marching {
		return
	}
	share := now.marched * (2 - now.marched)
	at := s.stand(a.from).Toward(s.stand(a.to), share).Plus(0, -0.6*math.Sin(math.Pi*share))
	if a.kind == turf.Placed {
		at = s.stand(a.to).Plus(0, -1.3+share)
	}
	s.paintStack(p, at, turf.Holding{Owner: now.mover, Strength: a.units})
}

// paintDice throws the attacker's dice above the defender's, and strikes out the loser of each pair.
func (s *scenery) paintDice(p *canvas.Painter, a act, now moment) {
	if now.roll == "" {
		return
	}
	const pitch = 0.66
	attack, defence := now.roll.Dice()
	width, size := pitch*float64(max(len(attack), len(defence))), s.layout.Size
	tray := s.centre(a.from).Toward(s.centre(a.to), 0.5)
	tray.Y = min(s.centre(a.from).Y, s.centre(a.to).Y) - 1.65
	if tray.Y < 0.7 {
		tray.Y = max(s.centre(a.from).Y, s.centre(a.to).Y) + 1.45
	}
	tray = canvas.Vec{X: min(max(tray.X-width/2, 0.1), float64(size.W)-width-0.1), Y: min(tray.Y, float64(size.H)-0.8)}
	p.Rect(tray.Plus(-0.08, -pitch-0.08), width+0.16, 2*pitch+0.2, canvas.Fade(canvas.Void, 0.88))
	spin := max(0, 1-now.thrown/settledAt)
	for row, dice := range []string{attack, defence} {
		for i, die := range []byte(dice) {
			owner := []engine.Seat{now.mover, now.defender}[row]
			at, tint := tray.Plus(pitch*(float64(i)+0.5), pitch*(float64(row)-0.5)), s.colour(owner)
			if spin > 0 {
				tumbling := diceArt[1+(int(die)+i+int(5*spin))%6]
				bounced := at.Plus(0, 0.3*spin*float64(2*row-1))
				p.Sprite(tumbling, bounced, canvas.Pose{Angle: spin * float64(3+i), Tint: tint})
				continue
			}
			p.Sprite(diceArt[die-'0'], at, canvas.Tinted(tint))
			if beaten(now.roll, row, i) {
				p.Line(at.Plus(-0.3, 0.3), at.Plus(0.3, -0.3), 0.1, canvas.Harm)
			}
		}
	}
}

// beaten reports whether a die of the attacker's row, 0, or the defender's has lost to its pair.
func beaten(roll turf.Roll, row, i int) bool {
	attack, defence := roll.Dice()
	return i < min(len(attack), len(defence)) && attack[i] > defence[i] == (row == 1)
}
