package webmcp

import "earpiece/engine"

// A memo keeps what is dear to work out and the same for every call until the run changes.
type memo struct {
	at        bookmark
	stateHash string
	// plan is Heist's advice, once planned is set.
	plan    []step
	planned bool
}

func (c *call) memo() *memo {
	if at := (bookmark{c.table.Session(), revision(c.table)}); c.server.memo.at != at {
		c.server.memo = memo{at: at}
	}
	return &c.server.memo
}

func (c *call) stateHash() string {
	m := c.memo()
	if m.stateHash == "" {
		m.stateHash = engine.Digest(c.view())
	}
	return m.stateHash
}
