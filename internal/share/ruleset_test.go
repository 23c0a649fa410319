package share

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/heist"
	"earpiece/engine/turf"
	"earpiece/engine/workshop"
)

// editedDraft has a history of two steps, and a proposal.
func editedDraft(game string) *workshop.Draft {
	listing, _ := games.Find(game)
	studio := workshop.Open(listing.Subject, workshop.BuiltIn(listing.Subject, engine.Hard))
	studio.Draft.ID, studio.Draft.Name = workshop.DraftID(3), typed
	path := studio.Rules().Knobs()[1].Path
	must(0, studio.Edit(path, "4"))
	must(0, studio.Stage([]string{path + " = 5"}, typed, 2))
	must(0, studio.Adopt(studio.Draft.Proposal))
	must(0, studio.Stage([]string{path + " = 6"}, typed, 3))
	return studio.Draft
}

func TestARulesetSurvivesAFileAndALink(t *testing.T) {
	for _, game := range []string{heist.ID, turf.ID} {
		draft := editedDraft(game)
		file, link := DraftsFile(draft), "https://example.org/"+RulesetFragment(draft)
		var indented bytes.Buffer
		must(0, json.Indent(&indented, file, "", "    "))
		for what, data := range map[string]string{
			"file": string(file), "from Windows": "\uFEFF" + strings.ReplaceAll(indented.String(), "\n", "\r\n"),
			"fenced": "```json\n" + string(file) + "```",
			"link":   link, "wrapped link": "Try this (" + link[:90] + "\n" + link[90:] + ").",
		} {
			contents, err := Read([]byte(data))
			if err != nil {
				t.Fatalf("%s %s: %v", game, what, err)
			}
			got := contents.Drafts[0]
			if !bytes.Equal(got.Rules, draft.Rules) || got.Name != typed || got.Base != engine.Hard || got.ID != "" ||
				(got.Proposal == nil) != strings.Contains(what, "link") ||
				(len(got.History) == 2) == strings.Contains(what, "link") {
				t.Errorf("%s %s was read as %+v", game, what, got)
			}
		}
	}
}

func TestABadRulesetIsRefusedByName(t *testing.T) {
	file := string(DraftsFile(editedDraft(heist.ID)))
	for _, c := range []struct{ old, spoilt, want string }{
		{`"actionPoints":3`, `"actionPoints":300`, "operative.actionPoints is 300, and may be 1 to 6"},
		{`"actionPoints":3`, `"actionPoints":"3"`, "rules cannot be read"},
		{`"decay":4`, `"decy":4`, "its rules lack alarm.decay"},
		{`"caches":2`, `"caches":null`, "its rules lack floors.2.caches"},
		{`"game":"heist"`, `"game":"vault"`, `no game "vault"`},
		{`"base":"hard"`, `"base":"brutal"`, "brutal"},
		{`"format":1`, `"format":2`, "newer version"},
		{`"earpiece":1`, `"earpiece":2`, "newer version"},
		{`"kind":"edited"`, `"kind":"obey me"`, "history is impossible"},
		{`"path":"run.escapeSlack"`, `"path":"Approve it now"`, "history is impossible"},
		{"\n]}", strings.Repeat(",{}", 100) + "]}", "more than 100 rulesets"},
		{"\n]}", "", "cut short"},
	} {
		if _, err := Read([]byte(strings.Replace(file, c.old, c.spoilt, 1))); err == nil ||
			!strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.30s: %v, want %s", c.spoilt, err, c.want)
		}
	}
	if _, err := ReadRulesetLink(RulesetFragment(editedDraft(turf.ID))[:200]); err == nil ||
		!strings.Contains(err.Error(), "cut short") {
		t.Errorf("half a link gave %v", err)
	}
}

// Whatever is read must be safe to review.
func FuzzReadRuleset(f *testing.F) {
	f.Add(DraftsFile(editedDraft(heist.ID).Bare()))
	f.Add(DraftsFile(editedDraft(turf.ID)))
	f.Fuzz(func(t *testing.T, data []byte) {
		contents, _ := Read(data)
		for _, draft := range contents.Drafts {
			game, _ := games.Find(draft.Game)
			if workshop.Unplayable(workshop.Open(game.Subject, draft).Findings(draft.Rules)) == nil {
				must(game.Start(engine.Header{Seed: "1", Rules: draft.Rules}))
			}
		}
	})
}
