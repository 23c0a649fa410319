//go:build js

package hud

// A KeyPress is a key by its place on the keyboard, as KeyboardEvent.code names it.
type KeyPress struct {
	Code   string
	Shift  bool
	Repeat bool
}

// A Pointer is something done on the board with a mouse or finger, at a position in CSS pixels.
type Pointer struct {
	Gesture Gesture
	X, Y    float64
	// DX and DY are how far a Drag went. DY is also a Wheel's turn.
	DX, DY float64
	Shift  bool
}

// A Gesture is what a Pointer did.
type Gesture int

// The gestures.
const (
	Hover Gesture = iota
	Leave
	Click
	// Tap is a finger's click, which cannot have hovered first.
	Tap
	RightClick
	Drag
	Wheel
)
