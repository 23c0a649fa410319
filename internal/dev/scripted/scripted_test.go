package scripted

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// answering gives these fields in turn, and the last for ever.
func answering(fields ...string) Call {
	return func(string, any) (json.RawMessage, error) {
		result := `{"ok":true,"nextSteps":[{"tool":"go","args":{}}],` + fields[0] + `}`
		fields = fields[min(1, len(fields)-1):]
		return json.RawMessage(result), nil
	}
}

func TestCallsAreCountedByClearedFloor(t *testing.T) {
	const first, cleared, second = `"floor":1`, `"floor":1,"phase":"implant"`, `"floor":2`
	for _, c := range []struct {
		ending  string
		floors  int
		outcome string
		calls   []int
	}{
		{"won", AllFloors, "won", []int{3, 2}},
		{"lost", AllFloors, "lost", []int{3}},
		{"won", 1, "", []int{3}},
	} {
		got, err := Play(answering(first, first, cleared, second, second+`,"outcome":"`+c.ending+`"`), "1", c.floors)
		if err != nil || got.Outcome != c.outcome || !slices.Equal(got.Calls, c.calls) {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
}

func TestBadAdviceIsAnError(t *testing.T) {
	for fields, want := range map[string]string{`"ok":false`: "answered", `"nextSteps":[]`: "answered",
		`"floor":1`: "not over"} {
		if _, err := Play(answering(fields), "1", AllFloors); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q in it", fields, err, want)
		}
	}
}
