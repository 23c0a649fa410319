package grid

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
)

// A Set is some of a board's tiles. The zero Set is empty and cannot be added to.
type Set struct {
	Size Size   `json:"size"`
	Bits []byte `json:"bits"`
}

// NewSet returns an empty set for a board.
func NewSet(size Size) Set { return Set{size, make([]byte, (size.Area()+7)/8)} }

// Has reports whether p is in the set.
func (s Set) Has(p Point) bool {
	i := s.Size.Index(p)
	return s.Size.Has(p) && s.Bits[i>>3]&(1<<(i&7)) != 0
}

// HasIndex is Has for the tile at a position in reading order.
func (s *Set) HasIndex(i int) bool { return i>>3 < len(s.Bits) && s.Bits[i>>3]&(1<<(i&7)) != 0 }

// Add puts p in the set, unless it is off the board.
func (s Set) Add(p Point) {
	if i := s.Size.Index(p); s.Size.Has(p) {
		s.Bits[i>>3] |= 1 << (i & 7)
	}
}

// AddIndex is Add for the tile at a position in reading order.
func (s *Set) AddIndex(i int) { s.Bits[i>>3] |= 1 << (i & 7) }

// AddAll adds every tile of another set of the same board.
func (s Set) AddAll(other Set) {
	mine, theirs := s.Bits, other.Bits
	for ; len(theirs) >= 8; mine, theirs = mine[8:], theirs[8:] {
		binary.LittleEndian.PutUint64(mine, binary.LittleEndian.Uint64(mine)|binary.LittleEndian.Uint64(theirs))
	}
	for i, b := range theirs {
		mine[i] |= b
	}
}

// Len is the number of tiles in the set.
func (s Set) Len() (n int) {
	for _, b := range s.Bits {
		n += bits.OnesCount8(b)
	}
	return n
}

// Clone returns a set that can change without changing s.
func (s Set) Clone() Set { return Set{s.Size, slices.Clone(s.Bits)} }

// Indexes yields the tiles' positions in reading order.
func (s Set) Indexes() iter.Seq[int] {
	return func(yield func(int) bool) {
		for at, b := range s.Bits {
			for ; b != 0; b &= b - 1 {
				if i := at<<3 + bits.TrailingZeros8(b); i >= s.Size.Area() || !yield(i) {
					return
				}
			}
		}
	}
}

// All yields the tiles in reading order.
func (s Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i := range s.Indexes() {
			if !yield(Point{i % s.Size.W, i / s.Size.W}) {
				return
			}
		}
	}
}
