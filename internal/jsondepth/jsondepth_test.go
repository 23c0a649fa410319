package jsondepth

import (
	"errors"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	tooDeep := nested(Limit + 1)
	cases := []struct {
		name, text string
		want       error
	}{
		{"empty", "", nil},
		{"at the limit", nested(Limit), nil},
		{"past the limit", tooDeep, ErrTooDeep},
		{"objects", strings.Repeat(`{"then":`, Limit+1), ErrTooDeep},
		{"wide", "[" + strings.Repeat("[],", 1000) + "[]]", nil},
		{"brackets in a string", `"` + tooDeep + `"`, nil},
		{"an escaped quote stays in the string", `"\"` + tooDeep + `"`, nil},
		{"an escaped backslash does not", `["\\",` + tooDeep + `]`, ErrTooDeep},
		{"closers in a string close nothing", strings.Repeat(`["]",`, Limit+1), ErrTooDeep},
		{"stray closers earn no credit", strings.Repeat("]", Limit) + tooDeep, ErrTooDeep},
	}
	for _, c := range cases {
		if got := Check([]byte(c.text)); !errors.Is(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
