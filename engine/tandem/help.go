package tandem

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
)

// Topics words the rules for people and agents alike. One about a kind of tile has that kind as its id.
func (r Rules) Topics() []engine.Topic {
	topic := func(id Kind, title string, lines ...string) engine.Topic {
		return engine.Topic{ID: string(id), Title: title, Lines: lines}
	}
	return []engine.Topic{
		topic(GoalKind, "The goal",
			"Win by having the runner on its goal and the drone on its own at the same time. There are no turns: either moves whenever it likes, north, east, south or west.",
			"Bodies block each other. A door never shuts on a body, so one can wait in a doorway and step out of it later."),
		topic(PlateKind, "Plates", "A plate holds the doors of its colour and symbol open only while someone stands on it."),
		topic(GateKind, "Gates", "A gate is crossed only the way that its arrow points."),
		topic(SwitchKind, "Switches", "Stepping on a switch latches it, which opens the doors of its colour and symbol for good."),
		topic(ShutterKind, "Shutters", "A shutter is open until any switch latches, and then drops for good, though not on a body."),
		topic(SignKind, "Signs", "One player reads the sign by standing on it and tells the other, who stands on the keypad and enters the word. "+
			"That opens the code doors for good. A wrong word sends both back to the start and deals the sign again."),
		topic("score", "The score", fmt.Sprintf(
			"A move is one tile, or entering a word. The score is %d, less %d for each move over par, %d for each hint and %d for each wrong word. Undo and reset are free.",
			fullScore, r.MoveCost, r.HintCost, r.FaultCost)),
	}
}

// Topics lists the rules of the tiles that are on this board.
func (v *View) Topics() []engine.Topic {
	return slices.DeleteFunc(v.Rules.Topics(), func(topic engine.Topic) bool {
		return !slices.ContainsFunc(v.things, func(thing Thing) bool { return string(thing.Kind()) == topic.ID })
	})
}

// Explain says what a thing does and how it stands now.
func (v *View) Explain(thing Thing) string {
	switch thing.Kind() {
	case GoalKind:
		return "where the " + Name(thing.Owner()) + " must end"
	case PlateKind:
		return "holds " + v.doorsOf(thing) + " open while stood on"
	case SwitchKind:
		return either(v.Latched(thing.Tile), "has opened ", "opens ") + v.doorsOf(thing) + " for good"
	case DoorKind:
		return either(v.Shut(v.Position, thing.At), "shut "+thing.until(), "open")
	case ShutterKind:
		return either(v.Shut(v.Position, thing.At), "has dropped for good", "open, but drops once a switch has latched")
	case GateKind:
		return "one way, " + thing.Way().Compass()
	case SignKind:
		return either(v.Word != "", fmt.Sprintf("the word is %q", v.Word),
			"only the "+Name(thing.Owner())+" can read it, by standing on it")
	}
	return either(v.Latched(Keypad), "has taken its word",
		"the "+Name(Other(v.Reader()))+" enters the sign's word here")
}

func (v *View) doorsOf(opener Thing) string {
	var ids []string
	for _, thing := range v.things {
		if thing.Tile == opener.Circuit().Door {
			ids = append(ids, thing.ID)
		}
	}
	const maxNamed = 3
	if ids == nil || len(ids) > maxNamed {
		return engine.Count(len(ids), opener.Circuit().Name+" door")
	}
	return strings.Join(ids, " and ")
}

func either(which bool, yes, no string) string {
	if which {
		return yes
	}
	return no
}

// Picture draws the board as it stands, with each body where it is now.
func (v *View) Picture() Board {
	start := v.Start()
	return v.with(start.Runner, Floor).with(start.Drone, Floor).with(v.Runner, RunnerStart).with(v.Drone, DroneStart)
}

// Legend names each character of the board.
func (v *View) Legend() string {
	var entries []string
	for _, tile := range []Tile(AllTiles) {
		if v.Find(tile) != nil {
			entries = append(entries, string(rune(tile))+" "+tile.Name())
		}
	}
	return strings.Join(entries, ", ")
}
