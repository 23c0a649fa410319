//go:build js

package canvas

import (
	"fmt"

	"earpiece/engine/grid"
)

// tipWidth is the most that the tip's style lets it take.
const tipWidth = 250

// TipStyle puts a tip beside a tile, on the side away from another where there is room.
func (c *Camera) TipStyle(p, avoid grid.Point) string {
	left, top := c.ToPage(Centre(p).Plus(-0.7, -0.6))
	right, bottom := c.ToPage(Centre(p).Plus(0.7, 0.6))
	left, right, top, bottom = left-c.X, right-c.X, top-c.Y, bottom-c.Y
	across := fmt.Sprintf("left:%.0fpx", max(0, min(right, c.W-tipWidth)))
	if left >= tipWidth && (p.X < avoid.X || right+tipWidth > c.W) {
		across = fmt.Sprintf("right:%.0fpx", c.W-left)
	}
	const height = 150
	if top >= height && (p.Y <= avoid.Y || bottom+height > c.H) {
		return fmt.Sprintf("%s;bottom:%.0fpx", across, c.H-top)
	}
	return fmt.Sprintf("%s;top:%.0fpx", across, bottom)
}
