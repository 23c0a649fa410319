package webmcp

import (
	"slices"
	"testing"
)

func neverBusy(string) bool { return false }

// churn swaps between two scopes, and counts the changes that a host would see, the loader's included.
func churn(r *registry, times int) (changes int) {
	for i := range times {
		if add, remove := r.change([][]string{{"say", "ping"}, {"say", "move"}}[i%2],
			neverBusy); len(add)+len(remove) > 0 {
			changes++
		}
	}
	return changes + 1
}

func TestTheBudgetOfChanges(t *testing.T) {
	all := []string{"say", "ping", "move", "choose"}
	for _, c := range []struct {
		policy         string
		budgeted       bool
		changes, tools int
	}{
		{"", true, 8, 4},
		{"", false, 21, 2},
		{"phase", true, 21, 2},
		{"all", true, 2, 4},
		{"all", false, 2, 4},
	} {
		r := newRegistry(all, all[:1], c.policy, c.budgeted)
		if changes := churn(r, 20); changes != c.changes || len(r.registered) != c.tools {
			t.Errorf("%+v: %d changes left %v", c, changes, r.registered)
		}
	}
}

func TestABusyToolIsRemovedOnlyOnceItHasAnswered(t *testing.T) {
	r := newRegistry([]string{"choose", "move"}, []string{"choose"}, "phase", true)
	if add, remove := r.change([]string{"move"}, func(string) bool { return true }); !slices.Equal(add,
		[]string{"move"}) || len(remove) > 0 {
		t.Errorf("while it is busy: added %v and removed %v", add, remove)
	}
	if add, remove := r.change([]string{"move"}, neverBusy); len(add) > 0 || !slices.Equal(remove, []string{"choose"}) {
		t.Errorf("afterwards: added %v and removed %v", add, remove)
	}
}
