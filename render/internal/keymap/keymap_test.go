package keymap

import (
	"maps"
	"testing"
)

func TestEveryActionHasItsOwnKey(t *testing.T) {
	k := New(nil)
	for _, b := range Defaults {
		if got := k.Action(b.Code); got != b.Action || !Bindable(b.Code) {
			t.Errorf("%s does %q, want %q", b.Code, got, b.Action)
		}
	}
}

func TestATakenKeyIsSwappedAndSaved(t *testing.T) {
	k := New(nil)
	if displaced := k.Bind(North, "KeyH"); displaced.Action != Help || k.Action("KeyW") != Help {
		t.Errorf("displaced %q, and W does %q; want help for both", displaced.Action, k.Action("KeyW"))
	}
	k.Bind(Mute, "KeyW")
	if restored := New(k.Changes()); !maps.Equal(restored.codes, k.codes) {
		t.Errorf("restored %v, want %v", restored.Changes(), k.Changes())
	}
	if k.Reset(); len(k.Changes()) > 0 {
		t.Errorf("a reset left %v", k.Changes())
	}
}

func TestBadSavedKeysAreIgnored(t *testing.T) {
	k := New(map[string]string{"north": "Tab", "south": "F5", "east": "", "fly": "KeyW"})
	if len(k.Changes()) > 0 {
		t.Errorf("kept %v", k.Changes())
	}
}

func TestCapsFollowTheLayout(t *testing.T) {
	k := New(nil)
	for code, typed := range map[string]string{"KeyW": "z", "KeyA": "q", "Digit1": "&", "KeyS": "Dead"} {
		k.Learn(code, typed)
	}
	if k.MoveCaps() != "ZQSD" || k.Cap(Picks[0]) != "1" || k.Action("KeyW") != North {
		t.Errorf("on AZERTY the moves are %s and the first pick is %s", k.MoveCaps(), k.Cap(Picks[0]))
	}
}
