//go:build js

package heistui

import (
	"math"
	"unicode/utf8"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/hud"
)

// The bubbles' measures, in CSS pixels. static/heist-speech.css has to keep within them.
const (
	speechWidth  = 270
	letterWidth  = 7.6 // on average, with what wrapping wastes
	lineHeight   = 18
	bubbleMargin = 18 // padding and gap
	captionWidth = 170
	captionRoom  = 16
	// lineRows is the most of the handler's line that shows. The log has it all.
	lineRows = 3
	// The lesson and the hint have the board's head and foot.
	lessonRoom = 84
	hintRoom   = 36
)

// speech is a call's exchange, in bubbles on the board. A screen reader has it from the log.
func (u *UI) speech(t *table.Table, v *heist.View) *hud.Node {
	said, found := lastExchange(v, t.Shown().History())
	camera := u.Framing()
	if !found || v.Phase != engine.Playing || camera.W < 1 {
		u.OnRest(nil)
		return nil
	}
	u.OnRest(func() { u.Page.Runner.Post(func(*table.Table) {}) }) // any job renders the page again
	guard := v.Guard(said.guard)
	if guard != nil {
		said.at = guard.At
	}
	name := v.NameOf(said.guard)
	if v.Call != nil {
		name += " · on the line"
	}
	speaker := figureOnPage(camera, said.at)
	spot, tail := placeExchange(camera, v, said, speaker)
	if guard == nil {
		tail = "" // it would point at an empty floor
	}
	left := spot.x - spot.w/2
	// The height is an estimate, so the edge that is fixed is the one by the speaker.
	edge, offset := "bottom", camera.H-spot.y-spot.h/2
	if spot.y > speaker.y {
		edge, offset = "top", spot.y-spot.h/2
	}
	return hud.El("div#speech", hud.With("aria-hidden", "true"),
		hud.Style("left:%.0fpx;%s:%.0fpx;width:%.0fpx;--tail:%.0fpx", left, edge, offset, spot.w, speaker.x-left),
		hud.With("data-tail", tail),
		hud.Flag("data-old", v.Call == nil && said.age > 0),
		hud.El("p.handler", hud.El("span", said.line)),
		hud.El("p.guard", hud.Flag("data-failed", said.failed),
			hud.Caption(name), said.response))
}

// figureOnPage is the room that someone on a tile takes, from the board's corner.
func figureOnPage(camera *canvas.Camera, p grid.Point) box {
	x, y := camera.ToPage(canvas.Centre(p))
	tile := camera.Tile() / camera.Scale
	return box{math.Round(x - camera.X), math.Round(y - camera.Y), 2 * math.Round(0.6*tile), 2 * math.Round(0.8*tile)}
}

func placeExchange(camera *canvas.Camera, v *heist.View, said exchange, speaker box) (spot box, tail string) {
	length := func(text string) float64 { return float64(utf8.RuneCountInString(text)) * letterWidth }
	longest := max(captionWidth, length(said.line), length(said.response))
	width := math.Ceil(min(speechWidth, camera.W, longest+bubbleMargin))
	rows := func(text string) float64 { return math.Ceil(length(text) / (width - bubbleMargin)) }
	height := lineHeight*(min(lineRows, rows(said.line))+rows(said.response)) + 2*bubbleMargin + captionRoom
	// The operative counts many times over, so that anything else is covered first.
	var others crowd
	for range 20 {
		others.add(figureOnPage(camera, v.Operative))
	}
	others.add(box{camera.W / 2, camera.H - hintRoom/2, camera.W, hintRoom})
	if lesson, teaching := v.Lesson(); teaching {
		others.add(box{camera.W / 2, lessonRoom / 2, camera.W, lessonRoom})
		others.add(figureOnPage(camera, lesson.At))
	}
	return placeSpeech(box{camera.W / 2, camera.H / 2, camera.W, camera.H}, speaker, width, height, others)
}
