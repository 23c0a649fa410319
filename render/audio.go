//go:build js

package render

import (
	"syscall/js"

	"earpiece/internal/jsbridge"
)

// wakeSoundOnGesture opens the audio device once the browser will allow it without a warning.
func (a *app) wakeSoundOnGesture() {
	if !js.Global().Get("AudioContext").Truthy() {
		return
	}
	wake := js.FuncOf(func(_ js.Value, args []js.Value) any {
		// Not every event counts as a gesture: Escape and a finger's landing do not.
		activation := js.Global().Get("navigator").Get("userActivation")
		if args[0].Get("isTrusted").Bool() && (!activation.Truthy() || activation.Get("hasBeenActive").Bool()) {
			jsbridge.Guard(a.page.Speaker.Wake)
		}
		return nil
	})
	for _, kind := range []string{"keydown", "pointerdown", "pointerup"} {
		// It captures, so that the device is open before the gesture's own move makes a sound.
		js.Global().Call("addEventListener", kind, wake, map[string]any{"capture": true})
	}
}
