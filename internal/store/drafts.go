package store

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine/workshop"
)

const draftPrefix = "draft/"

// Drafts lists the Workshop's drafts, saved or not, in the order of their ids. One that cannot be read
// is left as it is and has only its id, with no game.
func (s *Store) Drafts() (list []*workshop.Draft, err error) {
	items, err := s.disk.Read(draftPrefix)
	if err != nil {
		return nil, fmt.Errorf("the drafts cannot be read: %w", err)
	}
	for _, item := range items {
		if _, changed := s.queued[item.Key]; !changed {
			s.drafts[item.Key] = item.Value
		}
	}
	for key, text := range s.drafts {
		draft := new(workshop.Draft)
		if decode([]byte(text), draft) != nil {
			draft = new(workshop.Draft)
		}
		draft.ID = strings.TrimPrefix(key, draftPrefix)
		list = append(list, draft)
	}
	slices.SortFunc(list, func(a, b *workshop.Draft) int { return a.Number() - b.Number() })
	return list, nil
}

// KeepDraft has the next Commit save a draft as it is now.
func (s *Store) KeepDraft(draft *workshop.Draft) {
	item := encode(draftPrefix+draft.ID, draft)
	s.drafts[item.Key] = item.Value
	s.queue(item)
}

// DropDraft has the next Commit delete one.
func (s *Store) DropDraft(id string) {
	delete(s.drafts, draftPrefix+id)
	s.queue(Item{Key: draftPrefix + id})
}
