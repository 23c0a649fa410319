package bot

import (
	"regexp"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// answer does what the human asked, or says why it cannot.
func answer(v *heist.View, brief engine.Brief) engine.Command {
	wanted := brief.Request.Command
	if err := v.Check(wanted); err != nil {
		return say("I can't %s. %v", v.Describe(wanted), err)
	}
	done := map[engine.Verb]string{
		heist.Ping: "Scanning there.", heist.Cycle: "It's open.", heist.Loop: "That camera is blind.",
		heist.Distract: "That should draw them.", heist.CutPower: "Lights out.", heist.Reroute: "It has new orders.",
	}[wanted.Verb]
	if wanted.Option == heist.Seal {
		done = "It's sealed."
	}
	manner := map[engine.Personality]string{engine.Warm: "You got it. ", engine.Dry: "Since you ask so nicely. "}
	return wanted.Saying("%s%s", manner[brief.Contract.Personality], done)
}

func say(format string, args ...any) engine.Command {
	return engine.Command{Verb: engine.Say}.Saying(format, args...)
}

// reply answers typed words. It knows serials and a few subjects, and is honest about the rest.
func reply(v *heist.View, brief engine.Brief) engine.Command {
	heard := strings.ToLower(brief.Heard)
	mentions := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(heard, word) })
	}
	if brief.Seat != heist.Handler {
		return say("I'm the built-in operative and can't follow typing. Right-click a tile to send me there.")
	}
	if serial := serialIn(brief.Heard); serial != "" && v.LiveSerials != nil {
		return verdictOn(v, "", serial)
	}
	ask := func(cmd engine.Command) engine.Command {
		brief.Request = &engine.Request{Command: cmd}
		return answer(v, brief)
	}
	camera, guard := nearest(v, v.Cameras, func(c heist.Camera) grid.Point { return c.At }), nearest(v, v.Guards, func(g heist.Guard) grid.Point { return g.At })
	switch {
	case mentions("camera", "cam-", "loop") && camera != nil:
		return ask(engine.Command{Verb: heist.Loop, Target: camera.ID})
	case mentions("light", "power", "blackout"):
		return ask(engine.Command{Verb: heist.CutPower})
	case mentions("guard", "patrol", "round") && guard != nil:
		cmd := say("%s is %s. I've drawn its round.", guard.ID, guard.Doing())
		cmd.Tiles = v.RoundOf(guard)
		return cmd
	case mentions("where", "next", "lost", "go"):
		id, at := Destination(v)
		if id == "" {
			id = "the unmapped ground"
		}
		cmd := say("Head for %s. I've marked it.", id)
		cmd.Tiles = []grid.Point{at}
		return cmd
	}
	return say("I'm the built-in handler, so I know only serials, cameras, lights, guards and where to go. Right-click anything to ask me for it.")
}

func nearest[T any](v *heist.View, list []T, place func(T) grid.Point) *T {
	if len(list) == 0 {
		return nil
	}
	best := slices.MinFunc(list, func(a, b T) int { return place(a).Steps(v.Operative) - place(b).Steps(v.Operative) })
	return &best
}

// serialPattern is two letters and two digits, however they were typed. Its last
// group tells a serial from a word before a tile, as in "at 12,5".
var serialPattern = regexp.MustCompile(`\b([` + heist.SerialLetters + `]{2})\W*(\d\d)\b(,\d)?`)

// serialIn finds a serial and writes it as a casing does.
func serialIn(text string) string {
	for _, match := range serialPattern.FindAllStringSubmatch(strings.ToUpper(text), -1) {
		if match[3] == "" {
			return match[1] + "-" + match[2]
		}
	}
	return ""
}

// verdictOn checks a serial against the live ones, and marks the core where it knows which one that is.
func verdictOn(v *heist.View, coreID, serial string) engine.Command {
	verdict, words := heist.Decoy, "%s is not on my list. That's a decoy: leave it."
	if slices.Contains(v.LiveSerials, serial) {
		verdict, words = heist.Live, "%s is on my list. It's live: take it."
	}
	if coreID == "" {
		return say(words, serial)
	}
	return engine.Command{Verb: heist.CallCore, Target: coreID, Option: string(verdict)}.Saying(words, serial)
}
