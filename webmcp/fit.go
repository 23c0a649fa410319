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
	excess := length(r) - limit
	for _, shorten := range []func() bool{r.dropper("hint"), func() bool { return r.cutLists(excess) }, r.dropper("cue"), r.dropStep, r.dropper("continue")} {
		for excess > 0 && shorten() {
			excess = length(r) - limit
		}
	}
	return r
}

func (r *Result) dropper(key string) func() bool {
	return func() bool {
		had := len(r.fields)
		r.fields = slices.DeleteFunc(r.fields, func(f field) bool { return f.key == key })
		return len(r.fields) < had
	}
}

// cutLists takes the last item from the longest list until some characters are saved, and says so. It reports whether it took any.
func (r *Result) cutLists(excess int) (cut bool) {
	lengths := make([]int, len(r.fields))
	for i, f := range r.fields {
		if f.rest != "" {
			lengths[i] = length(f.value)
		}
	}
	for ; excess > 0; cut = true {
		i := slices.Index(lengths, slices.Max(lengths))
		if lengths[i] <= len("[]") {
			break
		}
		list := r.fields[i].value.([]any)
		saved := length(list[len(list)-1]) + min(1, len(list)-1) // with its comma
		r.fields[i].value, r.fields[i].cut = list[:len(list)-1], r.fields[i].cut+1
		lengths[i], excess = lengths[i]-saved, excess-saved
	}
	r.setIf(cut, "omitted", r.omissions())
	return cut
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
