package webmcp

import (
	"slices"

	"earpiece/engine"
	"earpiece/internal/table"
)

// A Scope says, as a refusal, why a tool is not on offer now.
type Scope func(*table.Table) error

func always(*table.Table) error { return nil }

// BetweenRuns offers a tool while no run is live.
func BetweenRuns(t *table.Table) error {
	if t.Live() {
		return wrongPhase("A run is live. Play it, or call leave_run first; it stays saved.")
	}
	return notSuspended(t)
}

const suspendedRun = "The human is watching a replay, and the run waits behind it until they close that."

func notSuspended(t *table.Table) error {
	if t.Suspended() != nil {
		return wrongPhase("%s Call wait_for_partner.", suspendedRun)
	}
	return nil
}

func duringRun(t *table.Table) error {
	if err := notSuspended(t); err != nil {
		return err
	}
	if !t.Live() {
		return wrongPhase("No run is live. Call start_new_run.")
	}
	return nil
}

// During offers a tool in some phases of one game.
func During(game string, phases ...engine.Phase) Scope {
	return func(t *table.Table) error {
		switch {
		case t.Session() == nil || t.Phase() == engine.Over && !slices.Contains(phases, engine.Over):
			return duringRun(t)
		case t.Session().Info().ID != game:
			return wrongPhase("That tool belongs to %s, and this run is %s.", game, t.Session().Info().ID)
		case !slices.Contains(phases, t.Phase()):
			return wrongPhase("That tool is for the %s phase, and the run is in the %s phase.", phases[0], t.Phase())
		}
		return nil
	}
}

// ToPlay offers a tool to the seat that may give its verb.
func ToPlay(game string, verb engine.Verb) Scope {
	playing := During(game, engine.Playing)
	return func(t *table.Table) error {
		if err := playing(t); err != nil {
			return err
		}
		return t.AgentMay(verb)
	}
}

// InWorkshop offers a tool while the Workshop is open.
func InWorkshop(t *table.Table) error {
	if t.Workshop == nil {
		return wrongPhase("The Workshop is not open. Between runs, call open_workshop.")
	}
	return nil
}

func wrongPhase(format string, args ...any) error {
	return engine.Refuse(engine.WrongPhase, format, args...)
}
