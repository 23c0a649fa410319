package panel

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"earpiece/engine"
)

func dealt(kind Kind, seed int) (Manual, Face) {
	dice := engine.Dice(strconv.Itoa(seed), 0)
	manual := DealManual(dice, kind)
	return manual, Face{Kind: kind, Model: "Kestrel 40", Serviced: "April", Parts: DealParts(dice, manual)}
}

func TestManualsAreFollowedAsTheyRead(t *testing.T) {
	const red, yellow, blue, white = 0, 1, 2, 3
	for _, c := range []struct {
		manual Manual
		parts  []Part
		says   string
		want   string
	}{
		{glyphList{{0, 1}, {1, 0}, {0, 2}, {5, 3}, {7, 0}}, []Part{{7, 0}, {0, 3}, {0, 2}, {0, 1}, {1, 0}},
			"fish hook under a speck; bare trident; fish hook on a shelf; snail in a bubble; bare moon.", "4 5 3 1"},
		{wireSteps{
			{red, blue, wirePick{red, true, false}, wirePick{white, false, false}},
			{white, yellow, wirePick{red, false, false}, wirePick{blue, false, true}},
			{red, white, wirePick{yellow, true, true}, wirePick{blue, false, false}},
		}, []Part{{Look: red}, {Look: blue}, {Look: white}, {Look: red}, {Look: red}, {Look: yellow}},
			"Second: if chalk outnumbers lemon, the highest tomato; otherwise the lead just beneath the highest sky.", "5 3 5"},
		{dialTable{[]int{7, 6, 5, 4, 3, 2, 1, 0}, 3}, []Part{{0, 0}, {0, 1}, {3, 1}},
			"a quarter turn anticlockwise", "8 2 7"},
	} {
		if got := c.manual.Solve(c.parts).String(); got != c.want {
			t.Errorf("%v gives %s, want %s", c.manual.Lines(), got, c.want)
		}
		if text := strings.Join(c.manual.Lines(), " "); !strings.Contains(text, c.says) {
			t.Errorf("the manual does not say %q: %s", c.says, text)
		}
	}
}

func TestEveryChangeAltersEveryAnswerAndLeavesItLegal(t *testing.T) {
	for _, kind := range Kinds() {
		for seed := range 300 {
			manual, face := dealt(kind, seed)
			moves := manual.Solve(face.Parts)
			for _, change := range Changes() {
				changed, err := face.ReadMoves(change.Apply(moves).String())
				if err != nil || slices.Equal(changed, moves) {
					t.Fatalf("%s turns %v into %v: %v", change, moves, changed, err)
				}
			}
		}
	}
	for change, want := range map[Change]string{Reversed: "3 2 1", FirstLast: "2 3 1", LastFirst: "3 1 2", Swapped: "2 1 3"} {
		if got := change.Apply(Moves{1, 2, 3}).String(); got != want {
			t.Errorf("%s gives %s, want %s", change, got, want)
		}
	}
}

func TestMovesAreReadLooselyAndOnlyIfLegal(t *testing.T) {
	_, face := dealt(Wires, 1)
	for _, text := range []string{"4 1 6", "416", "cut 4, then 1 and 6.", "[4,1,6]"} {
		if moves, err := face.ReadMoves(text); moves.String() != "4 1 6" {
			t.Errorf("%q is read as %v: %v", text, moves, err)
		}
	}
	for _, text := range []string{"", "4 1", "4 1 6 2", "4 4 1", "4 1 7", "0 1 2", "red"} {
		if _, err := face.ReadMoves(text); err == nil || !strings.Contains(err.Error(), face.HowTo()) {
			t.Errorf("%q is refused with %v", text, err)
		}
	}
}

func TestADescriptionSharesNoWordingWithItsManual(t *testing.T) {
	grammar := strings.Fields("a an and the to in it its of is with each from three")
	words := func(text string) []string {
		return regexp.MustCompile(`[a-z]+`).FindAllString(strings.ToLower(text), -1)
	}
	for _, kind := range Kinds() {
		for seed := range 100 {
			manual, face := dealt(kind, seed)
			listed := words(strings.Join(manual.Lines(), " "))
			for _, word := range words(face.Describe()) {
				if slices.Contains(listed, word) && !slices.Contains(grammar, word) {
					t.Fatalf("%q is in both %q and %q", word, face.Describe(), manual.Lines())
				}
			}
		}
	}
}
