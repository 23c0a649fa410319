package webmcp

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// The most characters of JSON in a result. A model pays for every one.
const (
	actionLimit = 1500
	readLimit   = 4000
)

// fit shortens a result to a limit, giving up first what is missed least.
func (r *Result) fit(limit int) *Result {
	excess := r.length() - limit
	for _, shorten := range []func() bool{
		func() bool { return r.remove("hint") },
		func() bool { return r.cutLists(excess) },
		func() bool { return r.remove("cue") },
		r.dropStep,
		func() bool { return r.remove("continue") },
	} {
		for excess > 0 && shorten() {
			excess = r.length() - limit
		}
	}
	return r
}

// cutLists takes the last item from the longest list until some characters are saved. It reports whether it took any.
func (r *Result) cutLists(excess int) (cut bool) {
	lists := make([][]json.RawMessage, len(r.fields))
	lengths := make([]int, len(r.fields))
	for i, f := range r.fields {
		if f.rest != "" {
			lists[i] = decode[[]json.RawMessage](&f)
			lengths[i] = Length(f.value)
		}
	}
	for excess > 0 {
		i := slices.Index(lengths, slices.Max(lengths))
		last := len(lists[i]) - 1
		if last < 0 {
			break
		}
		saved := Length(lists[i][last]) + min(1, last) // with its comma
		lists[i] = lists[i][:last]
		lengths[i] -= saved
		excess -= saved
		r.fields[i].cut++
		cut = true
	}
	for i, list := range lists {
		if list != nil {
			r.fields[i].value = marshal(list)
		}
	}
	r.noteOmissions()
	return cut
}

// dropStep takes out the longest of several next steps, which the next call gives again.
func (r *Result) dropStep() bool {
	f := r.find("nextSteps")
	steps := decode[[]json.RawMessage](f)
	if len(steps) < 2 {
		return false
	}
	var lengths []int
	for _, step := range steps {
		lengths = append(lengths, Length(step))
	}
	longest := slices.Index(lengths, slices.Max(lengths))
	f.value = marshal(slices.Delete(steps, longest, longest+1))
	return true
}

// noteOmissions says what has been cut, and how to get it.
func (r *Result) noteOmissions() {
	var notes []string
	for _, f := range r.fields {
		if f.cut > 0 {
			notes = append(notes, fmt.Sprintf("%d %s: %s", f.cut, f.key, f.rest))
		}
	}
	r.add(extras{Omitted: strings.Join(notes, "; ")})
}

// noteCut owns up to items that were left out of a list before it was added.
func (r *Result) noteCut(key string, cut int) {
	if cut > 0 {
		r.find(key).cut = cut
		r.noteOmissions()
	}
}
