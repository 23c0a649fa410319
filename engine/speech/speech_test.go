package speech

import "testing"

func TestARequestMatchesOnlyAWholeLine(t *testing.T) {
	open := Request(`open (?:the )?door(?: (\d+))?`)
	for line, want := range map[string]bool{
		"open the door":                     true,
		"  OPEN   the door!!! ":             true,
		"Okay, please open door-2, thanks.": true,
		"could you open the door?":          true,
		"open the door?":                    false,
		"open the door？":                    false,
		"don’t open the door":               false,
		"open the door later":               false,
		"reopen the door":                   false,
		"open the doorway":                  false,
		"open the door ❌":                   false,
		"не open the door":                  false,
		"":                                  false,
	} {
		if got := open.Matches(line); got != want {
			t.Errorf("%q matches: %t, want %t", line, got, want)
		}
	}
	if number, _ := open.Find("Open door-12."); number != "12" {
		t.Errorf("it captured %q, want 12", number)
	}
}

func TestAQuestionMayEndInAQuestionMark(t *testing.T) {
	for line, want := range map[string]bool{"What’s next?": true, "whats next": true, "What’s not next?": false} {
		if got := Question(`whats next`).Matches(line); got != want {
			t.Errorf("%q matches: %t", line, got)
		}
	}
	if Request(`whats next`).Matches("What’s next?") {
		t.Error("a question mark leaves a request in no doubt")
	}
}
