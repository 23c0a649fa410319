//go:build js

package hud

import (
	"earpiece/engine"
	"earpiece/render/keymap"
)

// KeyRow is one line of a game's controls.
func KeyRow(key, does string) *Node { return El("p", El("kbd", key), does) }

// ActionRow is the KeyRow of an action.
func (p *Page) ActionRow(action keymap.Action, does string) *Node {
	return KeyRow(p.Keys.Cap(action), does)
}

// Help is a game's controls and then its rules.
func Help(keys []*Node, topics []engine.Topic) []*Node {
	sections := []*Node{El("section", El("h3", "Controls"), El("div.keys", keys))}
	for _, topic := range topics {
		sections = append(sections, El("section", El("h3", topic.Title), List(topic.Lines...)))
	}
	return sections
}

// TextSection is one part of the text view, or nil where it has no lines.
func TextSection(title string, lines []string) *Node {
	return If(len(lines) > 0, El("section", Key(title), El("h3", title), List(lines...)))
}
