package sound

import (
	"math"
	"slices"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/tandem"
)

func TestSoundsAreAudibleShortAndClean(t *testing.T) {
	for name, notes := range sounds {
		samples := synthesise(notes)
		if peak := max(slices.Max(samples), -slices.Min(samples)); peak < 0.05 || peak > 0.7 {
			t.Errorf("%s peaks at %.2f, want it audible with room for another sound", name, peak)
		}
		if first, last := samples[0], samples[len(samples)-1]; max(first, -first, last, -last) > 0.001 {
			t.Errorf("%s clicks: it runs from %f to %f", name, first, last)
		}
		if len(samples) > samplesIn(1200) {
			t.Errorf("%s lasts %d samples", name, len(samples))
		}
	}
}

func TestSoundsAreDistinct(t *testing.T) {
	heard := map[Name][]float32{}
	for name, notes := range sounds {
		samples := synthesise(notes)
		for other, earlier := range heard {
			if likeness := correlation(samples, earlier); likeness > 0.8 {
				t.Errorf("%s and %s correlate at %.2f", name, other, likeness)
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

func TestFootstepsKeepTimeWithTheWalk(t *testing.T) {
	walk := engine.Event{Kind: heist.Moved, Tiles: make([]grid.Point, 3)}
	got := cuesOf([]engine.Event{walk, {Kind: heist.Noise}, {Kind: heist.Spotted, Weight: engine.Danger}}, time.Second)
	want := []cue{{sprinted, 0, false}, {sprinted, time.Second / 2, false}, {heist.Spotted, 0, true}}
	if !slices.Equal(got, want) {
		t.Errorf("cues are %v, want %v", got, want)
	}
}

func TestTandemsEventsHaveSoundsThatExist(t *testing.T) {
	events := []engine.Event{{Kind: tandem.Walked, Subject: "runner"}, {Kind: tandem.Walked, Subject: "drone"}}
	for kind := range tandemSounds {
		events = append(events, engine.Event{Kind: kind})
	}
	if cues := cuesOf(events, 0); len(cues) != len(events) || cues[0].name == cues[1].name {
		t.Errorf("%d events have the cues %v", len(events), cues)
	}
}

func TestLimiterThinsACrowdButNotDanger(t *testing.T) {
	l, now := limiter{}, time.Unix(1, 0)
	var admitted []Name
	for _, c := range []cue{{name: "a"}, {name: "a"}, {name: "b"}, {name: "c"}, {name: "d"}, {name: "danger", urgent: true}} {
		if l.admit(c, now) {
			admitted = append(admitted, c.name)
		}
	}
	if want := []Name{"a", "b", "c", "danger"}; !slices.Equal(admitted, want) {
		t.Errorf("admitted %v, want %v", admitted, want)
	}
	if !l.admit(cue{name: "a"}, now.Add(crowdedFor)) {
		t.Error("a sound is still refused after the crowd has gone")
	}
}
