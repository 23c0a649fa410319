package bot_test

import (
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

func TestItAnswersARequestOrSaysWhyNot(t *testing.T) {
	state := corridor(t, "#@.M....C#", func(s *heist.Scene) { s.Bandwidth = 2 })
	for _, c := range []struct {
		seat   engine.Seat
		wanted engine.Command
		want   string
	}{
		{heist.Handler, engine.At(heist.Cycle, grid.Pt(3, 1)), `cycle 3,1 "It's open."`},
		{heist.Handler, engine.Command{Verb: heist.Loop, Target: "cam-1"}, `loop cam-1 "That camera is blind."`},
		{heist.Handler, engine.Command{Verb: heist.CutPower}, `say "I can't cut the power. That costs 3 bandwidth`},
		{heist.Handler, engine.At(heist.Cycle, grid.Pt(2, 1)), `say "I can't open 2,1. No door is known`},
		{heist.Operative, engine.At(heist.Move, grid.Pt(2, 1)), `move 2,1`},
		{heist.Operative, engine.At(heist.Move, grid.Pt(1, 1)), `say "I'm stopping: arrived."`},
		{heist.Operative, engine.Command{Verb: heist.Extract}, `say "I can't extract. The operative must stand on the pad`},
	} {
		cmd, _ := bot.Play(state.View(c.seat), engine.Brief{Seat: c.seat, WithHuman: true, Request: &engine.Request{Command: c.wanted}})
		if !strings.HasPrefix(cmd.String(), c.want) {
			t.Errorf("asked for %v, it gave %v, want %s", c.wanted, cmd, c.want)
		}
	}
}

func TestItUnderstandsATypedSerial(t *testing.T) {
	view := corridor(t, "#@.#", func(s *heist.Scene) { s.LiveSerials = []string{"KX-47"} }).View(heist.Handler)
	const live, puzzled = "KX-47 is on my list", "I'm the built-in handler"
	for heard, want := range map[string]string{
		"KX-47":                        live,
		"kx47?":                        live,
		"it says kx 47, is it live":    live,
		"the core at 12,5 reads KX-47": live,
		"AE-12":                        "AE-12 is not on my list",
		"I am at 12,5":                 puzzled,
		"KX-470":                       puzzled,
	} {
		cmd, _ := bot.Play(view, engine.Brief{Seat: heist.Handler, WithHuman: true, Heard: heard})
		if !strings.HasPrefix(cmd.Text, want) {
			t.Errorf("to %q it said %q, want %q", heard, cmd.Text, want)
		}
	}
}
