package webmcp

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A reading is what was made of a call's arguments. Some hosts fill every unused option with "", 0,
// false or an enum's first value, and add keys of their own. Those are ignored where the meaning stays plain.
type reading struct {
	tool *Tool
	args Arguments
	// ignored names what was left out.
	ignored []string
	// filled is set once a value has shown that the caller fills unused options.
	filled bool
}

// isFiller reports whether an optional argument has a value that can only stand for leaving it out.
func isFiller(value any, property *Schema) bool {
	if value == "" {
		return true
	}
	n, err := strconv.ParseFloat(fmt.Sprint(value), 64)
	return err == nil && n == 0 && property.Minimum != nil && *property.Minimum > 0
}

func (r *reading) ignore(names ...string) {
	for _, name := range names {
		delete(r.args, name)
	}
	r.ignored = append(r.ignored, names...)
}

// ignoreZeros drops the zeros that the rest of the call shows to be fillers.
func (r *reading) ignoreZeros() {
	// 0,0 is a corner of the outer wall, so it is meant only where nothing else says what to do.
	has := func(name string) bool { return r.args[name] != nil }
	saysWhatToDo := has("target") || has("text") || has("direction") || has("word")
	if r.args["x"] == 0 && r.args["y"] == 0 && saysWhatToDo {
		r.filled = true
		r.ignore("x", "y")
	}
	if r.filled && r.args["expectedRevision"] == 0 {
		r.ignore("expectedRevision")
	}
}

// suspects are the optional enums that a filling caller gave their first value, which may also be meant.
func (r *reading) suspects() (names []string) {
	schema := r.tool.InputSchema
	for _, name := range schema.PropertyOrder {
		enum := schema.Properties[name].Enum
		if r.filled && enum != nil && r.args[name] == enum[0] && !slices.Contains(schema.Required, name) {
			names = append(names, name)
		}
	}
	return names
}

// ignoreStray passes over a key that the tool does not have, unless that would change what the call means.
func (r *reading) ignoreStray(key string, value any) error {
	shown := key
	if Mentions(r.tool.Name, secretWord) { // the key may be the answer itself
		shown = mask
	}
	unknown := fmt.Sprintf("%s has no argument %s", r.tool.Name, Quote(shown))
	if meant := r.meantBy(Fold(key), value); meant != "" {
		return BadArgument("%s. Did you mean %s? %s", unknown, meant, r.tool.usage())
	}
	isDryRun := slices.Contains([]string{"dryrun", "preview", "simulate"}, Fold(key))
	if isDryRun && fmt.Sprint(value) == "true" && !r.tool.Annotations.ReadOnly {
		return BadArgument("%s, and would really act. %s", unknown, r.tool.usage())
	}
	r.ignored = append(r.ignored, shown)
	return nil
}

// meantBy returns the argument that a folded stray key is likely to stand for, or "".
func (r *reading) meantBy(key string, value any) string {
	names := r.tool.InputSchema.PropertyOrder
	for _, name := range names {
		if resembles(key, Fold(name)) {
			return name
		}
	}
	// hack_terminal {"target": "core-2"} must not hack whatever its default is.
	picksAThing := key == "target" || key == "name" || strings.HasSuffix(key, "id")
	if !picksAThing || value == nil || value == "" {
		return ""
	}
	for _, name := range names {
		if strings.HasSuffix(name, "Id") && name != "actionId" && r.args[name] == nil {
			return name
		}
	}
	return ""
}

// resembles reports whether a key is a name mistyped, cut short or with a short word added.
func resembles(key, name string) bool {
	const (
		shortest    = 3 // any shorter word is one edit away from too many others
		longestTail = 5 // as in level_name, but not wait_for_previous
		longName    = 8 // which may have two edits
	)
	switch {
	case min(len(key), len(name)) < shortest:
		return false
	case strings.HasPrefix(name, key), strings.HasSuffix(name, key):
		return true
	case strings.HasPrefix(key, name):
		return len(key)-len(name) <= longestTail
	case len(name) >= longName:
		return withinEdits(key, name, 2)
	}
	return withinEdits(key, name, 1)
}

// withinEdits reports whether some edits turn a into b. An edit adds, drops or changes a letter, or swaps two.
func withinEdits(a, b string, edits int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) <= edits
	}
	if edits == 0 {
		return false
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return withinEdits(a[1:], b, edits-1) ||
		withinEdits(a, b[1:], edits-1) ||
		withinEdits(a[1:], b[1:], edits-1) ||
		swapped && withinEdits(a[2:], b[2:], edits-1)
}

// firstNames cuts a list of ignored keys down to what any result has room for.
func firstNames(keys []string) (names []string) {
	const most, longest = 8, 24
	for _, key := range keys {
		name := fmt.Sprintf("%.*s", longest, strings.Map(printable, key))
		if len(names) < most && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
