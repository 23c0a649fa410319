package grid

import (
	"math/bits"
	"slices"
)

// A Patch is a Set without its empty beginning and end, for tiles that lie close together on a large board.
type Patch struct {
	skipped int // bytes
	bits    []byte
}

// Patch returns the set's tiles. The set must not change afterwards.
func (s Set) Patch() Patch {
	first := max(0, slices.IndexFunc(s.Bits, func(b byte) bool { return b != 0 }))
	end := len(s.Bits)
	for end > first && s.Bits[end-1] == 0 {
		end--
	}
	words := (end - first + 7) / 8 // whole words are quicker to add
	return Patch{first, s.Bits[first:min(len(s.Bits), first+8*words)]}
}

// AddPatch adds every tile of a patch of the same board.
func (s *Set) AddPatch(p Patch) { union(s.Bits[p.skipped:], p.bits) }

// SameOn reports whether two boards, each in reading order, agree on every tile of a patch.
func SameOn[T comparable](p Patch, a, b []T) bool {
	for at, group := range p.bits {
		for ; group != 0; group &= group - 1 {
			if i := (p.skipped+at)<<3 + bits.TrailingZeros8(group); a[i] != b[i] {
				return false
			}
		}
	}
	return true
}
