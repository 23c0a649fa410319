//go:build js

package heistui

import (
	"reflect"
	"sync"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/render/canvas"
	"earpiece/render/sound"

	"github.com/hajimehoshi/ebiten/v2"
)

// A board draws views. The table's goroutine feeds it and Ebitengine's draws it, so it has a lock.
type board struct {
	mu      sync.Mutex
	camera  canvas.Camera
	painter canvas.Painter
	terrain terrain
	reel    reel
	effects []effect
	overlay overlay
	minimap minimap
	speaker *sound.Speaker

	// still reports whether the person has asked for less motion.
	still     func() bool
	dirty     bool
	lastFrame time.Time
}

// An overlay is what the human's side adds to a view.
type overlay struct {
	cursor *grid.Point
	// examining is set while the keyboard has the cursor, which the camera then keeps in view.
	examining bool
	route     heist.Route
	// reach is the radius of what a click would set off.
	reach int
	// marks are places and paths that the partner has pointed at, and asked where the human has.
	marks [][]grid.Point
	asked []grid.Point
	// bare leaves out labels and sound, behind the title.
	bare bool
}

// change edits the board under its lock, and has it drawn again.
func (b *board) change(edit func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	edit()
	b.dirty = true
}

// cut shows a view at once, as for another run.
func (b *board) cut(v *heist.View) { b.change(func() { b.cutTo(v) }) }

func (b *board) cutTo(v *heist.View) {
	b.reel, b.effects = reel{shown: v}, nil
	b.camera.Board = v.Map.Size
	b.recentre()
}

func (b *board) recentre() {
	if b.reel.shown != nil && b.camera.Scale > 0 {
		b.camera.Jump(canvas.Centre(b.reel.latest().Operative))
	}
}

// push queues what a command did.
func (b *board) push(v *heist.View, events []engine.Event) {
	b.change(func() {
		if b.reel.shown == nil || b.reel.latest().Floor != v.Floor {
			b.cutTo(v)
			b.accompany(events, 0)
			return
		}
		b.reel.add(v, events)
		if b.still() {
			b.accompany(events, durationOf(events))
			b.reel.finish()
			b.camera.Follow(canvas.Centre(v.Operative))
			b.camera.Glide(time.Hour)
		}
	})
}

// moving reports whether the picture is still catching up with the game.
func (b *board) moving() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.reel.queue) > 0
}

// skip finishes whatever is moving, as new input does.
func (b *board) skip() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, f := range b.reel.unbegun() {
		b.accompany(f.events, 0)
	}
	if b.reel.finish() {
		b.camera.Follow(canvas.Centre(b.reel.shown.Operative))
		b.dirty = true
	}
}

func (b *board) accompany(events []engine.Event, lasts time.Duration) {
	if !b.overlay.bare {
		b.speaker.Accompany(events, lasts)
	}
}

// startFrame begins a frame's flourishes and sounds as the reel reaches it.
func (b *board) startFrame(f frame, now time.Time) {
	b.startEffects(f, now)
	b.accompany(f.events, f.duration)
}

func (b *board) setOverlay(o overlay) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !reflect.DeepEqual(o, b.overlay) {
		b.overlay, b.dirty = o, true
	}
}

// Draw paints a frame if anything has changed, and reports whether more will follow.
func (b *board) Draw(screen *ebiten.Image, now time.Time, force bool) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.dirty && !force || b.reel.shown == nil || b.camera.W < 1 || b.camera.H < 1 {
		return false
	}
	elapsed := min(now.Sub(b.lastFrame), time.Second/10)
	b.dirty, b.lastFrame = false, now // before painting, so that a frame that panics is not tried for ever
	shot, moving := b.reel.advance(now, b.startFrame)
	if moving && !b.overlay.examining {
		b.camera.Follow(shot.operative())
	}
	moving = b.camera.Glide(elapsed) || moving
	b.paint(screen, shot, now)
	b.dirty = moving || len(b.effects) > 0
	b.camera.Publish(b.dirty)
	return b.dirty
}

func (b *board) paint(screen *ebiten.Image, shot shot, now time.Time) {
	p, tile := &b.painter, b.camera.Tile()
	rescaled := p.Rescale(tile, b.camera.Scale)
	picture := b.terrain.picture(p, shot.to, int(tile), rescaled)
	x, y := b.camera.ToPage(canvas.Vec{})
	screen.Fill(canvas.Void)
	p.Onto(screen, x*b.camera.Scale, y*b.camera.Scale)
	p.Picture(picture, sceneLight(shot.to))
	s := scene{p, shot, b.overlay.bare}
	s.paintNetwork()
	s.paintCones()
	s.paintFixtures()
	s.paintPlaces()
	s.paintMarks(b.overlay)
	if shot.progress == 1 {
		s.paintIntent()
		s.paintPreview(b.overlay)
	}
	s.paintActors()
	b.paintEffects(now)
	if !b.overlay.bare {
		if b.minimap = (minimap{}); shot.to.Level != heist.Training { // the lesson has that corner
			b.minimap = placeMinimap(&b.camera, shot.operative(), b.overlay)
		}
		s.paintMinimap(b.minimap, &b.camera)
		s.paintBearings(&b.camera, b.overlay.marks)
	}
}
