package heist

import (
	"slices"

	"earpiece/engine"
)

// A Verdict says whether a core is worth hacking. Only the operative can read a
// casing's serial and only the handler has the live ones, so it takes a word between them.
type Verdict string

// The verdicts. The zero Verdict is not yet known.
const (
	Live  Verdict = "live"
	Decoy Verdict = "decoy"
)

// SerialLetters are those that a serial such as "KX-47" begins with. None is read as a digit.
const SerialLetters = "AEFHKMRTVX"

// Judge is what this scene knows of a core: by its serial where it can, else by the handler's word.
func (s *Scene) Judge(core Thing) Verdict {
	switch {
	case s.FloorRules().Decoys == 0:
		return Live
	case core.Serial == "" || s.LiveSerials == nil:
		return core.Verdict
	case slices.Contains(s.LiveSerials, core.Serial):
		return Live
	}
	return Decoy
}

// defaultHackTarget is the machine for a hack that may name none. It never picks a known
// decoy, and uses only the handler's verdicts, since either seat may be asking.
func (s *Scene) defaultHackTarget(named string) (string, error) {
	machines := filter(s.InReach(), func(t Thing) bool { return t.Kind.IsMachine() })
	if named != "" || len(machines) == 0 {
		return named, nil
	}
	if safe := find(machines, func(t *Thing) bool { return t.Serial == "" || t.Verdict == Live }); safe != nil {
		return safe.ID, nil
	}
	switch uncalled := filter(machines, func(t Thing) bool { return t.Verdict == "" }); len(uncalled) {
	case 0:
		return "", engine.Refuse(engine.BadArgument,
			"%s has been called a decoy. To hack it all the same, pick it out.", machines[0].ID)
	case 1:
		return uncalled[0].ID, nil
	default:
		return "", engine.Refuse(engine.BadArgument,
			"%s and %s are both in reach, and either may be a decoy. Pick one.", uncalled[0].ID, uncalled[1].ID)
	}
}

// readSerials notes the serials that the operative is near enough to read.
func (s *Scene) readSerials(visible func(Thing) bool) {
	for i := range s.Things {
		core := &s.Things[i]
		if core.Serial != "" && !core.Read && visible(*core) &&
			core.At.Within(s.Operative, s.Rules.Operative.ReadRange) {
			core.Read = true
			s.emit(SerialRead, engine.News, core.ID, core.At,
				"The casing of %s reads %s.", core.ID, core.Serial).Seats = Operative
		}
	}
}

// Untold is a core whose serial the operative has read and not passed on, or nil.
func (s *Scene) Untold() *Thing {
	return find(s.Things, func(t *Thing) bool { return t.Read && !t.Told && !t.Done && t.Verdict == "" })
}

func (s *Scene) readOut(engine.Command) error {
	core := s.Untold()
	if core == nil {
		return engine.Refuse(engine.NoEffect, "There is no new serial to read out. Get within %s of a core.",
			engine.Count(s.Rules.Operative.ReadRange, "tile"))
	}
	core.Told = true
	s.emit(SerialRead, engine.Call, core.ID, core.At,
		"The operative reads out %s: serial %s. Is it live?", core.ID, core.Serial)
	return nil
}

// callCore is the handler's word on a core. Nothing checks that it is true.
func (s *Scene) callCore(cmd engine.Command) error {
	core, verdict := s.Thing(cmd.Target), Verdict(cmd.Option)
	switch {
	case core == nil || core.Kind != Core || !s.Known.Has(core.At):
		return engine.Refuse(engine.UnknownTarget, "No core that you have found has that id.")
	case verdict != Live && verdict != Decoy:
		return engine.Refuse(engine.BadArgument, "A core is live or decoy.")
	case core.Done:
		return engine.Refuse(engine.NoEffect, "%s has been hacked already.", core.ID)
	}
	core.Verdict = verdict
	s.emit(CoreCalled, engine.Call, core.ID, core.At, "The handler calls %s: %s.", core.ID, verdict)
	return nil
}

func (s *Scene) tripDecoy(core *Thing) {
	core.Verdict, s.SeenOn = Decoy, s.Turn
	s.emit(DecoyTripped, engine.Danger, core.ID, core.At, "%s is a decoy. The alarm is at %d.",
		core.ID, min(s.Rules.Alarm.Lockdown, s.Alarm+s.Rules.Alarm.Decoy)).Amount = s.Rules.Alarm.Decoy
	s.addAlarm(s.Rules.Alarm.Decoy, "the decoy "+core.ID)
}
