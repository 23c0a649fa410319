package sound

import (
	"math"
	"slices"
	"testing"
	"time"
)

func TestSoundsAreAudibleShortAndClean(t *testing.T) {
	for _, notes := range sounds[1:] {
		samples := synthesise(notes)
		if peak := max(slices.Max(samples), -slices.Min(samples)); peak < 0.05 || peak > 0.7 {
			t.Errorf("%v peaks at %.2f, want it audible with room for another sound", notes, peak)
		}
		if first, last := samples[0], samples[len(samples)-1]; max(first, -first, last, -last) > 0.001 {
			t.Errorf("%v clicks: it runs from %f to %f", notes, first, last)
		}
		if len(samples) > samplesIn(1200) {
			t.Errorf("%v lasts %d samples", notes, len(samples))
		}
	}
}

func TestSoundsAreDistinct(t *testing.T) {
	heard := map[int][]float32{}
	for name, notes := range sounds[1:] {
		samples := synthesise(notes)
		for other, earlier := range heard {
			if likeness := correlation(samples, earlier); likeness > 0.8 {
				t.Errorf("%v and %v correlate at %.2f", notes, sounds[1+other], likeness)
			}
		}
		heard[name] = samples
	}
}

func correlation(a, b []float32) float64 {
	dot := func(a, b []float32) (sum float64) {
		for i := range min(len(a), len(b)) {
			sum += float64(a[i] * b[i])
		}
		return sum
	}
	return math.Abs(dot(a, b)) / math.Sqrt(dot(a, a)*dot(b, b))
}

func TestLimiterThinsACrowdButNotDanger(t *testing.T) {
	l, now := limiter{}, time.Unix(1, 0)
	var admitted []Name
	for _, c := range []cue{{name: 1}, {name: 1}, {name: 2}, {name: 3}, {name: 4}, {name: 5, urgent: true}} {
		if l.admit(c, now) {
			admitted = append(admitted, c.name)
		}
	}
	if want := []Name{1, 2, 3, 5}; !slices.Equal(admitted, want) {
		t.Errorf("admitted %v, want %v", admitted, want)
	}
	if !l.admit(cue{name: 1}, now.Add(crowdedFor)) {
		t.Error("a sound is still refused after the crowd has gone")
	}
}
