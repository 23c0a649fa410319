package heist

import (
	"fmt"
	"slices"
	"testing"

	"golang.org/x/tools/txtar"

	"earpiece/engine"
	"earpiece/engine/grid"
)

func TestEachAbilityIsSomewhereTheOnlyWayThrough(t *testing.T) {
	t.Parallel()
	for _, verb := range Abilities() {
		name, uses := string(verb), func(cmd engine.Command) bool { return cmd.Verb == verb }
		if verb == Cycle { // opening doors stays allowed
			name, uses = Seal, func(cmd engine.Command) bool { return cmd.Option == Seal }
		}
		t.Run(name, func(t *testing.T) {
			parts := partsOf(must(txtar.ParseFile("../../tests/scenarios/only-way/" + name + ".txtar")))
			r, _ := stage(parts["map"], parts["setup"])
			if way := wayOut(r.Now, func(engine.Command) bool { return false }); !slices.ContainsFunc(way, uses) {
				t.Errorf("with every ability, the way out is %v", way)
			}
			if way := wayOut(r.Now, uses); way != nil {
				t.Errorf("there is a way out without it: %v", way)
			}
		})
	}
}

// wayOut tries every sequence of the commands that are not banned, and returns one that
// extracts the operative unseen, or nil. The escape's countdown is what bounds it.
func wayOut(start *Scene, banned func(engine.Command) bool) []engine.Command {
	type node struct {
		*Scene
		way []engine.Command
	}
	// Of two scenes that differ only in bandwidth, the richer can do all that the poorer can.
	maxBandwidth := map[string]int{}
	for queue := []node{{Scene: start}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, cmd := range slices.DeleteFunc(everyCommand(from.Scene), banned) {
			s := from.clone()
			if s.apply(cmd) != nil || s.SeenOn > 0 || s.Outcome == engine.Lost {
				continue
			}
			way := append(slices.Clip(from.way), cmd)
			if cmd.Verb == Extract {
				return way
			}
			key := positionOf(s)
			if most, met := maxBandwidth[key]; !met || s.Bandwidth > most {
				maxBandwidth[key] = s.Bandwidth
				queue = append(queue, node{s, way})
			}
		}
	}
	return nil
}

// positionOf words all that bears on what can still happen, but for bandwidth. The clock is
// left out since it never strikes on these floors, and guards' plans once they have no move left.
func positionOf(s *Scene) string {
	key := fmt.Append(nil, s.EscapeFor, s.ActionPoints, s.Operative, s.DarkFor, s.CooldownFor, s.Map.Rows(), s.Known.Bits, s.Doors, s.Cameras)
	for _, g := range s.Guards {
		if s.EscapeFor == 1 {
			key = fmt.Append(key, g.At, g.Facing, g.DownFor, g.known(), s.CanTakeDown(&g))
		} else {
			key = fmt.Append(key, g)
		}
	}
	return string(key)
}

// everyCommand lists what either seat might do on a floor with nothing to hack or lift. A longer
// walk is a series of steps, and an order only times an ability, so neither is listed.
func everyCommand(s *Scene) []engine.Command {
	all := []engine.Command{{Verb: Extract}, {Verb: EndTurn}, {Verb: TakeDown}, {Verb: CutPower}}
	for _, path := range pathsFrom(s, s.Operative, s.Rules.Operative.SprintTiles) {
		if all = append(all, engine.At(Sprint, path...)); len(path) == 1 {
			all = append(all, engine.At(Move, path...))
		}
	}
	for _, door := range s.Doors {
		all = append(all, engine.At(WorkDoor, door.At), engine.At(Cycle, door.At), engine.Command{Verb: Cycle, Tiles: []grid.Point{door.At}, Option: Seal})
	}
	for _, c := range s.Cameras {
		all = append(all, engine.Command{Verb: Loop, Target: c.ID})
	}
	for p := range s.Map.Rect().All() {
		all = append(all, engine.At(Ping, p), engine.At(Distract, p))
		for _, g := range s.Guards {
			all = append(all, engine.Command{Verb: Reroute, Target: g.ID, Tiles: []grid.Point{p}})
		}
	}
	return all
}

// pathsFrom lists the paths of up to a length that keep out of the walls.
func pathsFrom(s *Scene, from grid.Point, length int) (paths [][]grid.Point) {
	for _, way := range grid.Ways {
		if p := from.Add(way); length > 0 && s.Map.At(p) != Wall {
			paths = append(paths, []grid.Point{p})
			for _, rest := range pathsFrom(s, p, length-1) {
				paths = append(paths, append([]grid.Point{p}, rest...))
			}
		}
	}
	return paths
}
