// Package keymap says which key does what, and what is printed on it.
//
// Keys are bound by their place on the keyboard, so movement is the same
// cluster on every layout. Only the caps differ: WASD reads ZQSD on AZERTY.
package keymap

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A Keymap may be used by any goroutine.
type Keymap struct {
	// table never changes.
	table []Binding

	mu    sync.Mutex
	codes map[Action]string
	// printed holds the caps that are known of this keyboard, by code.
	printed map[string]string
	// layout is the likeliest one, which gives the caps of the letter keys that are not yet known.
	layout layout
}

// New returns the default keys of a Table.
func New(table []Binding) *Keymap {
	k := &Keymap{table: table, printed: map[string]string{}, layout: layouts[0]}
	k.Reset()
	return k
}

// Bindings is the table that the keymap was made from.
func (k *Keymap) Bindings() []Binding { return k.table }

// Load replaces the keys with the defaults and some saved changes.
func (k *Keymap) Load(changes map[string]string) {
	k.Reset()
	for _, b := range k.table {
		if code := changes[string(b.Action)]; Bindable(code) {
			k.Bind(b.Action, code)
		}
	}
}

// Reset restores the default keys.
func (k *Keymap) Reset() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.codes = map[Action]string{}
	for _, b := range k.table {
		k.codes[b.Action] = b.Code
	}
}

// Bind gives an action a key. An action that had that key takes this one's old key, and is returned.
func (k *Keymap) Bind(action Action, code string) (displaced Binding) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, b := range k.table {
		if b.Action != action && k.codes[b.Action] == code {
			displaced, k.codes[b.Action] = b, k.codes[action]
		}
	}
	k.codes[action] = code
	return displaced
}

// Changes lists the keys that are not the defaults, to be saved.
func (k *Keymap) Changes() map[string]string {
	k.mu.Lock()
	defer k.mu.Unlock()
	changes := map[string]string{}
	for _, b := range k.table {
		if code := k.codes[b.Action]; code != b.Code {
			changes[string(b.Action)] = code
		}
	}
	return changes
}

// Action is what a key does, or empty.
func (k *Keymap) Action(code string) Action {
	k.mu.Lock()
	defer k.mu.Unlock()
	for action, bound := range k.codes {
		if bound == code {
			return action
		}
	}
	return alternates[code]
}

// Code names the key that was meant, from a KeyboardEvent's code and key. A key that types goes by its place.
// Any other goes by what the system has made of it, so that Caps Lock remapped to Escape is Escape.
func Code(code, key string) string {
	types := utf8.RuneCountInString(key) == 1
	switch {
	case key == " ":
		return "Space"
	case code == "" && types: // some on-screen keyboards and remote desktops give no place
		return codeTyping(strings.ToUpper(key))
	case strings.HasPrefix(code, "Numpad"): // whatever Num Lock makes of it
		return code
	case otherCaps[key] != "" || slices.Contains(reservedKeys, key):
		return key
	case code == "Escape" && key != "Unidentified":
		return ""
	}
	return code
}

// Digit is the number from 1 to 9 that a key types or, as on AZERTY, has printed on it. It is 0 for any other.
func Digit(code, key string) int {
	if digit, inRow := strings.CutPrefix(code, "Digit"); inRow {
		key = digit
	}
	if len(key) != 1 || key < "1" || key > "9" {
		return 0
	}
	return int(key[0] - '0')
}

// reservedKeys are the usual targets of a remapping that are never free for play.
var reservedKeys = []string{"Escape", "Tab", "Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Compose"}

// codeTyping is the place of a capital or a digit on a US keyboard, or empty.
func codeTyping(char string) string {
	switch {
	case char >= "A" && char <= "Z":
		return "Key" + char
	case char >= "0" && char <= "9":
		return "Digit" + char
	}
	return ""
}

// Bindable reports whether a key is free for play. Tab, Escape, modifiers and function keys are not.
func Bindable(code string) bool {
	for _, family := range []string{"Key", "Digit", "Numpad", "Arrow", "Intl"} {
		if strings.HasPrefix(code, family) {
			return true
		}
	}
	return otherCaps[code] != ""
}
