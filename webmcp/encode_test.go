package webmcp

import (
	"encoding/json"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
)

func TestResultsAreWrittenAndMeasuredAsJavaScriptWould(t *testing.T) {
	for _, text := range []string{"", "plain <b>&", `"\`, `a "b" \ é`, "tab\t\x00\x7f", "é€🎧", "\u2028"} {
		r := new(Result).set(text, []any{text, -7, true, new(Result), []any{}, nil, 1.5}).set("list", []string{text})
		setList(r, "items", []step{newStep(text, text, text, text)}, "ask again")
		var got any
		if err := json.Unmarshal(marshal(r), &got); err != nil {
			t.Fatalf("%s: %v", marshal(r), err)
		}
		want := map[string]any{text: []any{text, -7.0, true, map[string]any{}, []any{}, nil, 1.5}, "list": []any{text},
			"items": []any{map[string]any{"tool": text, "args": map[string]any{text: text}, "why": text}}}
		if diff := cmp.Diff(want, got); diff != "" || length(r) != len(utf16.Encode([]rune(string(marshal(r))))) {
			t.Errorf("%s measures %d: %s", marshal(r), length(r), diff)
		}
	}
}
