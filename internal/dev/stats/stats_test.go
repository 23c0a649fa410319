package stats

import (
	"testing"
	"time"
)

func TestRatio(t *testing.T) {
	for _, c := range []struct{ got, want float64 }{
		{Ratio(1, 4), 0.25},
		{Ratio(time.Minute, 40*time.Second), 1.5},
		{Ratio(3, 0), 0},
	} {
		if c.got != c.want {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}
