package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// Dice is one of a seed's random streams. It gives the same numbers natively and in a browser.
func Dice(seed string, stream int) *rand.Rand {
	sum := sha256.Sum256([]byte(seed))
	return rand.New(rand.NewPCG(binary.BigEndian.Uint64(sum[:]), uint64(stream)))
}
