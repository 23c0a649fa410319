package heist

import (
	"errors"
	"fmt"
	"testing"

	"earpiece/engine"
)

func TestTheMemoChangesNoResult(t *testing.T) {
	t.Parallel()
	met := coverage{}
	reads := func(s *Scene) string {
		v := viewOf(s, engine.Both)
		return jsonOf([]any{v, v.Watchers, v.Outlook(2, 20)})
	}
	wander(t, 2500, func(tr trial) error {
		if tr.refusal != nil {
			return nil
		}
		met.note("remembered", tr.before.Now.Map.memo != nil && len(tr.before.Now.Map.memo.sights) > 0)
		met.note("terrain changed", tr.saw(DoorChanged))
		forgetful := tr.before.Clone().(*run)
		forgetful.Now.Map.memo = nil
		events, err := forgetful.Apply(tr.Turn)
		if err != nil {
			return fmt.Errorf("refused only without the memo: %w", err)
		}
		if jsonOf([]any{forgetful.Now, events}) != jsonOf([]any{tr.after.Now, tr.events}) {
			return errors.New("the command went another way without the memo")
		}
		if forgetful.Now.Map.memo = nil; reads(forgetful.Now) != reads(tr.after.Now) {
			return errors.New("the view reads otherwise without the memo")
		}
		return nil
	})
	met.require(t, map[string]int{"remembered": 500, "terrain changed": 24})
}
