package keymap

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// otherCaps is what a US keyboard prints on the keys whose code does not say.
var otherCaps = map[string]string{
	"Space": "Space", "Enter": "Enter", "Backspace": "Backspace", "Delete": "Delete", "Insert": "Insert",
	"Home": "Home", "End": "End", "PageUp": "Page Up", "PageDown": "Page Down",
	"ArrowUp": "↑", "ArrowLeft": "←", "ArrowDown": "↓", "ArrowRight": "→",
	"Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": `\`,
	"Semicolon": ";", "Quote": "'", "Backquote": "`", "Comma": ",", "Period": ".", "Slash": "/",
}

// Cap is what is printed on an action's key.
func (k *Keymap) Cap(action Action) string {
	k.mu.Lock()
	defer k.mu.Unlock()
	code := k.codes[action]
	return cmp.Or(k.printed[code], k.layout.cap(code), otherCaps[code], strings.TrimPrefix(code, "Digit"))
}

// MoveCaps names the four move keys: "WASD".
func (k *Keymap) MoveCaps() string { return k.Cap(North) + k.Cap(West) + k.Cap(South) + k.Cap(East) }

// PickCaps names the first and last of the Picks, with a word or dash between.
func (k *Keymap) PickCaps(through string) string {
	return k.Cap(Picks[0]) + through + k.Cap(Picks[len(Picks)-1])
}

// Learn notes the character that a key types, and reports whether that is news.
// The digit row is left alone: AZERTY types "&" with the key that is known as 1.
func (k *Keymap) Learn(code, typed string) bool {
	fixed := code == "Space" || strings.HasPrefix(code, "Digit") || strings.HasPrefix(code, "Numpad")
	if fixed || !Bindable(code) || utf8.RuneCountInString(typed) != 1 {
		return false
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	was, now := k.printed[code], strings.ToUpper(typed)
	if was == now {
		return false
	}
	if was != "" { // the person has switched layouts
		clear(k.printed)
	}
	k.printed[code] = now
	k.layout = likeliestLayout(k.printed)
	return true
}
