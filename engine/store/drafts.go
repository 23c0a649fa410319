package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"earpiece/engine/workshop"
)

const drafts = "draft/"

// Drafts lists the Workshop's drafts, saved or not, in the order of their ids. One that cannot be read
// is left as it is and has only its id, with no game.
func (s *Store) Drafts() (list []*workshop.Draft, err error) {
	items, err := s.disk.Read(drafts)
	if err != nil {
		return nil, fmt.Errorf("the drafts cannot be read: %w", err)
	}
	texts := map[string]string{}
	for _, item := range items {
		texts[item.Key] = item.Value
	}
	maps.Copy(texts, s.drafts)
	for key, text := range texts {
		draft := new(workshop.Draft)
		if json.Unmarshal([]byte(text), draft) != nil {
			draft = new(workshop.Draft)
		}
		if draft.ID = strings.TrimPrefix(key, drafts); text != "" {
			list = append(list, draft)
		}
	}
	slices.SortFunc(list, func(a, b *workshop.Draft) int { return a.Number() - b.Number() })
	return list, nil
}

// KeepDraft has the next Commit save a draft as it is now.
func (s *Store) KeepDraft(draft *workshop.Draft) {
	s.drafts[drafts+draft.ID] = encode(drafts+draft.ID, draft).Value
}

// DropDraft has the next Commit delete one.
func (s *Store) DropDraft(id string) { s.drafts[drafts+id] = "" }
