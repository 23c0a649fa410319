package heistui

import (
	"cmp"
	"iter"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// outcomeTurns is how long the end of a call stays on the board.
const outcomeTurns = 2

// An exchange is the handler's last words on a call, and the guard's to them.
type exchange struct {
	guard string
	// at is where the guard spoke.
	at             grid.Point
	line, response string
	// age is the turns since, and failed is set if the guard hung up.
	age    int
	failed bool
}

// lastExchange is that of the open call, or of one that has just ended. history is newest first.
func lastExchange(v *heist.View, history iter.Seq[engine.Entry]) (last exchange, found bool) {
	age := 0
	for entry := range history {
		last = exchange{age: age}
		for _, event := range entry.Events {
			switch event.Kind {
			case heist.FloorBegan:
				return last, false
			case heist.Rewound:
				age += outcomeTurns // what was said may have been unsaid
			case heist.TurnBegan:
				age++
			case heist.Mistaken:
				last.failed = true
			case heist.GuardSpoke:
				last.guard = event.Subject
				last.at = event.Tiles[0]
				last.response = strings.TrimPrefix(event.Text, v.NameOf(event.Subject)+": ")
			}
		}
		switch {
		case v.Call == nil && age >= outcomeTurns:
			return last, false
		case last.guard == "":
		case v.Call == nil, v.IsOnTheLine(last.guard) && entry.Command.Verb == heist.Ring:
			last.line = v.InWords(lineOf(entry.Command))
			return last, true
		}
	}
	return last, false
}

// lineOf is what the handler said or, if they gave no words, what the command amounts to.
func lineOf(cmd engine.Command) string {
	if cmd.Verb == heist.Ring {
		return cmp.Or(cmd.Text, "It's "+engine.Capital(cmd.From)+".")
	}
	return cmp.Or(cmd.Text, cmd.Option)
}

// placeSpeech finds room for bubbles of some size in a window, beside their speaker and off some other boxes.
// It tries above, below, right, left and then the corners. tail is the way to the speaker, if one would reach.
func placeSpeech(window, speaker box, w, h float64, others crowd) (best box, tail string) {
	others = append(crowd{speaker}, others...)
	across, down := (speaker.w+w)/2, (speaker.h+h)/2
	const far = 1e6
	offsets := [...][2]float64{{0, -down}, {-w / 3, -down}, {w / 3, -down}, {0, down}, {across, 0}, {-across, 0},
		{-far, -far}, {far, -far}, {-far, far}, {far, far}}
	least := 0.0
	for i, offset := range offsets {
		spot := box{speaker.x + offset[0], speaker.y + offset[1], w, h}.inside(window)
		// A sliver is only rounding.
		if area := others.overlap(spot); i == 0 || area < least-1 {
			best, least = spot, area
		}
	}
	switch {
	case max(best.x-speaker.x, speaker.x-best.x) > w/2-tailInset:
	case best.y == speaker.y-down:
		tail = "down"
	case best.y == speaker.y+down:
		tail = "up"
	}
	return best, tail
}

// tailInset keeps a tail off a bubble's round corners, in CSS pixels.
const tailInset = 14

// inside moves a box the least that puts it within another.
func (a box) inside(b box) box {
	slackX, slackY := max(0, b.w-a.w)/2, max(0, b.h-a.h)/2
	a.x = min(max(a.x, b.x-slackX), b.x+slackX)
	a.y = min(max(a.y, b.y-slackY), b.y+slackY)
	return a
}
