package share

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"earpiece/engine/games"
	"earpiece/engine/workshop"
)

const rulesetPrefix = "#ruleset="

// maxDrafts is more than a browser keeps.
const maxDrafts = 100

// DraftsFile writes drafts as a file. A shared ruleset is one that is Bare.
func DraftsFile(drafts ...*workshop.Draft) []byte {
	file := fmt.Appendf(nil, `{"earpiece":%d,"drafts":[`, Format)
	separator := "\n"
	for _, draft := range drafts {
		file = append(file, separator+string(marshal(draft))...)
		separator = ",\n"
	}
	return append(file, "\n]}\n"...)
}

// RulesetFragment is the end of an address that carries a draft's rules.
func RulesetFragment(draft *workshop.Draft) string {
	return rulesetPrefix + deflate(DraftsFile(draft.Bare()))
}

// HasRuleset reports whether text has a ruleset link in it.
func HasRuleset(text string) bool { return strings.Contains(unwrap(text), rulesetPrefix) }

// ReadRulesetLink returns the draft of the last ruleset link in some text.
func ReadRulesetLink(text string) (*workshop.Draft, error) {
	top, err := readPacked(text, rulesetPrefix)
	if err != nil {
		return nil, err
	}
	drafts, faults := readDrafts(top.lists["drafts"])
	if len(drafts) != 1 {
		return nil, append(faults, errors.New("it does not hold one ruleset"))[0]
	}
	drafts[0].Proposal = nil // it was for the sender to approve
	return drafts[0], nil
}

func readDrafts(items []json.RawMessage) (drafts []*workshop.Draft, faults []error) {
	for i, text := range items {
		draft := new(workshop.Draft)
		err := decode("ruleset", text, draft)
		draft.ID = ""
		if game, _ := games.Find(draft.Game); game.Subject != nil && (err == nil || draft.Format > workshop.Format) {
			err = draft.Check(game.Subject)
		} else if err == nil {
			err = fmt.Errorf("the Workshop has no game %.40q", draft.Game)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("ruleset %d of %d cannot be opened: %w", i+1, len(items), err))
		} else {
			drafts = append(drafts, draft)
		}
	}
	return drafts, faults
}
