//go:build js

package hud

import (
	"fmt"
	"slices"
	"strconv"

	"earpiece/engine"
	"earpiece/internal/table"
	"earpiece/render/keymap"
)

// ReplayButton is for a game's end screen.
func ReplayButton() *Node {
	watch := func(t *table.Table) { t.Report(t.WatchRun(t.Session().Header().RunID)) }
	return Button("#replay.link", "Watch the replay, or share it", "", watch)
}

// viewer is the whole HUD while a replay is on the screen.
func (p *Page) viewer(t *table.Table, game Panels) []*Node {
	v, inert := t.Viewer, Flag("inert", p.Covered())
	found := v.Replay.Result()
	var text *Node
	if t.Shown() != nil {
		text = p.textView(game, inert)
	}
	leave := Button("#close-viewer.last", "Close", "Esc", (*table.Table).CloseViewer)
	fallback := If(t.Shown() != nil, El("span", " The board shows how it ended."))
	return []*Node{
		El("header#top.panel", inert, El("h1.brand", "Earpiece"), game.Status, leave),
		El("main#"+BoardID, inert, Flag("data-blank", t.Shown() == nil),
			Label("The board"), Attr{"tabindex", "-1"}, game.Over),
		text,
		El("aside#radio.panel", inert, Label("Timeline"),
			El("div#partner", verdict(found), game.Partner),
			If(found.Verdict == engine.OtherRules, El("p#unplayable.note.small", found.Message, fallback)),
			difference(v),
			ending(t.Shown()),
			El("div#log.timeline", stickToEnd, Role("group"), Label("Steps so far"),
				Attr{"tabindex", "0"}, timeline(t))),
		El("footer#actions.panel", inert, p.transport(v)),
	}
}

func verdict(found engine.Verification) *Node {
	words := map[engine.Verdict]string{
		engine.Pending: fmt.Sprint("Verifying step ", found.Step), engine.Verified: "Verified",
		engine.Differs: fmt.Sprint("Differs at step ", found.Step), engine.OtherRules: "From another version",
	}[found.Verdict]
	if found.CustomRules && found.Verdict == engine.Verified {
		words += ", with custom rules"
	}
	return Stat("#verdict", "Replay", Attr{"data-verdict", string(found.Verdict)}, words)
}

// ending appears once the board has reached the end of a run that is over.
func ending(board *engine.Session) *Node {
	if board == nil || board.Status().Phase != engine.Over {
		return nil
	}
	status := board.Status()
	return El("p#outcome.note", Role("status"), Attr{"data-outcome", string(status.Outcome)},
		El("strong", table.Ending(board)), " ", status.Standing)
}

func difference(v *table.Viewer) *Node {
	found := v.Replay.Result()
	return If(found.Verdict == engine.Differs,
		El("div#difference.note.small", Role("status"), El("p", found.Message, " The board stops there."),
			Button("#to-difference.link", "Go to it", "", seeks(func(*table.Viewer) int { return found.Step }))))
}

// seeks is a job that stops the replay and goes to a step.
func seeks(to func(*table.Viewer) int) func(*table.Table) {
	return func(t *table.Table) {
		if v := t.Viewer; v != nil {
			v.Pause()
			v.Seek(to(v))
		}
	}
}

var (
	stepBack = seeks(func(v *table.Viewer) int { return v.Step - 1 })
	stepOn   = seeks(func(v *table.Viewer) int { return v.Step + 1 })
)

func playOrPause(t *table.Table) {
	if t.Viewer.Playing() {
		t.Viewer.Pause()
	} else {
		t.Viewer.Play()
	}
}

const topSpeed = 8

func (p *Page) transport(v *table.Viewer) []*Node {
	play := "Play"
	if v.Playing() {
		play = "Pause"
	}
	faster := func(*table.Table) { v.Speed = max(1, 2*v.Speed%(2*topSpeed)) }
	return []*Node{
		El("div#scrub",
			El("input#scrubber", AsTyped, Follows, Attr{"type", "range"}, With("max", v.Steps()),
				With("value", v.Step), Label("Step"),
				Handler(func(t *table.Table, values map[string]string) {
					step, _ := strconv.Atoi(values["value"])
					seeks(func(*table.Viewer) int { return step })(t)
				})),
			El("span#step.caption", v.Step, " / ", v.Steps())),
		p.KeyButton("#play-pause.primary", play, keymap.EndTurn, playOrPause),
		p.KeyButton("#step-back", "Back", keymap.West, stepBack),
		p.KeyButton("#step-on", "Step", keymap.East, stepOn),
		Button("#speed", fmt.Sprint("Speed ", v.Speed, "×"), "", faster),
		Button("#open-share.last", "Share", "", Disabled(v.Run() == nil), p.opens(shareSheet)),
	}
}

// SteerViewer plays a key that works a replay, and reports whether it was one.
func (p *Page) SteerViewer(t *table.Table, key KeyPress) bool {
	jobs := map[keymap.Action]table.Job{keymap.West: stepBack, keymap.East: stepOn, keymap.EndTurn: playOrPause}
	job := jobs[key.Action]
	if job == nil || t.Viewer == nil {
		return false
	}
	if !key.Repeat || key.Action != keymap.EndTurn {
		job(t)
	}
	return true
}

// timeline is the latest steps up to the viewer's: who did what, what came of it, and what was said.
func timeline(t *table.Table) (rows []*Node) {
	const shown = 30
	v, eyes := t.Viewer, t.ShownEyes()
	for step := max(1, v.Step-shown+1); step <= v.Step; step++ {
		entry := v.Replay.Entry(step)
		worst := engine.Heaviest(withWords(engine.Perceived(entry.Events, eyes)))
		outcome := "p.event"
		if worst.Weight == engine.Danger {
			outcome += ".danger"
		}
		command := fmt.Sprintf("%.80s", entry.Command.Unspoken())
		rows = append(rows, El("div.step", Key(strconv.Itoa(step)), Attr{"data-by", string(entry.By)},
			El("p.who", El("span", step), El("b", string(entry.By)), El("code", command)),
			If(entry.Command.Text != "", El("p.said."+string(entry.By), entry.Command.Text)),
			If(worst.Text != "", El(outcome, worst.Text))))
	}
	return rows
}

func withWords(events []engine.Event) []engine.Event {
	return slices.DeleteFunc(events, func(e engine.Event) bool { return e.Text == "" })
}
