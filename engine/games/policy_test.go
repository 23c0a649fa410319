package games_test

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
)

// This file checks the policies of policies_test.go against what each game's code does.

// A policy says what views and clones do with some fields of a struct.
type policy struct {
	fields string
	fog    fogPolicy
	clone  clonePolicy
}

// A fogPolicy returns what is wrong with the way that a view shows a field.
type fogPolicy func(f field) error

// A field is one field of a state, beside the field of the same name in a view, if there is one.
type field struct {
	truth, shown reflect.Value
	// owner is the struct that has the field, and shownOwner its counterpart in the view.
	owner, shownOwner reflect.Value
	state             engine.State
	seats             engine.Seat
}

// public is a field that every seat is shown. The fields within it have policies of their own.
func public(f field) error {
	switch {
	case !f.shown.IsValid():
		return errors.New("the view lacks it")
	case policiesOf(f.truth.Type()) == nil:
		return expect(f.shown, f.truth.Interface())
	case f.truth.Kind() == reflect.Slice:
		return where(func(field) bool { return true })(f)
	case f.truth.Kind() == reflect.Pointer && (f.truth.IsNil() || f.shown.IsNil()):
		return expect(f.shown, f.truth.Interface())
	}
	return checkFog(f)
}

// flattened is a struct whose fields the view has as its own.
func flattened(f field) error {
	f.shown = f.shownOwner
	return checkFog(f)
}

// secret is a field that no view depends on.
func secret(f field) error {
	if f.shown.IsValid() && !f.shown.IsZero() {
		return fmt.Errorf("the view has %v", f.shown)
	}
	view := f.state.View(f.seats)
	saved := reflect.New(f.truth.Type()).Elem()
	saved.Set(f.truth)
	f.truth.SetZero()
	defer f.truth.Set(saved)
	if !reflect.DeepEqual(view, f.state.View(f.seats)) {
		return errors.New("the view changes when it is erased")
	}
	return nil
}

// derived is a field that views are computed from and never hold. The game's own tests say what may show of it.
func derived(f field) error {
	if f.shown.IsValid() && f.shown.Type() == f.truth.Type() {
		return errors.New("the view holds it")
	}
	return nil
}

// when is a field that is public on a condition, and otherwise zero in the view.
func when(known func(field) bool) fogPolicy {
	return func(f field) error {
		if known(f) {
			return public(f)
		}
		return expect(f.shown, reflect.Zero(f.truth.Type()).Interface())
	}
}

// where is a list of which the view has only some elements.
func where(known func(element field) bool) fogPolicy {
	return func(f field) error {
		var kept []field
		for i := range f.truth.Len() {
			element := f
			element.truth = f.truth.Index(i)
			if known(element) {
				kept = append(kept, element)
			}
		}
		if f.shown.Len() != len(kept) {
			return fmt.Errorf("the view has %d of them, want %d", f.shown.Len(), len(kept))
		}
		var faults []error
		for i, element := range kept {
			element.shown = f.shown.Index(i)
			faults = append(faults, checkFog(element))
		}
		return errors.Join(faults...)
	}
}

// reduced is a field of which the view has the part that a function gives.
func reduced(want func(field) any) fogPolicy {
	return func(f field) error { return expect(f.shown, want(f)) }
}

func expect(got reflect.Value, want any) error {
	if !reflect.DeepEqual(got.Interface(), want) {
		return fmt.Errorf("the view has %v, want %v", got, want)
	}
	return nil
}

// checkFog holds each field of a struct to its policy.
func checkFog(parent field) error {
	owner, shownOwner := reflect.Indirect(parent.truth), reflect.Indirect(parent.shown)
	var faults []error
	for name, policy := range policiesOf(owner.Type()) {
		f := field{fieldOf(owner, name), fieldOf(shownOwner, name), owner, shownOwner, parent.state, parent.seats}
		if err := policy.fog(f); err != nil {
			faults = append(faults, fmt.Errorf("%s.%s: %w", owner.Type(), name, err))
		}
	}
	return errors.Join(faults...)
}

type clonePolicy string

const (
	// plain is a field that assignment copies.
	plain clonePolicy = "plain"
	// copied has storage of its own in a clone, since commands change it in place.
	copied clonePolicy = "copied"
	// shared has the same storage in a clone. Commands replace it, and never change it in place.
	shared clonePolicy = "shared"
	// fixed is shared, and never even replaced. Its fog policy is that of everything within it.
	fixed clonePolicy = "fixed"
	// dropped is empty in a clone.
	dropped clonePolicy = "dropped"
)

// checkClone holds each field of a struct to its policy.
func checkClone(original, clone reflect.Value) error {
	if original.Kind() == reflect.Slice {
		var faults []error
		for i := range original.Len() {
			faults = append(faults, checkClone(original.Index(i), clone.Index(i)))
		}
		return errors.Join(faults...)
	}
	original, clone = reflect.Indirect(original), reflect.Indirect(clone)
	var faults []error
	for name, policy := range policiesOf(original.Type()) {
		was, is := fieldOf(original, name), fieldOf(clone, name)
		if !policy.clone.holds(was, is) {
			faults = append(faults, fmt.Errorf("%s.%s is not %s", original.Type(), name, policy.clone))
		} else if (policy.clone == plain || policy.clone == copied) && policiesOf(was.Type()) != nil {
			faults = append(faults, checkClone(was, is))
		}
	}
	return errors.Join(faults...)
}

func (p clonePolicy) holds(was, is reflect.Value) bool {
	if p == dropped {
		return is.IsZero()
	}
	if p == plain && policiesOf(was.Type()) != nil {
		return was.Kind() == reflect.Struct // whose fields answer for themselves
	}
	comparedByField := p == copied && was.Kind() == reflect.Pointer && policiesOf(was.Type()) != nil
	if !comparedByField && !reflect.DeepEqual(was.Interface(), is.Interface()) {
		return false
	}
	before, after := storage(was), storage(is)
	switch p {
	case plain:
		return before == nil
	case copied:
		return !slices.ContainsFunc(after, func(at uintptr) bool { return slices.Contains(before, at) })
	}
	return slices.Equal(before, after)
}

// storage lists the addresses that a value refers to directly.
func storage(v reflect.Value) (addresses []uintptr) {
	switch v.Kind() {
	case reflect.Struct:
		for _, inner := range v.Fields() {
			addresses = append(addresses, storage(inner)...)
		}
	case reflect.Slice, reflect.Map:
		if v.Len() > 0 {
			return []uintptr{v.Pointer()}
		}
	case reflect.Pointer:
		if !v.IsNil() {
			return []uintptr{v.Pointer()}
		}
	}
	return addresses
}

// fieldOf can be read and set even if the field is unexported. It is invalid where there is no such field.
func fieldOf(owner reflect.Value, name string) reflect.Value {
	f := owner.FieldByName(name)
	if !f.IsValid() {
		return f
	}
	return reflect.NewAt(f.Type(), f.Addr().UnsafePointer()).Elem()
}

// elementOf is the type that pointers and lists lead to.
func elementOf(t reflect.Type) reflect.Type {
	for slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map}, t.Kind()) {
		t = t.Elem()
	}
	return t
}

// policies are by type and then by field.
var policies = map[string]map[string]policy{}

func init() {
	for owner, stated := range statedPolicies() {
		policies[owner] = map[string]policy{}
		for _, p := range stated {
			for name := range strings.FieldsSeq(p.fields) {
				policies[owner][name] = p
			}
		}
	}
}

func policiesOf(t reflect.Type) map[string]policy { return policies[elementOf(t).String()] }

// unstated lists the fields that have no policy, and the policies that have no field, in a game's own structs.
func unstated(t reflect.Type, game string) (faults []string) {
	t = elementOf(t)
	if t.Kind() != reflect.Struct || path.Base(t.PkgPath()) != game || slices.Contains(opaque, t.String()) {
		return nil
	}
	stated := maps.Clone(policiesOf(t))
	for f := range t.Fields() {
		policy, found := stated[f.Name]
		if !found {
			faults = append(faults, fmt.Sprintf("%s.%s has no policy for fog and for cloning", t, f.Name))
		}
		if policy.clone != fixed {
			faults = append(faults, unstated(f.Type, game)...)
		}
		delete(stated, f.Name)
	}
	for name := range stated {
		faults = append(faults, fmt.Sprintf("%s.%s has a policy and does not exist", t, name))
	}
	return faults
}

// fill gives a value to every empty field, so that no policy passes only because play left its field empty.
func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for name, policy := range policiesOf(v.Type()) {
			if policy.clone != fixed {
				fill(fieldOf(v, name))
			}
		}
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		fill(v.Elem())
	case reflect.Slice:
		for v.Len() < 2 { // so that an index which is filled with 1 is in range
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
			fill(v.Index(v.Len() - 1))
		}
		fill(v.Index(0)) // the others stay as play left them
	case reflect.Bool:
		v.SetBool(true)
	case reflect.String:
		if v.IsZero() {
			v.SetString("x")
		}
	default:
		if v.IsZero() && (v.CanInt() || v.CanUint()) {
			v.Set(reflect.ValueOf(1).Convert(v.Type()))
		}
	}
}

// samples visits some of the states of a game, each as it was played and with its empty fields filled.
func samples(t *testing.T, game games.Listing, visit func(engine.State)) {
	steps := 0
	playThrough(t, game, func(s step) {
		steps++
		if steps > 10 && steps%10 != 0 {
			return
		}
		state := must(game.Restore(s.header, []byte(jsonOf(s.state)))) // which shares nothing with the run
		visit(state)
		fill(reflect.ValueOf(state))
		visit(state)
	})
}

func TestEveryFieldOfAStateHasAPolicy(t *testing.T) {
	forEachGame(t, func(t *testing.T, game games.Listing) {
		state := must(game.Start(engine.Header{Level: must(game.Level("")), Rules: game.Rules(engine.Normal)}))
		root := reflect.TypeOf(state).Elem()
		for _, fault := range unstated(root, path.Base(root.PkgPath())) {
			t.Error(fault)
		}
	})
}

func TestViewsFollowTheFogPolicies(t *testing.T) {
	forEachGame(t, func(t *testing.T, game games.Listing) {
		samples(t, game, func(state engine.State) {
			for _, seats := range []engine.Seat{engine.First, engine.Second, engine.Both} {
				root := field{state: state, seats: seats}
				root.truth, root.shown = reflect.ValueOf(state), reflect.ValueOf(state.View(seats))
				if err := checkFog(root); err != nil {
					t.Fatalf("seats %d: %v", seats, err)
				}
			}
		})
	})
}

func TestClonesFollowTheClonePolicies(t *testing.T) {
	forEachGame(t, func(t *testing.T, game games.Listing) {
		samples(t, game, func(state engine.State) {
			if err := checkClone(reflect.ValueOf(state), reflect.ValueOf(state.Clone())); err != nil {
				t.Fatal(err)
			}
		})
	})
}

func TestACommandChangesNothingThatACloneOrAViewShares(t *testing.T) {
	forEachGame(t, func(t *testing.T, game games.Listing) {
		playThrough(t, game, func(s step) {
			clone := s.state.Clone()
			untouched := []any{s.state, clone.View(engine.Both)}
			before := jsonOf(untouched)
			must(clone.Apply(s.turn))
			if jsonOf(untouched) != before {
				t.Fatalf("%v on a clone changed the original, or an earlier view", s.turn.Command)
			}
		})
	})
}
