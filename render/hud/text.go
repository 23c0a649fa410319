//go:build js

package hud

import (
	"earpiece/engine"
	"earpiece/internal/table"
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

// announcer is a live region. A line is keyed by its words, so it is read out once, when it becomes true.
func announcer(lines []string) *Node {
	region := El("div#announcer.unseen", Attr{"aria-live", "polite"}, Attr{"aria-relevant", "additions"})
	for _, line := range lines {
		region.add(If(line != "", El("p", Key(line), line)))
	}
	return region
}

// textView is the board in words. It is no sheet, so play goes on while it is open.
func (p *Page) textView(game Panels, inert any) *Node {
	if !p.reading && !p.Boardless {
		return nil
	}
	return El("section#situation.panel", inert, Flag("data-alone", p.Boardless), Flag(Autofocus.Name, p.reading),
		Attr{"tabindex", "0"}, Attr{"aria-labelledby", "situation-title"},
		El("header", El("h2#situation-title.caption", "The situation"),
			If(!p.Boardless, p.KeyButton("#close-situation.link", "Close", keymap.TextView, p.toggleTextView))),
		El("div", game.Situation()))
}

func (p *Page) toggleTextView(*table.Table) { p.reading, p.sheet = !p.reading, noSheet }
