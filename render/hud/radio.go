//go:build js

package hud

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/internal/table"
	"earpiece/render/keymap"
)

// RadioField is the id of the field that the human types in.
const RadioField = "radio-text"

func (p *Page) radio(t *table.Table, game Panels) []*Node {
	session := t.Session()
	seats := session.Seating().Seats(engine.Agent)
	seat := session.Info().SeatName(seats)
	if seats == 0 || seats == engine.Both {
		seat = "partner"
	} else if session.Info().Match {
		seat = "rival"
	}
	placeholder := "Radio your " + seat + "…"
	if !p.Touch() {
		placeholder += "  " + p.Keys.Cap(keymap.Radio)
	}
	custom := If(session.Header().Custom, El("span#custom-rules.caption", "Changed rules"))
	lines := p.log.nodes(t, game.Unplayed)
	return []*Node{
		El("div#partner", partnerBadge(t, seat), custom, game.Partner),
		El("div#notes", request(t, game.Request), game.Notes),
		El("div#log", stickToEnd, Role("log"), Label("Radio log"), Attr{"tabindex", "0"}, lines),
		El("form#speak", Flag("data-clear", true), Handler(speak),
			El("input#"+RadioField, Attr{"name", "text"}, Attr{"placeholder", placeholder}, Label("Radio your "+seat),
				With("maxlength", engine.MaxSpeech), Attr{"autocomplete", "off"}, Attr{"enterkeyhint", "send"}),
			p.WebMCPBadge()),
	}
}

func speak(t *table.Table, values map[string]string) {
	if strings.TrimSpace(values["text"]) != "" {
		Give(t, engine.Command{Verb: engine.Say, Text: values["text"]})
	}
}

// partnerBadge tells who has the other seat and what the agent's calls show it to be doing.
func partnerBadge(t *table.Table, seat string) *Node {
	seating, presence := t.Session().Seating(), t.Presence.Activity()
	badge := func(caption, state, words string) *Node {
		return Stat("#presence", caption, Attr{"data-state", state}, words)
	}
	switch builtIn := seating.Partner == engine.BuiltIn && seating.Mode != engine.Solo; {
	case seating.Mode == engine.Solo && presence == table.Absent:
		return badge("Solo", "solo", "You have both seats")
	case builtIn && presence == table.Away && !t.Session().BuiltInChosen():
		return badge(seat, "built-in", "Built-in, while your agent is away")
	case builtIn:
		return badge(seat, "built-in", "Built-in")
	case presence == table.Listening:
		return badge(seat+" · your agent", string(presence), "Listening")
	case presence == table.Thinking:
		return badge(seat+" · your agent", string(presence), "Thinking")
	}
	return badge(seat+" · your agent", string(table.Away), "Away")
}

func request(t *table.Table, words string) *Node {
	if t.Session().Request() == nil {
		return nil
	}
	cover := Button("#use-built-in.primary", "Have the built-in player do it", "", (*table.Table).Cover)
	return El("div#request.note.human", Stat("", "You asked", words),
		If(t.RequestOverdue(), cover),
		Button("#dismiss.link", "Cancel", "", func(t *table.Table) { Give(t, engine.Command{Verb: engine.Dismiss}) }))
}

// keptLines is how many lines the log shows, and logReach how many commands back it looks for them.
const (
	keptLines = 60
	logReach  = 300
)

// A radioLog follows a run's entries, reading each once.
type radioLog struct {
	session  *engine.Session
	through  int
	lines    []logLine
	lastSaid string
}

type logLine struct{ key, class, speaker, text string }

func (l *radioLog) nodes(t *table.Table, unplayed int) (nodes []*Node) {
	session := t.Session()
	if l.session != session {
		*l = radioLog{session: session, through: session.Revision() - logReach}
	}
	entries := session.Since(l.through, session.Seating().Eyes(engine.Human))
	for _, entry := range entries[:max(0, len(entries)-unplayed)] {
		l.through = entry.Revision
		// Words come before the action that they announce.
		slices.SortStableFunc(entry.Events, func(a, b engine.Event) int { return len(b.Speech) - len(a.Speech) })
		explained := false
		for i, event := range entry.Events {
			key := fmt.Sprint(session.Header().RunID, entry.Revision, ".", i)
			line := logLine{key: key, class: "event", text: event.Text}
			switch {
			case event.Kind == engine.Said && entry.By == engine.BuiltIn && event.Speech == l.lastSaid:
				continue // it gives the same reason for each of several pings
			case event.Kind == engine.Said:
				l.lastSaid, explained = event.Speech, entry.By == engine.BuiltIn && !session.Info().Match
				line.class = "said." + string(entry.By)
				line.speaker = speakerName(entry.By)
				line.text = event.Speech
			case event.Weight < engine.News || event.Text == "":
				continue
			case explained && event.Weight == engine.News:
				explained = false
				continue // the built-in player has just said so in its own words
			case event.Weight == engine.Danger:
				line.class = "event.danger"
			}
			l.lines = append(l.lines, line)
		}
	}
	l.lines = l.lines[max(0, len(l.lines)-keptLines):]
	for _, line := range l.lines {
		speaker := If(line.speaker != "", El("span.unseen", line.speaker, ": "))
		nodes = append(nodes, El("p."+line.class, Key(line.key), speaker, line.text))
	}
	return nodes
}

func speakerName(actor engine.Actor) string {
	return map[engine.Actor]string{engine.Human: "You", engine.Agent: "Your agent", engine.BuiltIn: "Built-in"}[actor]
}
