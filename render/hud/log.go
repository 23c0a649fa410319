//go:build js

package hud

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/internal/table"
)

// keptLines is how many lines the log shows, and logReach how many commands back it looks for them.
const (
	keptLines = 60
	logReach  = 300
)

// A LogStyle is what a game tells the log of its commands and events. Any of it may be left out.
type LogStyle struct {
	// DescribeActs sums up a run of folded commands: the routine's, or the agent's of the Quiet verb.
	DescribeActs func([]engine.Command) string
	Quiet        engine.Verb
	// Quote is the event in which a character speaks.
	Quote engine.EventKind
	// InWords puts names in place of ids. Before the latest Recast event, the same ids had other names.
	InWords func(text string) string
	Recast  engine.EventKind
}

// A radioLog follows a run's entries, reading each once.
type radioLog struct {
	session  *engine.Session
	through  int
	lines    []logLine
	lastSaid string
}

type logLine struct {
	key, class, speaker, text string
	// age is how many turns late a line was said.
	age int
	// acts and details are set where the line folds a run of the routine's commands, or of the agent's scans.
	acts    []engine.Command
	details []string
}

func (l *radioLog) nodes(t *table.Table, game Panels) (nodes []*Node) {
	session := t.Session()
	if l.session != session {
		*l = radioLog{session: session, through: session.Revision() - logReach}
	}
	entries := session.Since(l.through, session.Seating().Eyes(engine.Human))
	entries = entries[:max(0, len(entries)-game.Unplayed)]
	game.Log.putNames(entries)
	for _, entry := range entries {
		l.through = entry.Revision
		_, isMove := session.Info().Verbs[entry.Command.Verb]
		isQuiet := entry.By == engine.Agent && entry.Command.Verb == game.Log.Quiet
		if isMove && entry.By == engine.Routine || isQuiet {
			entry.Events = l.fold(entry, game.Log)
		}
		l.add(entry, game.Log)
	}
	l.lines = l.lines[max(0, len(l.lines)-keptLines):]
	for _, line := range l.lines {
		nodes = append(nodes, line.node())
	}
	return nodes
}

// putNames rewords the entries that there are names for. What the human typed is left as it is.
func (s LogStyle) putNames(entries []engine.Entry) {
	if s.InWords == nil {
		return
	}
	for _, entry := range slices.Backward(entries) {
		for i := range slices.Backward(entry.Events) {
			event := &entry.Events[i]
			event.Text = s.InWords(event.Text)
			if entry.By != engine.Human {
				event.Speech = s.InWords(event.Speech)
			}
			if event.Kind == s.Recast {
				return
			}
		}
	}
}

func (l *radioLog) keyOf(entry engine.Entry, part any) string {
	return fmt.Sprint(l.session.Header().RunID, entry.Revision, ".", part)
}

// fold adds a command to the quiet line at the end of the log.
// It returns the events that are too urgent to be folded away.
func (l *radioLog) fold(entry engine.Entry, style LogStyle) (urgent []engine.Event) {
	speaker := speakerName(entry.By)
	if last := len(l.lines) - 1; last < 0 || l.lines[last].acts == nil || l.lines[last].speaker != speaker {
		l.lines = append(l.lines, logLine{key: l.keyOf(entry, "routine"), speaker: speaker})
	}
	line := &l.lines[len(l.lines)-1]
	line.acts = append(line.acts, entry.Command)
	line.text = engine.Count(len(line.acts), "step")
	if style.DescribeActs != nil {
		line.text = style.DescribeActs(line.acts)
	}
	for _, event := range entry.Events {
		if event.Weight > engine.News {
			urgent = append(urgent, event)
		} else if event.Weight == engine.News && event.Text != "" {
			line.details = append(line.details, event.Text)
		}
	}
	return urgent
}

func (l *radioLog) add(entry engine.Entry, style LogStyle) {
	// Words come before the action that they announce.
	slices.SortStableFunc(entry.Events, func(a, b engine.Event) int { return len(b.Speech) - len(a.Speech) })
	explained := false
	for i, event := range entry.Events {
		line := logLine{key: l.keyOf(entry, i), class: "event", text: event.Text}
		switch {
		case event.Kind == engine.Said && entry.By == engine.BuiltIn && event.Speech == l.lastSaid:
			continue // it gives the same reason for each of several pings
		case event.Kind == engine.Said:
			l.lastSaid, explained = event.Speech, entry.By == engine.BuiltIn && !l.session.Info().Match
			line.class = "said." + string(entry.By)
			line.speaker = speakerName(entry.By)
			line.text = event.Speech
			line.age = event.Amount
		case event.Kind == style.Quote:
			line.class = "quote"
		case event.Weight < engine.News || event.Text == "":
			continue
		case event.Kind == engine.PlanUpdated && event.Subject == string(engine.PlanStarted):
			continue // the card shows it
		case explained && event.Weight == engine.News:
			explained = false
			continue // the built-in player has just said so in its own words
		case event.Weight == engine.Danger:
			line.class = "event.danger"
		}
		l.lines = append(l.lines, line)
	}
}

func (line logLine) node() *Node {
	if line.acts != nil {
		return El("details.routine", Key(line.key), El("summary", line.speaker, ": ", line.text), List(line.details...))
	}
	speaker := If(line.speaker != "", El("span.unseen", line.speaker, ": "))
	age := If(line.age > 0, El("span.caption", "About ", engine.Count(line.age, "turn"), " ago "))
	return El("p."+line.class, Key(line.key), Flag("data-old", line.age > 0), speaker, age, line.text)
}

func speakerName(actor engine.Actor) string {
	return map[engine.Actor]string{
		engine.Human: "You", engine.Agent: "Your agent", engine.BuiltIn: "Built-in", engine.Routine: "Routine",
	}[actor]
}
