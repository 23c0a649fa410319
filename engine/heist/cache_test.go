package heist

import (
	"errors"
	"fmt"
	"testing"

	"earpiece/engine"
)

func TestTheCacheChangesNoResult(t *testing.T) {
	t.Parallel()
	met := coverage{}
	reads := func(s *Scene) string {
		v := viewOf(s, engine.Both)
		return jsonOf([]any{v, v.Watchers, v.Outlook(2, 20)})
	}
	playRandomly(t, 2500, func(tr trial) error {
		if tr.refusal != nil {
			return nil
		}
		met.note("cached", tr.before.Now.Map.cache != nil && len(tr.before.Now.Map.cache.byEye) > 0)
		met.note("terrain changed", tr.saw(DoorChanged))
		forgetful := tr.before.Clone().(*run)
		forgetful.Now.Map.cache = nil
		events, err := forgetful.Apply(tr.Turn)
		if err != nil {
			return fmt.Errorf("refused only without the cache: %w", err)
		}
		if jsonOf([]any{forgetful.Now, events}) != jsonOf([]any{tr.after.Now, tr.events}) {
			return errors.New("the command went another way without the cache")
		}
		if forgetful.Now.Map.cache = nil; reads(forgetful.Now) != reads(tr.after.Now) {
			return errors.New("the view reads otherwise without the cache")
		}
		return nil
	})
	met.require(t, map[string]int{"cached": 500, "terrain changed": 24})
}
