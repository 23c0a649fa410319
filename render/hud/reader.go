//go:build js

package hud

import (
	"earpiece/internal/table"
	"earpiece/render/keymap"
)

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
