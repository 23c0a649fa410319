package grid

import "slices"

// Far is the distance of a tile that cannot be reached.
const Far = 1 << 24

// Blocked is the cost of a tile that cannot be entered.
const Blocked = 0

// A Field holds each tile's cheapest distance from a set of sources.
type Field struct {
	size     Size
	distance []int32
	from     []int8 // one more than the index in Ways of the step that arrived; 0 at a source
}

// A Cost prices entering a tile, which a walk reaches on its nth step: Blocked or at least 1.
type Cost func(tile Point, nth int) int

// Flood measures the board from the sources, walking four ways.
func Flood(size Size, sources []Point, cost Cost) Field {
	return flood(size, sources, cost, nil)
}

// FloodUntil is Flood from one tile, which stops at the nearest of some goals.
// It is exact for every tile as near as that.
func FloodUntil(size Size, start Point, goals []Point, cost Cost) Field {
	return flood(size, []Point{start}, cost, goals)
}

// Toward returns a cheapest walk from start to goal, without start. Where goal
// cannot be reached, the walk ends on the nearest tile to it that can.
func Toward(size Size, start, goal Point, cost Cost) []Point {
	field := FloodUntil(size, start, []Point{goal}, cost)
	if field.At(goal) < Far {
		return field.PathTo(goal)
	}
	nearest := start
	for p := range size.Rect().All() {
		if field.At(p) < Far && p.DistanceSquared(goal) < nearest.DistanceSquared(goal) {
			nearest = p
		}
	}
	return field.PathTo(nearest)
}

// At is the distance to p, or Far.
func (f *Field) At(p Point) int {
	if !f.size.Has(p) {
		return Far
	}
	return int(f.distance[f.size.Index(p)])
}

// PathTo is the walk from a source to p, without the source.
func (f Field) PathTo(p Point) []Point {
	if f.At(p) >= Far {
		return nil
	}
	var path []Point
	for f.from[f.size.Index(p)] != 0 {
		path = append(path, p)
		p = p.Sub(Ways[f.from[f.size.Index(p)]-1])
	}
	slices.Reverse(path)
	return path
}

// flood is Dijkstra's search. It stops once it has settled a goal.
func flood(size Size, sources []Point, cost Cost, goals []Point) Field {
	f := Field{size, slices.Repeat([]int32{Far}, size.Area()), make([]int8, size.Area())}
	open := frontier{visits: make([]visit, 0, 256)}
	for _, p := range sources {
		f.distance[size.Index(p)] = 0
		open = open.with(visit{x: int16(p.X), y: int16(p.Y)})
	}
	for open.head < len(open.visits) {
		here := open.pop()
		p := Point{int(here.x), int(here.y)}
		if slices.Contains(goals, p) {
			break
		}
		if here.distance > f.distance[size.Index(p)] {
			continue
		}
		for way, offset := range Ways {
			next := p.Add(offset)
			if !size.Has(next) || f.distance[size.Index(next)] <= here.distance+1 {
				continue
			}
			price := int32(cost(next, int(here.steps)+1))
			if i := size.Index(next); price != Blocked && here.distance+price < f.distance[i] {
				f.distance[i], f.from[i] = here.distance+price, int8(way+1)
				open = open.with(visit{f.distance[i], here.steps + 1, int16(next.X), int16(next.Y)})
			}
		}
	}
	return f
}

type visit struct {
	distance    int32
	steps, x, y int16
}

// frontier is a queue sorted by distance, first come first served among equals.
// New visits land at or near its end, so it beats a heap on boards this small.
type frontier struct {
	visits []visit
	head   int
}

// with returns the queue with a visit added. It works on a value so that the visits can stay on the stack.
func (q frontier) with(v visit) frontier {
	if len(q.visits) == cap(q.visits) && q.head > len(q.visits)/2 {
		q = frontier{visits: q.visits[:copy(q.visits, q.visits[q.head:])]}
	}
	list := append(q.visits, v)
	i := len(list) - 1
	for ; i > q.head && list[i-1].distance > v.distance; i-- {
		list[i] = list[i-1]
	}
	list[i] = v
	return frontier{list, q.head}
}

func (q *frontier) pop() visit {
	q.head++
	return q.visits[q.head-1]
}
