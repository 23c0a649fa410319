package engine

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestADigesterAgreesWithHashingEachTextWhole(t *testing.T) {
	nearAMark := rapid.Custom(func(t *rapid.T) int {
		return max(0, rapid.IntRange(0, 3).Draw(t, "mark")*stretch+rapid.IntRange(-1, 1).Draw(t, "off"))
	})
	rapid.Check(t, func(t *rapid.T) {
		earlier := []digester{{}}
		for n := range 6 {
			from := rapid.SampledFrom(earlier).Draw(t, "from") // as a forked session does
			text := slices.Concat(from.text[:min(len(from.text), nearAMark.Draw(t, "kept"))], bytes.Repeat([]byte{byte(n)}, nearAMark.Draw(t, "added")))
			got, next := from.digest(text)
			if want := shortHash(text); got != want {
				t.Fatalf("%d bytes after %d give %s, want %s", len(text), len(from.text), got, want)
			}
			earlier = append(earlier, next)
		}
	})
}
