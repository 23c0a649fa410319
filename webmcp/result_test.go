package webmcp

import (
	"slices"
	"strings"
	"testing"
)

func TestAResultIsWrittenAndMeasuredAsJavaScriptWould(t *testing.T) {
	r := newResult(Reply{"<b>&é🎧"})
	if want := `{"message":"<b>&é🎧"}`; r.String() != want || r.length() != 21 || Length(r) != 21 {
		t.Errorf("%s measures %d and %d, want %s and 21", r, r.length(), Length(r), want)
	}
}

func TestALaterFieldReplacesAnEarlierOneInItsPlace(t *testing.T) {
	var none *Identity
	r := newResult(Wake{Message: "first", Reason: "why"}, none, nil, newResult(Reply{"second"}))
	if want := `{"message":"second","reason":"why"}`; r.String() != want {
		t.Errorf("got %s, want %s", r, want)
	}
}

func TestOnlyAListWithARestTagIsCut(t *testing.T) {
	long := slices.Repeat([]string{strings.Repeat("a", 20)}, 4)
	r := newResult(struct {
		Whole []string `json:"whole"`
		Cut   []string `json:"cut" rest:"ask"`
	}{long, long}, extras{NextSteps: []Step{NewStep("look", "")}})
	limit := r.length() - 1
	r.fit(limit)
	whole, cut := decode[[]string](r.find("whole")), decode[[]string](r.find("cut"))
	if r.length() > limit || len(whole) != 4 || len(cut) != 2 || decode[string](r.find("omitted")) != "2 cut: ask" {
		t.Errorf("fitted to %d, it is %s", limit, r)
	}
}
