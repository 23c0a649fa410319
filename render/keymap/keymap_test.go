package keymap

import (
	"maps"
	"testing"
)

func load(changes map[string]string) *Keymap {
	k := New(Table([]Binding{
		{Action: Undo, Code: "KeyZ"}, {Action: EndTurn, Code: "Space"},
		{Action: Confirm, Code: "Enter"}, {Action: Picks[0], Code: "Digit1"},
	}))
	k.Load(changes)
	return k
}

func TestATakenKeyIsSwappedAndSaved(t *testing.T) {
	k := load(nil)
	if displaced := k.Bind(North, "KeyH"); displaced.Action != Help || k.Action("KeyW") != Help {
		t.Errorf("displaced %q, and W does %q; want help for both", displaced.Action, k.Action("KeyW"))
	}
	k.Bind(Mute, "KeyW")
	if restored := load(k.Changes()); !maps.Equal(restored.codes, k.codes) {
		t.Errorf("restored %v, want %v", restored.Changes(), k.Changes())
	}
	k.Reset()
	if len(k.Changes()) > 0 {
		t.Errorf("a reset left %v", k.Changes())
	}
}

func TestBadSavedKeysAreIgnored(t *testing.T) {
	k := load(map[string]string{"north": "Tab", "south": "F5", "east": "", "fly": "KeyW"})
	if len(k.Changes()) > 0 {
		t.Errorf("kept %v", k.Changes())
	}
}

func TestCapsFollowTheLayout(t *testing.T) {
	k := load(nil)
	for code, typed := range map[string]string{"KeyW": "z", "KeyA": "q", "Digit1": "&", "KeyS": "Dead"} {
		k.Learn(code, typed)
	}
	if k.MoveCaps() != "ZQSD" || k.Cap(Picks[0]) != "1" || k.Action("KeyW") != North {
		t.Errorf("on AZERTY the moves are %s and the first pick is %s", k.MoveCaps(), k.Cap(Picks[0]))
	}
}

func TestOneKeyTellsTheLayout(t *testing.T) {
	for _, c := range []struct{ code, typed, moves, undo string }{
		{"KeyW", "w", "WASD", "Z"},
		{"KeyZ", "w", "ZQSD", "W"},
		{"KeyY", "z", "WASD", "Y"},
		{"KeyD", "в", "ЦФЫВ", "Я"},
		{"KeyS", "o", ",AOE", ";"},
		{"KeyS", "r", "WARS", "Z"},
		{"KeyW", "ς", "ΣASD", "Z"},
	} {
		k := load(nil)
		k.Learn(c.code, c.typed)
		if k.MoveCaps() != c.moves || k.Cap(Undo) != c.undo {
			t.Errorf("after %s typed %s the caps are %s and %s, want %s and %s",
				c.code, c.typed, k.MoveCaps(), k.Cap(Undo), c.moves, c.undo)
		}
	}
}

func TestCapsFollowASwitchOfLayout(t *testing.T) {
	k := load(nil)
	k.Learn("KeyW", "ц")
	k.Learn("KeyA", "ф")
	k.Learn("KeyW", "w")
	if k.MoveCaps() != "WASD" {
		t.Errorf("the moves are %s, want WASD", k.MoveCaps())
	}
}

func TestKeysDoWhatTheSystemMakesOfThem(t *testing.T) {
	k := load(nil)
	for _, c := range []struct {
		code, key string
		want      Action
	}{
		{"KeyW", "z", North},
		{"KeyW", "Dead", North},
		{"Numpad8", "8", North},
		{"Numpad4", "ArrowLeft", West},
		{"Numpad2", "2", South},
		{"Numpad6", "6", East},
		{"NumpadEnter", "Enter", Confirm},
		{"CapsLock", "Enter", Confirm},
		{"KeyH", "ArrowLeft", West},
		{"Space", "Control", ""},
		{"", "w", North},
		{"", "1", Picks[0]},
		{"", " ", EndTurn},
	} {
		if got := k.Action(Code(c.code, c.key)); got != c.want {
			t.Errorf("%q as %q does %q, want %q", c.code, c.key, got, c.want)
		}
	}
	if Code("CapsLock", "Escape") != "Escape" || Code("Escape", "CapsLock") == "Escape" {
		t.Error("Escape does not follow a swap with Caps Lock")
	}
}

func TestDigitGoesByPlaceInTheRowAndByWhatIsTypedElsewhere(t *testing.T) {
	for _, c := range []struct {
		code, key string
		want      int
	}{
		{"Digit7", "è", 7}, {"Numpad8", "8", 8}, {"Numpad8", "ArrowUp", 0}, {"Digit0", "0", 0}, {"KeyA", "a", 0},
	} {
		if got := Digit(c.code, c.key); got != c.want {
			t.Errorf("Digit(%q, %q) = %d, want %d", c.code, c.key, got, c.want)
		}
	}
}
