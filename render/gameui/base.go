//go:build js

package gameui

import (
	"earpiece/engine"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/hud"
	"earpiece/render/sound"
)

// A Base is what every game's UI embeds. Apart from its Board it belongs to the table's goroutine.
type Base struct {
	*canvas.Board
	Page *hud.Page
	// Refusal is why the human's last input did nothing.
	Refusal string
}

// NewBase returns one whose board paints a scenery.
func NewBase(page *hud.Page, motion canvas.Motion, scenery canvas.Scenery) Base {
	return Base{Board: canvas.NewBoard(scenery, motion), Page: page}
}

// Give plays a command for the human, and keeps the reason if it is refused.
func (b *Base) Give(t *table.Table, cmd engine.Command) (events []engine.Event, ok bool) {
	entry, err := t.Do(engine.Human, cmd)
	if err != nil {
		b.Refuse(err.Error())
		return nil, false
	}
	return entry.Events, true
}

// Refuse tells the human why their input did nothing.
func (b *Base) Refuse(reason string) {
	b.Refusal = reason
	b.Page.Speaker.Play(sound.Refused)
}

// HoldShift does nothing, for games that read Shift only with a click or a key.
func (*Base) HoldShift(bool) {}

// View is what the screen may show of its run.
func View[V engine.View](t *table.Table) V { return t.Shown().View(t.ShownEyes()).(V) }

// InPlay reports whether the human has a seat in a run that is not over.
func InPlay(t *table.Table) bool { return t.Live() && t.ShownSeats() != 0 }
