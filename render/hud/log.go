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
	// acts and details are set where the line folds a run of the routine's commands.
	acts    []engine.Command
	details []string
}

func (l *radioLog) nodes(t *table.Table, game Panels) (nodes []*Node) {
	session := t.Session()
	if l.session != session {
		*l = radioLog{session: session, through: session.Revision() - logReach}
	}
	entries := session.Since(l.through, session.Seating().Eyes(engine.Human))
	for _, entry := range entries[:max(0, len(entries)-game.Unplayed)] {
		l.through = entry.Revision
		if _, isMove := session.Info().Verbs[entry.Command.Verb]; isMove && entry.By == engine.Routine {
			entry.Events = l.fold(entry, game.DescribeActs)
		}
		l.add(entry)
	}
	l.lines = l.lines[max(0, len(l.lines)-keptLines):]
	for _, line := range l.lines {
		nodes = append(nodes, line.node())
	}
	return nodes
}

func (l *radioLog) keyOf(entry engine.Entry, part any) string {
	return fmt.Sprint(l.session.Header().RunID, entry.Revision, ".", part)
}

// fold adds a command of the routine's to the quiet line at the end of the log.
// It returns the events that are too urgent to be folded away.
func (l *radioLog) fold(entry engine.Entry, describe func([]engine.Command) string) (urgent []engine.Event) {
	if len(l.lines) == 0 || l.lines[len(l.lines)-1].acts == nil {
		l.lines = append(l.lines, logLine{key: l.keyOf(entry, "routine")})
	}
	line := &l.lines[len(l.lines)-1]
	line.acts = append(line.acts, entry.Command)
	line.text = engine.Count(len(line.acts), "step")
	if describe != nil {
		line.text = describe(line.acts)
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

func (l *radioLog) add(entry engine.Entry) {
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
		return El("details.routine", Key(line.key), El("summary", "Routine: ", line.text), List(line.details...))
	}
	speaker := If(line.speaker != "", El("span.unseen", line.speaker, ": "))
	age := If(line.age > 0, El("span.caption", "About ", engine.Count(line.age, "turn"), " ago "))
	return El("p."+line.class, Key(line.key), Flag("data-old", line.age > 0), speaker, age, line.text)
}

func speakerName(actor engine.Actor) string {
	return map[engine.Actor]string{engine.Human: "You", engine.Agent: "Your agent", engine.BuiltIn: "Built-in"}[actor]
}
