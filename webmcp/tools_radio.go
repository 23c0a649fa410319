package webmcp

import (
	"slices"
	"strings"
	"unicode"

	"earpiece/engine"
)

type sayArgs struct {
	Text string `json:"text" jsonschema:"One or two short sentences, at most 500 characters."`
	place
	Verdict string `json:"verdict,omitempty" jsonschema:"With a core as target: marks it on the board as live or a decoy. The default is none." enum:"none live decoy"`
	retry
}

func say() *tool {
	return newTool("say",
		"Speaks to the human over the in-game radio, which they see while they play. With x and y, or a target, it also marks that place on their board. In Heist, with a guard as target it draws that guard's whole patrol round, which only the handler knows. Free.",
		always, func(c *call, a sayArgs) (*Result, error) {
			if w := c.table.Workshop; w != nil {
				err := w.Say(a.Text)
				c.acted = c.acted || err == nil
				return reply("Shown in the Workshop."), err
			}
			if c.table.Session() == nil {
				return nil, duringRun(c.table)
			}
			cmd, err := c.speech(a)
			if err == nil {
				err = c.do(cmd)
			}
			if err != nil {
				return nil, err
			}
			c.takeSeat()
			if len(cmd.Tiles) > 0 || cmd.Target != "" {
				return reply("Said, and marked on the board."), nil
			}
			return reply("Said."), nil
		})
}

// speech is the command for say's arguments.
func (c *call) speech(a sayArgs) (engine.Command, error) {
	if a.Verdict == "none" { // the first of the enum, so that a host's filler calls no decoy live
		a.Verdict = ""
	}
	cmd, err := c.voice().speak(c.view(), a)
	if err != nil && a.Verdict == "live" { // said of what is no core, it can only be a filler
		a.Verdict = ""
		c.ignored = append(c.ignored, "verdict")
		return c.voice().speak(c.view(), a)
	}
	return cmd, err
}

// radioLog is the latest talk, newest first.
func (c *call) radioLog() *Result {
	var lines []*Result
	for _, entry := range slices.Backward(c.since(0)) {
		for _, event := range entry.Events {
			if event.Kind == engine.Said && len(lines) < 20 {
				lines = append(lines, spoken(entry, event))
			}
		}
	}
	for _, line := range c.table.Inbox.Lines {
		if line.RunID == openRunID(c.table) {
			c.offerLine(line)
		}
	}
	r := reply("The radio, newest first.")
	setList(r, "radio", lines, "wait_for_partner with an earlier since")
	return r
}

// printable makes a space of a character that says nothing and takes six to escape.
func printable(r rune) rune {
	if unicode.IsControl(r) || unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// spoken keeps what a player typed in a field of its own.
func spoken(entry engine.Entry, event engine.Event) *Result {
	line := new(Result).set("from", entry.By).set("text", strings.Map(printable, event.Speech))
	if len(event.Tiles) > 0 {
		line.merge(xy(event.Tiles[0]))
	}
	return line
}
