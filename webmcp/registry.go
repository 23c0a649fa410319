package webmcp

import "slices"

// changeBudget is how many changes of the tool list a page makes on a modelContext
// that a host has put there. ChatGPT's browser turns every tool off after ten.
const changeBudget = 8

// A registry decides how the page's list of tools follows the scope.
//
// Hosts have two limits that no one list can meet. ChatGPT's browser counts changes, so it ends with
// the whole catalogue. Brave keeps only the first 30 names from Chromium's own modelContext, so there
// the list always follows the scope, which is never longer than that.
type registry struct {
	all        []string
	registered []string
	// changesLeft counts down to the change that registers everything. Below zero there is no budget.
	changesLeft int
	// whole is set once the whole catalogue is registered; from then on refusals alone enforce scope.
	whole bool
}

// newRegistry starts from the loader's constant tools, which were the first change.
// policy is the address's tools parameter.
func newRegistry(all, constant []string, policy string, budgeted bool) *registry {
	r := &registry{all: all, registered: constant, changesLeft: changeBudget - 1}
	switch {
	case policy == "all":
		r.changesLeft = 1
	case policy == "phase" || !budgeted:
		r.changesLeft = -1
	}
	return r
}

// change returns one batch that brings the list to the scope. It leaves in any
// tool that is busy, whose result would be lost with it.
func (r *registry) change(inScope []string, busy func(name string) bool) (add, remove []string) {
	if r.whole {
		return nil, nil
	}
	add = without(inScope, r.registered)
	remove = slices.DeleteFunc(without(r.registered, inScope), busy)
	if len(add)+len(remove) == 0 {
		return nil, nil
	}
	r.changesLeft--
	if r.changesLeft == 0 {
		r.whole = true
		add, remove = without(r.all, r.registered), nil
	}
	r.registered = append(without(r.registered, remove), add...)
	return add, remove
}

func without(names, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(unwanted, name) })
}
