package grid

// A Maze is a board on which every step costs the same, laid out for many
// searches. It has a rim of walls, so that they need no test for the edge.
type Maze struct {
	width int // with the rim
	cells []cell
}

// A cell is a wall, open ground or, during a search, one more than the index in Ways of the step that reached it.
type cell int8

const (
	wallCell cell = 0
	openCell cell = -1
)

// stackCells is the size of the largest maze whose searches allocate nothing but their result.
const stackCells = 1792

// NewMaze lays out a board whose tiles are given in reading order.
func NewMaze[T any](size Size, tiles []T, open func(T) bool) *Maze {
	m := &Maze{size.W + 2, make([]cell, (size.W+2)*(size.H+2))}
	for y := range size.H {
		row := m.cells[m.index(Point{0, y}):]
		for x, tile := range tiles[y*size.W : (y+1)*size.W] {
			if open(tile) {
				row[x] = openCell
			}
		}
	}
	return m
}

func (m *Maze) index(p Point) int { return (p.Y+1)*m.width + p.X + 1 }

func (m *Maze) point(i int) Point { return Point{i%m.width - 1, i/m.width - 1} }

// Toward is the walk that the function [Toward] finds, from a start that is on the board.
func (m *Maze) Toward(start, goal Point) []Point {
	cells := append(make([]cell, 0, stackCells), m.cells...)
	first, last := m.index(start), m.index(goal)
	if goal.X < 0 || goal.X >= m.width-2 {
		last = -1 // its index would be that of a tile in another row
	}
	cells[first] = wallCell
	reached := append(make([]int32, 0, stackCells), int32(first))
	offsets := [...]int{-m.width, 1, m.width, -1}
	for n := 0; n < len(reached); n++ {
		here := int(reached[n])
		if here == last {
			return m.retrace(cells, start, goal)
		}
		for way := range offsets {
			if next := here + offsets[way]; cells[next] == openCell {
				cells[next] = cell(way + 1)
				reached = append(reached, int32(next))
			}
		}
	}
	return m.retrace(cells, start, m.nearest(reached, goal))
}

// nearest picks the tile closest to goal. Among equals it prefers the start, and then reading order.
func (m *Maze) nearest(reached []int32, goal Point) Point {
	start := reached[0]
	best, least := start, m.point(int(start)).DistanceSquared(goal)
	for _, i := range reached {
		if d := m.point(int(i)).DistanceSquared(goal); d < least || d == least && best != start && i < best {
			best, least = i, d
		}
	}
	return m.point(int(best))
}

// retrace follows a search's steps back from end, and returns them in the order that they are walked.
func (m *Maze) retrace(cells []cell, start, end Point) []Point {
	if start == end {
		return nil
	}
	steps := 0
	for p := end; p != start; steps++ {
		p = p.Sub(Ways[cells[m.index(p)]-1])
	}
	path := make([]Point, steps)
	for p := end; p != start; p = p.Sub(Ways[cells[m.index(p)]-1]) {
		steps--
		path[steps] = p
	}
	return path
}
