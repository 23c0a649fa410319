package webmcp

import (
	"slices"

	"earpiece/engine"
)

// shown is what the agent has read in one run, so that advice need not point to it again. A reload forgets it.
type shown struct {
	session *engine.Session
	keys    []string
}

// NoteShown records that a result has something of the open run in it.
func (c *Call) NoteShown(key string) {
	if c.byHand || c.WasShown(key) {
		return
	}
	s := &c.server.shown
	if s.session != c.Table.Session() {
		*s = shown{session: c.Table.Session()}
	}
	s.keys = append(s.keys, key)
}

// WasShown reports whether a key has been noted in the open run.
func (c *Call) WasShown(key string) bool {
	return c.server.shown.session == c.Table.Session() && slices.Contains(c.server.shown.keys, key)
}
