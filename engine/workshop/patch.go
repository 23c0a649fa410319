package workshop

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"earpiece/engine"
)

// MaxOperations is the most that one patch holds.
const MaxOperations = 20

// A Change is one value before and after, as text: a number, true or false, or empty where there is no such value.
type Change struct {
	Path string `json:"path"`
	Old  string `json:"old"`
	New  string `json:"new"`
}

func (c Change) String() string {
	return fmt.Sprintf("%s: %s -> %s", c.Path, cmp.Or(c.Old, "none"), cmp.Or(c.New, "none"))
}

// Shown is a knob's value as text.
func Shown(k engine.Knob) string {
	if k.Switch {
		return strconv.FormatBool(k.Value == 1)
	}
	return strconv.Itoa(k.Value)
}

// Range is what a knob may be, in words.
func Range(k engine.Knob) string {
	if k.Switch {
		return "true or false"
	}
	return fmt.Sprint(k.Min, " to ", k.Max)
}

// compare lists the values that differ between two rulesets. One that is only in the second is left
// out while it is like the thing before it, as a new floor's are, so that the list is what somebody chose.
func compare(subject Subject, before, after json.RawMessage) (changes []Change) {
	old, knobs := read(subject, before), read(subject, after).Knobs()
	was := map[string]string{}
	for _, k := range old.Knobs() {
		was[k.Path] = Shown(k)
	}
	for i, k := range knobs {
		like := lastWithMeaning(knobs[:i], k)
		if was[k.Path] == "" && like.Path != "" && Shown(like) == Shown(k) {
			continue
		}
		if was[k.Path] != Shown(k) {
			changes = append(changes, Change{k.Path, was[k.Path], Shown(k)})
		}
	}
	return changes
}

func lastWithMeaning(knobs []engine.Knob, k engine.Knob) engine.Knob {
	for _, earlier := range slices.Backward(knobs) {
		if earlier.Meaning == k.Meaning {
			return earlier
		}
	}
	return engine.Knob{}
}

// patched applies operations, in order, to a copy of some rules. Each is `path = value`, `path += n` or `path -= n`.
func patched(subject Subject, text json.RawMessage, operations []string) (json.RawMessage, error) {
	operations = expandBraces(operations)
	if len(operations) == 0 || len(operations) > MaxOperations {
		return nil, engine.Refuse(engine.BadArgument,
			"A patch has 1 to %d operations, and this has %d.", MaxOperations, len(operations))
	}
	rules := read(subject, text)
	for i, operation := range operations {
		if err := applyOperation(rules.Knobs(), operation); err != nil && len(operations) == 1 {
			return nil, err
		} else if err != nil {
			return nil, engine.Refuse(engine.BadArgument, "Operation %d: %v", i+1, err)
		}
	}
	return engine.MustMarshal(copyKnobValues(read(subject, text), rules)), nil
}

// copyKnobValues sets each value that differs from another ruleset's, once. Operations that cancel out could
// otherwise leave a trace that no path shows, such as the order of a list, and so get past the human.
func copyKnobValues(rules, wanted engine.Ruleset) engine.Ruleset {
	knobs := rules.Knobs()
	for _, want := range wanted.Knobs() {
		i := slices.IndexFunc(knobs, func(k engine.Knob) bool { return k.Path == want.Path })
		if i >= 0 && knobs[i].Value != want.Value {
			knobs[i].Set(want.Value)
			knobs = rules.Knobs() // it may have added or removed some
		}
	}
	return rules
}

// expandBraces writes out an operation in the form that a Row is listed in, a.{x,y}.b = 1,2, as one for each path.
func expandBraces(operations []string) (single []string) {
	for _, operation := range operations {
		head, rest, _ := strings.Cut(operation, "{")
		list, rest, closed := strings.Cut(rest, "}")
		tail, values, _ := strings.Cut(rest, "=")
		names, each := strings.Split(list, ","), strings.Split(values, ",")
		if !closed || len(each) != 1 && len(each) != len(names) {
			single = append(single, operation)
			continue
		}
		for i, name := range names {
			single = append(single, head+name+tail+"="+each[i%len(each)])
		}
	}
	return single
}

func applyOperation(knobs []engine.Knob, operation string) error {
	path, text, found := strings.Cut(operation, "=")
	if !found {
		return engine.Refuse(engine.BadArgument,
			"%.60q is not written as path = value, as in %s = %s.", operation, knobs[0].Path, Shown(knobs[0]))
	}
	path, sign := strings.TrimSpace(path), 0
	if cut := strings.TrimRight(path, "+-"); len(cut) == len(path)-1 {
		path, sign = cut, map[byte]int{'+': 1, '-': -1}[path[len(cut)]]
	}
	i := slices.IndexFunc(knobs, func(k engine.Knob) bool { return normalisePath(k.Path) == normalisePath(path) })
	if i < 0 {
		return engine.Refuse(engine.BadArgument,
			"%.60q is not a listed path. The nearest is %s.", strings.TrimSpace(path), nearest(knobs, path))
	}
	k := knobs[i]
	value, ok := number(k, text)
	if sign != 0 {
		value = k.Value + sign*value
	}
	if !ok || value < k.Min || value > k.Max {
		if ok {
			text = strconv.Itoa(value)
		}
		return engine.Refuse(engine.BadArgument,
			"%s is %s and may be %s, so it cannot be %.20q.", k.Path, Shown(k), Range(k), strings.TrimSpace(text))
	}
	k.Set(value)
	return nil
}

func number(k engine.Knob, text string) (int, bool) {
	text = strings.TrimSuffix(strings.ToLower(strings.Trim(text, " \t\"")), ".0")
	if on := slices.Index([]string{"false", "true"}, text); on >= 0 {
		return on, k.Switch
	}
	n, err := strconv.ParseInt(text, 10, 32)
	return int(n), err == nil
}

// normalisePath makes hunt_speed and huntSpeed the same.
func normalisePath(path string) string {
	return strings.ToLower(strings.NewReplacer("_", "", " ", "").Replace(path))
}

// nearest is the path that shares the most runs of three letters with what was asked for.
func nearest(knobs []engine.Knob, asked string) string {
	asked = normalisePath(asked)
	asked = asked[:min(len(asked), 80)]
	likeness := func(k engine.Knob) (shared int) {
		for i := 0; i+3 <= len(asked); i++ {
			if strings.Contains(normalisePath(k.Path), asked[i:i+3]) {
				shared += 100
			}
		}
		return shared - len(k.Path)
	}
	return slices.MaxFunc(knobs, func(a, b engine.Knob) int { return likeness(a) - likeness(b) }).Path
}
