package table

import (
	"slices"

	"earpiece/engine"
)

// worthContinuing reports whether a live run that is being put away should become the title screen's Continue.
func (t *Table) worthContinuing(run *engine.Session) bool {
	if isPractice(run) {
		return false
	}
	if t.isHumans(run) {
		isPuzzle := run.Header().Level != "" && !run.Info().Match
		return !isPuzzle || run.PlayedBy(engine.Human) || run.PlayedBy(engine.Agent) || run.PlayedBy(engine.Routine)
	}
	if run.Seating().Partner == engine.BuiltIn && run.Seating().Mode == engine.AgentOnly {
		return false // a demo
	}
	left, err := t.Library.Read(t.Store.Profile.Left) // fails where there is none
	return err != nil || !t.isHumans(left)            // the agent's own run never displaces the human's
}

// isPractice reports whether a run is of a level that has no par, and so nothing to come back for.
func isPractice(run *engine.Session) bool {
	return slices.ContainsFunc(run.Info().Levels, func(level engine.Level) bool {
		return level.ID == run.Header().Level && level.Par == 0
	})
}

// nextToContinue is the id of the human's latest live run but the open one, or empty.
func (t *Table) nextToContinue() string {
	runs, _ := t.Library.List() // without the list there is nothing to offer
	for _, listed := range runs {
		if listed.State() != Live || listed.Mode == engine.AgentOnly || t.isOpen(listed.RunID) {
			continue
		}
		if run, err := t.Library.Read(listed.RunID); err == nil && t.isHumans(run) && t.worthContinuing(run) {
			return listed.RunID
		}
	}
	return ""
}

// HalfPlayed maps each level of a game to the latest live run in which the human has made a start on it.
func (t *Table) HalfPlayed(game string) map[string]Listed {
	levels := map[string]Listed{}
	runs, _ := t.Library.List() // without the list every level starts afresh, and no run is harmed
	for _, listed := range runs {
		_, found := levels[listed.Level]
		if found || listed.Game != game || listed.State() != Live || listed.Revision == 0 {
			continue
		}
		if run, err := t.Library.Read(listed.RunID); err == nil && t.isHumans(run) && t.worthContinuing(run) {
			levels[listed.Level] = listed
		}
	}
	return levels
}
