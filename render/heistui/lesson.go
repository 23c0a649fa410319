//go:build js

package heistui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// lesson is the training floor's coach, over the board.
func (u *UI) lesson(t *table.Table, v *heist.View) *hud.Node {
	lesson, teaching := v.Lesson()
	if !teaching || !inPlay(t) {
		return nil
	}
	progress := fmt.Sprintf("Training %d of %d", lesson.Number, lesson.Of)
	return hud.El("div#lesson", hud.Stat("", progress, u.lessonWords(lessonFor(t, lesson))),
		hud.Button("#skip.link", "Skip", "", startForReal))
}

// lessonFor leaves the reading to an agent that is the handler.
func lessonFor(t *table.Table, lesson heist.Lesson) heist.Lesson {
	if t.ShownSeats() == heist.Operative && t.Shown().Seating().Partner == engine.Agent {
		lesson.Words = cmp.Or(lesson.WithAgent, lesson.Words)
	}
	return lesson
}

// lessonWords names the keys as the human has them or, for a finger, the buttons.
func (u *UI) lessonWords(lesson heist.Lesson) string {
	rewind := u.capOf(heist.Rewind)
	if u.Page.Touch() {
		rewind = "Rewind"
	}
	swaps := []string{"{rewind}", rewind}
	for verb := range buttonLabels {
		swaps = append(swaps, "{"+string(verb)+"}", u.controlFor(verb))
	}
	if u.Page.Touch() {
		swaps = append(swaps, "Click", "Tap twice on", "Right-click it, or press", "Tap")
	}
	return strings.NewReplacer(swaps...).Replace(lesson.Words)
}

// startForReal leaves training, which is not worth continuing, for a run.
func startForReal(t *table.Table) {
	t.Report(t.Start(table.Setup{Partner: t.Session().Seating().Partner, Direct: true}))
}

func (u *UI) trainingOver(v *heist.View) *hud.Node {
	title := "You're ready"
	words := "The real thing has five floors under fog, and a clock. " +
		"Your handler will scout ahead and step in without being asked."
	if v.Outcome == engine.Lost {
		title, words = "That was only training", v.InWords(v.Ending)
	}
	return hud.EndScreen(title, v.Outcome, words,
		hud.El("div.row",
			u.Page.KeyButton("#again.primary.large", "Start a run", keymap.Confirm, startForReal),
			hud.If(v.Outcome == engine.Lost, hud.Button("#retrain.large", "Train again", "", trainAgain)),
			hud.TitleButton("Title")))
}

func trainAgain(t *table.Table) {
	setup := t.Again()
	setup.Level = heist.Training
	t.Report(t.Start(setup))
}

// shownOrders leaves out the training floor's own, which is a surprise and would be a second ring to puzzle over.
func shownOrders(v *heist.View) []heist.Order {
	surprise := func(order heist.Order) bool { return v.Level == heist.Training && order.ID == "order-1" }
	return slices.DeleteFunc(slices.Clone(v.Orders), surprise)
}
