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
	for _, kind := range []string{"keydown", "pointerdown", "pointerup"} {
		jsbridge.Listen(js.Global(), kind, func(event js.Value) {
			// Not every event counts as a gesture: Escape and a finger's landing do not.
			activation := js.Global().Get("navigator").Get("userActivation")
			if event.Get("isTrusted").Bool() && (!activation.Truthy() || activation.Get("hasBeenActive").Bool()) {
				a.page.Speaker.Wake()
			}
		})
	}
}
