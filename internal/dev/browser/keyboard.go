package browser

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var (
	shiftKey   = kb.Key{Code: "ShiftLeft", Key: "Shift", Windows: 16}
	controlKey = kb.Key{Code: "ControlLeft", Key: "Control", Windows: 17}
)

// Keys presses and releases each key in turn, on a US keyboard. A name is a
// character ("w", "1", "?") or a KeyboardEvent.code ("Space", "ArrowUp",
// "Enter"), with or without the prefix "Shift+".
func (p *Page) Keys(names ...string) error {
	var strokes []action
	for _, name := range names {
		key, ok := keyNamed(name)
		if !ok {
			return fmt.Errorf("no key is named %q", name)
		}
		strokes = append(strokes, stroke(key))
	}
	return p.do("pressing "+strings.Join(names, ", "), strokes...)
}

// ControlKey presses a key, named as for [Page.Keys], with Ctrl held.
func (p *Page) ControlKey(name string) error {
	key, ok := keyNamed(name)
	if !ok {
		return fmt.Errorf("no key is named %q", name)
	}
	key.Text = "" // A shortcut types nothing.
	return p.do("pressing Ctrl+"+name, chord(controlKey, kb.ModifierCtrl, key))
}

// ForeignKey presses the key at a KeyboardEvent.code, on a layout where it types
// another character than in the US: "KeyW" types 'z' on AZERTY.
func (p *Page) ForeignKey(code string, types rune) error {
	key, ok := keyTyping(types)
	if !ok {
		return fmt.Errorf("no key types %q", types)
	}
	key.Code = code
	return p.do("pressing "+code, stroke(key))
}

// DoubleKey presses a key, named as for [Page.Keys], twice at a person's pace.
func (p *Page) DoubleKey(name string) error {
	key, ok := keyNamed(name)
	if !ok {
		return fmt.Errorf("no key is named %q", name)
	}
	press := func(at input.TimeSinceEpoch) action {
		down, up := keyParams(kb.KeyDown, key), keyParams(kb.KeyUp, key)
		down.Timestamp, up.Timestamp = at, at
		return chromedp.Steps(send(input.DispatchKeyEvent, down), send(input.DispatchKeyEvent, up))
	}
	return p.do("pressing "+name+" twice", apartFromKey(key.Key), twice(press))
}

// RawKey sends one key event as it is given, for what a US keyboard cannot do: a remapped key, a repeat, the numpad.
func (p *Page) RawKey(event input.DispatchKeyEventParams) error {
	return p.do("sending "+event.Code, send(input.DispatchKeyEvent, event))
}

// Compose starts an input method's composition in the element that has the focus, and leaves it open.
func (p *Page) Compose(text string) error {
	return p.do("composing "+text, send(input.ImeSetComposition, input.ImeSetCompositionParams{Text: text}))
}

// Type types text into the element that has the focus. A character that has no
// key arrives as it would from an input method.
func (p *Page) Type(text string) error {
	var strokes []action
	for _, char := range text {
		if key, ok := keyTyping(char); ok {
			strokes = append(strokes, stroke(key))
		} else {
			strokes = append(strokes, send(input.InsertText, input.InsertTextParams{Text: string(char)}))
		}
	}
	return p.do(fmt.Sprintf("typing %.80q", text), strokes...)
}

// Paste puts text into the element that has the focus, all at once.
func (p *Page) Paste(text string) error {
	return p.do(fmt.Sprintf("pasting %.80q", text), send(input.InsertText, input.InsertTextParams{Text: text}))
}

func keyNamed(name string) (kb.Key, bool) {
	if base, ok := strings.CutPrefix(name, "Shift+"); ok {
		key, found := keyNamed(base)
		return withShift(key), found
	}
	if char, size := utf8.DecodeRuneInString(name); size == len(name) {
		return keyTyping(char)
	}
	return keyAt(name, false)
}

func keyTyping(char rune) (kb.Key, bool) {
	if char == '\n' {
		char = '\r'
	}
	// Beyond ASCII, kb.Keys uses real letters to stand for keys such as ArrowUp.
	if key, ok := kb.Keys[char]; ok && char < utf8.RuneSelf {
		return *key, true
	}
	return kb.Key{}, false
}

func keyAt(code string, shift bool) (kb.Key, bool) {
	for _, key := range kb.Keys {
		if key.Code == code && key.Shift == shift {
			return *key, true
		}
	}
	return kb.Key{}, false
}

func withShift(key kb.Key) kb.Key {
	if shifted, ok := keyAt(key.Code, true); ok {
		return shifted
	}
	key.Shift = true
	return key
}

// stroke presses Shift as a key of its own, since a game may follow which keys
// are down and never read an event's modifiers.
func stroke(key kb.Key) action {
	if key.Shift {
		return chord(shiftKey, kb.ModifierShift, key)
	}
	return chromedp.Steps(apartFromKey(key.Key),
		keyEvent(kb.KeyDown, key, kb.ModifierNone), keyEvent(kb.KeyUp, key, kb.ModifierNone))
}

func chord(modifier kb.Key, held kb.Modifier, key kb.Key) action {
	return chromedp.Steps(
		keyEvent(kb.KeyDown, modifier, held),
		keyEvent(kb.KeyDown, key, held),
		keyEvent(kb.KeyUp, key, held),
		keyEvent(kb.KeyUp, modifier, kb.ModifierNone),
	)
}

func keyEvent(kind input.DispatchKeyEventType, key kb.Key, held kb.Modifier) action {
	event := keyParams(kind, key)
	event.Modifiers = held.Int64()
	return send(input.DispatchKeyEvent, event)
}

// keyParams puts the text with the key, where chromedp.KeyEvent would send it
// apart, so that a cancelled keydown types nothing, as on a real keyboard.
func keyParams(kind input.DispatchKeyEventType, key kb.Key) input.DispatchKeyEventParams {
	return input.DispatchKeyEventParams{
		Type:                  kind,
		Key:                   key.Key,
		Code:                  key.Code,
		Text:                  key.Text,
		UnmodifiedText:        key.Unmodified,
		WindowsVirtualKeyCode: key.Windows,
	}
}
