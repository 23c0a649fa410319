package webmcp

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"earpiece/engine"
)

// SayArgs are the arguments of say, which each game reads in its own way.
type SayArgs struct {
	Text string `json:"text" jsonschema:"One or two short sentences, at most 500 characters."`
	Place
	Verdict string `json:"verdict,omitempty" jsonschema:"With a core as target: marks it on the board as live or a decoy. The default is none." enum:"none live decoy"`
	Retry
}

func say() *Tool {
	const description = "Speaks to the human over the in-game radio, which they see while they play. With x and y, or a target, it also marks that place on their board. In Heist, with a guard as target it draws that guard's whole patrol round, which only the handler knows. Free."
	return NewTool("say", description, always, func(c *Call, a SayArgs) (*Reply, error) {
		if w := c.Table.Workshop; w != nil {
			err := w.Say(a.Text)
			c.Acted = c.Acted || err == nil
			return Replyf("Shown in the Workshop."), err
		}
		if c.Table.Session() == nil {
			return nil, duringRun(c.Table)
		}
		cmd, err := c.speech(a)
		lost, isRefusal := errors.AsType[*engine.Refusal](err)
		unmarked := isRefusal && lost.Code == engine.UnknownTarget && c.Table.HasRoutine() && cmd.Verb == engine.Say
		if unmarked { // what it names may have gone since the agent looked, and the words still matter
			cmd, err = engine.Command{Verb: engine.Say, Text: a.Text}, nil
		}
		if cmd.Verb == engine.Say {
			cmd.Amount = c.turnsUnseen()
		}
		if err == nil {
			err = c.Do(cmd)
		}
		if err != nil {
			return nil, err
		}
		c.TakeSeat()
		marks := len(cmd.Tiles) > 0 || cmd.Target != ""
		age := engine.Count(cmd.Amount, "turn")
		switch {
		case unmarked:
			return Replyf("Said, with no mark. %s", lost.Message), nil
		case cmd.Amount > 0 && marks:
			return Replyf("Said, but shown as %s old and with no mark, since the human has played on.", age), nil
		case cmd.Amount > 0:
			return Replyf("Said, but shown as %s old, since the human has played on.", age), nil
		case marks:
			return Replyf("Said, and marked on the board."), nil
		}
		return Replyf("Said."), nil
	}).Unmasked()
}

// speech is the command for say's arguments.
func (c *Call) speech(a SayArgs) (engine.Command, error) {
	if a.Verdict == "none" { // the first of the enum, so that a host's filler calls no decoy live
		a.Verdict = ""
	}
	cmd, err := c.game().Say(c.View(), a)
	if err != nil && a.Verdict == "live" { // said of what is no core, it can only be a filler
		a.Verdict = ""
		c.ignored = append(c.ignored, "verdict")
		return c.game().Say(c.View(), a)
	}
	return cmd, err
}

// radioLog is the latest talk, newest first.
type radioLog struct {
	*Reply
	Radio []radioLine `json:"radio,omitempty" rest:"wait_for_partner with an earlier since"`
}

func (c *Call) radioLog() radioLog {
	var lines []radioLine
	for _, entry := range slices.Backward(c.Since(0)) {
		for _, event := range entry.Events {
			if event.Kind == engine.Said && len(lines) < 20 {
				lines = append(lines, spoken(entry, event))
			}
		}
	}
	for _, line := range c.Table.Inbox.Lines {
		if line.RunID == openRunID(c.Table) {
			c.offerLine(line)
		}
	}
	return radioLog{Replyf("The radio, newest first."), lines}
}

// printable makes a space of a character that says nothing and takes six to escape.
func printable(r rune) rune {
	if unicode.IsControl(r) || unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// A radioLine keeps what a player typed in a field of its own.
type radioLine struct {
	From engine.Actor `json:"from"`
	Text string       `json:"text"`
	*XY
	Again      bool   `json:"again,omitempty"`
	EarlierRun bool   `json:"earlierRun,omitempty"`
	Cut        string `json:"cut,omitempty"`
}

func spoken(entry engine.Entry, event engine.Event) radioLine {
	line := radioLine{From: entry.By, Text: strings.Map(printable, event.Speech)}
	if len(event.Tiles) > 0 {
		line.XY = new(XY(event.Tiles[0]))
	}
	return line
}

// clipped shortens a line whose escapes make it too long for a wait.
func (line radioLine) clipped(room int) radioLine {
	for Length(line) > room && line.Text != "" {
		text := []rune(line.Text)
		line.Text = string(text[:len(text)*9/10])
		line.Cut = "get_situation section radio has it whole"
	}
	return line
}
