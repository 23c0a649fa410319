package bot

import (
	"regexp"
	"slices"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/panel"
)

// hatchDetour is how many steps the operative goes to try a hatch.
const hatchDetour = 12

// HatchToTry is a locked hatch that is near, once the cores are taken, or nil.
// One that the operative has walked away from, or is kept from, is left.
func HatchToTry(v *heist.View) *heist.Thing {
	if v.CoresLeft() > 0 || v.Hunted() {
		return nil
	}
	for _, hatch := range v.Pending(heist.Hatch) {
		inReach := hatch.At.Steps(v.Operative) <= 1
		visited := slices.ContainsFunc(append(beside(v, hatch.At), hatch.At), v.Trodden.Has)
		if !v.CanUnlock(hatch) || !inReach && (visited || v.IdleFor >= askEvery) {
			continue
		}
		if way := aimAt(v, []heist.Thing{hatch}); way.field.At(v.Operative) <= hatchDetour {
			return &hatch
		}
	}
	return nil
}

// approachHatch walks to a hatch that is worth trying, and describes its panel on arrival.
func approachHatch(v *heist.View) (engine.Command, bool) {
	hatch := HatchToTry(v)
	if hatch == nil || v.Held || v.ActionPoints == 0 { // with no points, "go on" could not take it away
		return engine.Command{}, false
	}
	if v.Dossier.Lock(hatch.ID) != nil {
		return describePanel(v, *hatch, "walk"), true
	}
	cmd := planTurn(v, aim{field: v.OptimisticDistances(beside(v, hatch.At))}).first
	if cmd.Verb == heist.EndTurn && v.ActionPoints == v.Rules.Operative.ActionPoints {
		cmd = cmd.Saying("Waiting for a clear way to the hatch.")
	}
	return cmd, true
}

// atSafe describes the panel of a wall safe that the operative has been sent to, or is passing.
func atSafe(v *heist.View) (engine.Command, bool) {
	for _, thing := range v.PanelsInReach() {
		if thing.Kind == heist.Safe && v.CanUnlock(thing) && v.Safe() && v.ActionPoints > 0 {
			return describePanel(v, thing, "leave it"), true
		}
	}
	return engine.Command{}, false
}

// describePanel tells a human handler what the operative sees. otherwise is what "go on" will have them do.
func describePanel(v *heist.View, thing heist.Thing, otherwise string) engine.Command {
	lock := v.Dossier.Lock(thing.ID)
	words := "I'm at the " + string(thing.Kind) + "'s panel. " + lock.Describe() + " Tell me the numbers"
	if v.Rules.Panels.Compulsory && thing.Kind == heist.Core {
		return engine.At(engine.Say, thing.At).Saying("%s.", words)
	}
	return engine.At(engine.Say, thing.At).Saying(`%s, or say "go on" and I'll %s.`, words, otherwise)
}

// lockedCore is the core that a command would force, or nil. It is nil too in an imagined view, which lacks the face.
func lockedCore(v *heist.View, cmd engine.Command) *heist.Thing {
	core := v.Thing(cmd.Target)
	if cmd.Verb != heist.Hack || core == nil || !v.CanUnlock(*core) || v.Dossier.Lock(core.ID) == nil {
		return nil
	}
	return core
}

// guess is what an operative who cannot read does at a panel that has to be tried.
func guess(v *heist.View, core heist.Thing) engine.Command {
	lock := v.Dossier.Lock(core.ID)
	moves := make(panel.Moves, lock.MoveCount())
	for i := range moves {
		moves[i] = 1 + (i+v.TriesLeft(core.ID))%lock.Options()
	}
	return engine.Command{Verb: heist.WorkPanel, Target: core.ID, Option: moves.String()}
}

// justNumbers is a line that can only be an answer. Talk with digits in it must not cost a try.
var justNumbers = regexp.MustCompile(
	`(?i)^(?:[\d\s,.;:!-]|press|push|cut|set|try|enter|dials?|wires?|keys?|the|to|then|and|now|ok|please)*$`)

// workAsTold presses the numbers in a line, on the panel in reach that the operative has described.
func workAsTold(v *heist.View, line string) (engine.Command, bool) {
	id := ""
	if hatch := HatchToTry(v); hatch != nil {
		id = hatch.ID
	} else if core := lockedCore(v, planTurn(v, chooseAim(v)).first); core != nil {
		id = core.ID
	}
	thing, err := v.PanelAt(id)
	if err != nil {
		return engine.Command{}, false
	}
	lock := v.Dossier.Lock(thing.ID)
	if !justNumbers.MatchString(line) {
		return say("I've touched nothing. Give me only the numbers. %s", lock.HowTo()), true
	}
	moves, err := lock.ReadMoves(line)
	if err != nil {
		return say("%v", err), true
	}
	return engine.Command{Verb: heist.WorkPanel, Target: thing.ID, Option: moves.String()}.Saying("%v. Here goes.", moves), true
}
