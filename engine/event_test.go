package engine

import "testing"

func TestTheHeaviestEventIsTheLastOrTheNotableAmongEquals(t *testing.T) {
	for name, events := range map[string][]Event{
		"":         {{Text: "unseen"}},
		"weighty":  {{Weight: Danger, Text: "weighty"}, {Weight: News, Cue: "prize"}},
		"last":     {{Weight: News}, {Weight: News, Text: "last"}},
		"sighting": {{Weight: Danger}, {Weight: Danger, Cue: "spotted", Text: "sighting"}, {Weight: Danger, Text: "hunt"}},
	} {
		if got := Heaviest(events).Text; got != name {
			t.Errorf("got %q, want %q", got, name)
		}
	}
}
