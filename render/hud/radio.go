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
	return []*Node{
		El("div#partner", partnerBadge(t, seat), If(session.Header().Custom, El("span#custom-rules.caption", "Changed rules")), game.Partner),
		El("div#notes", request(t, game.Request), game.Notes),
		El("div#log", stickToEnd, Role("log"), Label("Radio log"), Attr{"tabindex", "0"}, p.log.nodes(t, game.Unplayed)),
		El("form#speak", Flag("data-clear", true), Handler(speak),
			El("input#"+RadioField, Attr{"name", "text"}, Attr{"placeholder", placeholder}, Label("Radio your "+seat),
				Attr{"maxlength", fmt.Sprint(engine.MaxSpeech)}, Attr{"autocomplete", "off"}, Attr{"enterkeyhint", "send"}),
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
	caption, state, words := seat+" · your agent", string(presence), ""
	switch {
	case seating.Mode == engine.Solo && presence == table.Absent:
		caption, state, words = "Solo", "solo", "You have both seats"
	case seating.Partner == engine.BuiltIn && seating.Mode != engine.Solo:
		caption, state, words = seat, "built-in", "Built-in"
		if presence == table.Away && !t.Session().BuiltInChosen() {
			words = "Built-in, while your agent is away"
		}
	case presence == table.Listening:
		words = "Listening"
	case presence == table.Thinking:
		words = "Thinking"
	default:
		state, words = string(table.Away), "Away"
	}
	return Stat("#presence", caption, Attr{"data-state", state}, words)
}

func request(t *table.Table, words string) *Node {
	if t.Session().Request() == nil {
		return nil
	}
	return El("div#request.note.human", Stat("", "You asked", words),
		If(t.RequestOverdue(), Button("#use-built-in.primary", "Have the built-in player do it", "", (*table.Table).Cover)),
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
		// Words come before the deed that they announce.
		slices.SortStableFunc(entry.Events, func(a, b engine.Event) int { return len(b.Speech) - len(a.Speech) })
		explained := false
		for i, event := range entry.Events {
			line := logLine{key: fmt.Sprint(session.Header().RunID, entry.Revision, ".", i), class: "event", text: event.Text}
			switch {
			case event.Kind == engine.Said && entry.By == engine.BuiltIn && event.Speech == l.lastSaid:
				continue // it gives the same reason for each of several pings
			case event.Kind == engine.Said:
				l.lastSaid, explained = event.Speech, entry.By == engine.BuiltIn && !session.Info().Match
				line.class, line.speaker, line.text = "said."+string(entry.By), speakerName(entry.By), event.Speech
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
		nodes = append(nodes, El("p."+line.class, Key(line.key), If(line.speaker != "", El("span.unseen", line.speaker, ": ")), line.text))
	}
	return nodes
}

func speakerName(actor engine.Actor) string {
	return map[engine.Actor]string{engine.Human: "You", engine.Agent: "Your agent", engine.BuiltIn: "Built-in"}[actor]
}
