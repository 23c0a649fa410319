//go:build js

package vaultui

import (
	"fmt"
	"strings"
	"syscall/js"

	"earpiece/engine/vault"
	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

const answerField = "vault-field"

// keypad types into the field. An answer is kept, in memory alone, until it has been tried.
func (f *Front) keypad(t *table.Table, lock vault.Lock) *hud.Node {
	if run := t.Shown().Header().RunID; run != f.typedIn {
		f.typed, f.typedIn = "", run
		f.tries++
	}
	var keys []*hud.Node
	for _, key := range lock.Keys {
		add := func(pressed []string) []string { return append(pressed, key) }
		keys = append(keys, hud.Button("#key-"+key, key, "", f.retypes(lock, add)))
	}
	dropLast := func(pressed []string) []string { return pressed[:max(0, len(pressed)-1)] }
	remember := hud.Handler(func(_ *table.Table, field map[string]string) { f.typed = field["value"] })
	submit := hud.Handler(func(t *table.Table, values map[string]string) { f.try(t, lock, values["answer"]) })
	field := hud.El("input#"+answerField, hud.Key(fmt.Sprint(f.tries)), hud.Autofocus, hud.AsTyped, remember,
		hud.With("name", "answer"), hud.With("value", f.typed), hud.With("aria-label", lock.Takes()),
		hud.With("placeholder", fmt.Sprint(lock.Length, " ", lock.Noun)),
		hud.With("autocomplete", "off"), hud.With("inputmode", "none"), hud.With("maxlength", "80"))
	return hud.El("form#vault-lock", hud.Flag("data-clear", true), submit, field,
		hud.Button("#key-back", "Back", "", f.retypes(lock, dropLast)),
		hud.El("button#vault-submit.primary", "Try it"), hud.El("div.keypad", keys))
}

// try submits an answer. One of the wrong length is no try, and stays in the field to be put right.
func (f *Front) try(t *table.Table, lock vault.Lock, answer string) {
	f.tries++
	cmd, err := lock.Seal(answer)
	if err != nil {
		f.typed = answer
		f.refuse(err)
		return
	}
	f.typed = ""
	f.give(t, cmd)
}

// retypes is the job of a key that edits what is in the answer's field.
func (f *Front) retypes(lock vault.Lock, edit func(pressed []string) []string) func(*table.Table) {
	return func(*table.Table) {
		if field := element(answerField); field.Truthy() {
			f.typed = strings.Join(edit(lock.Read(field.Get("value").String())), " ")
			field.Set("value", f.typed)
		}
	}
}

// resumeTypingAtTheEnd moves the caret, which a browser puts before the text of a field that it has just focused.
func resumeTypingAtTheEnd() {
	jsbridge.Listen(js.Global().Get("document"), "focusin", func(event js.Value) {
		if field := event.Get("target"); field.Equal(element(answerField)) {
			const end = 1 << 30 // the browser clamps it
			field.Call("setSelectionRange", end, end)
		}
	})
}
