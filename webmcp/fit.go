package webmcp

import (
	"fmt"
	"slices"
	"strings"
)

// The most characters of JSON in an answer. A model pays for every one.
const (
	actionLimit = 1500
	readLimit   = 4000
)

// fit shortens a result to a limit, giving up first what is missed least.
func (r *Result) fit(limit int) *Result {
	for _, shorten := range []func() bool{r.dropper("hint"), r.cutList, r.dropper("cue"), r.dropStep, r.dropper("continue")} {
		for length(r) > limit && shorten() {
		}
	}
	return r
}

func (r *Result) dropper(key string) func() bool {
	return func() bool {
		r.fields = slices.DeleteFunc(r.fields, func(f field) bool { return f.key == key })
		return false
	}
}

// cutList takes the last item from the longest list, and says so.
func (r *Result) cutList() bool {
	var longest *field
	most := length([]any{})
	for i := range r.fields {
		if f := &r.fields[i]; f.rest != "" && length(f.value) > most {
			longest, most = f, length(f.value)
		}
	}
	if longest == nil {
		return false
	}
	list := longest.value.([]any)
	longest.value, longest.cut = list[:len(list)-1], longest.cut+1
	r.set("omitted", r.omissions())
	return true
}

// dropStep takes out the longest of several next steps, which the next call gives again.
func (r *Result) dropStep() bool {
	f := r.find("nextSteps")
	steps := f.value.([]step)
	if len(steps) < 2 {
		return false
	}
	longest := slices.MaxFunc(steps, func(a, b step) int { return length(a) - length(b) }).String()
	f.value = slices.DeleteFunc(steps, func(s step) bool { return s.String() == longest })
	return true
}

func (r *Result) omissions() string {
	var notes []string
	for _, f := range r.fields {
		if f.cut > 0 {
			notes = append(notes, fmt.Sprintf("%d %s: %s", f.cut, f.key, f.rest))
		}
	}
	return strings.Join(notes, "; ")
}
