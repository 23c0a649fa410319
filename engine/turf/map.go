package turf

import (
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// A Map never changes. Districts and regions are known by their place in its lists.
type Map struct {
	// Cells has a letter for each cell, row by row: its district's, or a dot for water.
	Cells     string     `json:"cells"`
	Width     int        `json:"width"`
	Districts []District `json:"districts"`
	Regions   []Region   `json:"regions"`
	Capitals  [2]int     `json:"capitals"`
}

// A District is what is fought over. All but its name and region follow from the cells.
type District struct {
	Name   string `json:"name"`
	Region int    `json:"region"`

	ID         string `json:"-"`
	Neighbours []int  `json:"-"`
	// Centre is the point that is furthest from its borders, in the units of an Outline.
	Centre grid.Point `json:"-"`
}

// A Region is a few districts that pay a bonus to whoever holds them all.
type Region struct {
	Name      string `json:"name"`
	Districts []int  `json:"-"`
}

// Nowhere is no district.
const Nowhere = -1

// Capital is a crew's home, whose loss is the match.
func (m *Map) Capital(seat engine.Seat) int { return m.Capitals[seat-1] }

// IsCapital reports whether a district is either crew's.
func (m *Map) IsCapital(d int) bool { return m.Capitals[0] == d || m.Capitals[1] == d }

// Find returns the district with an id, or Nowhere.
func (m *Map) Find(id string) int {
	return slices.IndexFunc(m.Districts, func(d District) bool { return d.ID == id })
}

// Touch reports whether two districts share a border.
func (m *Map) Touch(a, b int) bool { return slices.Contains(m.Districts[a].Neighbours, b) }

// Names writes districts as a list in a sentence.
func (m *Map) Names(districts []int) string {
	var names []string
	for _, d := range districts {
		names = append(names, m.Districts[d].Name)
	}
	return strings.Join(names, ", ")
}

// steps is how many borders lie between one district and each other, by way of those that pass.
// It is -1 where there is no way.
func (m *Map) steps(from int, passes func(d int) bool) []int {
	steps := slices.Repeat([]int{-1}, len(m.Districts))
	steps[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range m.Districts[queue[0]].Neighbours {
			if steps[next] < 0 && passes(next) {
				steps[next], queue = steps[queue[0]]+1, append(queue, next)
			}
		}
	}
	return steps
}

func anywhere(int) bool { return true }

// deriveGeometry fills in what follows from the cells.
func (m *Map) deriveGeometry() {
	f := m.field()
	borders, centres := f.borders(len(m.Districts)), f.centres(len(m.Districts))
	for i := range m.Regions {
		m.Regions[i].Districts = nil
	}
	for i := range m.Districts {
		d := &m.Districts[i]
		d.ID = strings.ToLower(d.Name)
		d.Neighbours = nil
		d.Centre = centres[i]
		for other, length := range borders[i] {
			if length > 0 {
				d.Neighbours = append(d.Neighbours, other)
			}
		}
		m.Regions[d.Region].Districts = append(m.Regions[d.Region].Districts, i)
	}
}

// cellLetters are water's and then each district's.
const cellLetters = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"

func (m *Map) field() field {
	f := field{m.Width, make([]int, len(m.Cells))}
	for c := range f.cells {
		f.cells[c] = strings.IndexByte(cellLetters, m.Cells[c]) - 1
	}
	return f
}

func (f field) letters() string {
	text := make([]byte, len(f.cells))
	for c, d := range f.cells {
		text[c] = cellLetters[d+1]
	}
	return string(text)
}
