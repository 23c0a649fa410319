//go:build js

package hud

import (
	"time"

	"earpiece/render/keymap"
)

// A KeyPress is a key, by what it is bound to.
type KeyPress struct {
	Action keymap.Action
	Shift  bool
	Repeat bool
	// At is the event's own time, which a busy page does not stretch.
	At time.Duration
	// Digit is that of a key from 1 to 9, and Erase is set for Backspace, whatever they are bound to.
	Digit int
	Erase bool
}

// KeypadID is the id of an element that takes the digits and Backspace while it is on the page.
// PagesID is that of one that the arrows scroll while it has the focus.
const (
	KeypadID = "panel"
	PagesID  = "pages"
)

// A Pointer is something done on the board with a mouse or finger, at a position in CSS pixels.
type Pointer struct {
	Gesture Gesture
	X, Y    float64
	// DX and DY are how far a Drag went.
	DX, DY float64
	// Doublings is how much closer a Zoom goes.
	Doublings float64
	Shift     bool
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
	// Zoom is the wheel, or a pinch.
	Zoom
)
