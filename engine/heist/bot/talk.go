package bot

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/heist"
)

// carryOut does what the human asked, or says why it cannot.
func carryOut(v *heist.View, brief engine.Brief, wanted engine.Command) engine.Command {
	if err := v.Check(wanted); err != nil {
		return say("I can't %s. %v", v.Describe(wanted), err)
	}
	done := map[engine.Verb]string{
		heist.Ping: "Scanning there.", heist.Cycle: "It's open.", heist.Loop: "That camera is blind.",
		heist.Distract: "That should draw them.", heist.CutPower: "Lights out.", heist.Reroute: "It has new orders.",
		heist.Arm: "It stays blind until you are out.",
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
