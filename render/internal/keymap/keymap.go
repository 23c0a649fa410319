// Package keymap says which key does what, and what is printed on it.
//
// Keys are bound by their place on the keyboard, so movement is the same
// cluster on every layout. Only the caps differ: WASD reads ZQSD on AZERTY.
package keymap

import (
	"strings"
	"sync"
)

// A Keymap may be used by any goroutine.
type Keymap struct {
	mu    sync.Mutex
	codes map[Action]string
	// printed holds the caps that are known of this keyboard, by code.
	printed map[string]string
}

// New returns the default keys with the human's saved changes.
func New(changes map[string]string) *Keymap {
	k := &Keymap{printed: map[string]string{}}
	k.Load(changes)
	return k
}

// Load replaces the keys with the defaults and some saved changes.
func (k *Keymap) Load(changes map[string]string) {
	k.Reset()
	for _, b := range Defaults {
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
	for _, b := range Defaults {
		k.codes[b.Action] = b.Code
	}
}

// Bind gives an action a key. An action that had that key takes this one's old key, and is returned.
func (k *Keymap) Bind(action Action, code string) (displaced Binding) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, b := range Defaults {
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
	for _, b := range Defaults {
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
	return spares[code]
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
