package heistui

import "testing"

// The sizes of a guard and of "guard-1" on small tiles.
const figureSize, nameWidth, nameHeight = 0.8, 2.2, 0.45

func TestALoneLabelGoesBelow(t *testing.T) {
	figure := box{5, 5, figureSize, figureSize}
	c := crowd{figure}
	if dx, dy := c.place(figure, nameWidth, nameHeight); dx != 0 || dy <= 0 {
		t.Errorf("the label is at %v,%v from its figure", dx, dy)
	}
}

func TestLabelsOfAnyThreeNeighboursCoverNothing(t *testing.T) {
	const side = 4
	at := func(tile int) box { return box{float64(tile % side), float64(tile / side), figureSize, figureSize} }
	for i := range side * side * side * side * side * side {
		a := i % (side * side)
		b := i / (side * side) % (side * side)
		c := i / (side * side * side * side)
		if a == b || b == c || a == c {
			continue
		}
		figures := crowd{at(a), at(b), at(c)}
		all := crowd{at(a), at(b), at(c)}
		for _, figure := range figures {
			before := all
			dx, dy := all.place(figure, nameWidth, nameHeight)
			if area := before.overlap(box{figure.x + dx, figure.y + dy, nameWidth, nameHeight}); area > 0 {
				t.Fatalf("among %v, the label of %v covers %.2f of a tile", figures, figure, area)
			}
		}
	}
}

func TestALabelWithNoRoomTakesTheLeastCrowdedSide(t *testing.T) {
	figure := box{5, 5, figureSize, figureSize}
	everywhere, allButAbove := box{5, 5, 10, 10}, box{5, 7.3, 10, 5.4}
	c := crowd{everywhere, allButAbove}
	if dx, dy := c.place(figure, nameWidth, nameHeight); dx != 0 || dy >= 0 {
		t.Errorf("the label is at %v,%v from its figure, want above", dx, dy)
	}
}
