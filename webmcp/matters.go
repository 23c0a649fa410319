package webmcp

import "slices"

// A Matter is a trouble that lasts, so that every wait would end at once for it if nobody kept count.
type Matter struct {
	// Key is the same for as long as it is the same trouble.
	Key string
	// Turn is the present one, and Quiet how many must pass before the matter wakes the agent again.
	Turn, Quiet int
}

// A raising is the latest time that the agent was woken for a matter.
type raising struct {
	Matter
	// at is how far that result went, and wakes how many have carried the matter since it was last new.
	at    bookmark
	wakes int
}

// About says which matters a wake tells of, the one that it names first.
func (w *Wake) About(matters ...Matter) *Wake {
	w.matters = matters
	return w
}

// WokenFor is the reason of the wake that the call is reporting, and the key of the matter that it names.
// Either may be empty.
func (c *Call) WokenFor() (reason, key string) {
	if c.wake == nil {
		return "", ""
	}
	if len(c.wake.matters) > 0 {
		key = c.wake.matters[0].Key
	}
	return c.wake.Reason, key
}

// IsDue reports whether a matter should end a wait: it is new, it has been quiet
// for long enough, or the wait's since shows that the result which told of it never arrived.
func (c *Call) IsDue(matter Matter) bool {
	last := c.lastRaising(matter)
	if last == nil {
		return true
	}
	since := c.thenWait.Since
	return since != nil && *since < last.at.revision && last.wakes < mostWakes
}

// lastRaising is nil for a matter that is new, or has been quiet for long enough.
func (c *Call) lastRaising(matter Matter) *raising {
	for i, last := range c.server.raised {
		if last.Key == matter.Key && last.at.session == c.Table.Session() && matter.Turn < last.Turn+last.Quiet {
			return &c.server.raised[i]
		}
	}
	return nil
}

// raise notes that a result, which goes through a revision, has told of some matters.
func (c *Call) raise(matters []Matter, through int) {
	const kept = 64
	if c.byHand {
		return
	}
	at := bookmark{c.Table.Session(), through}
	for _, matter := range matters {
		if last := c.lastRaising(matter); last != nil {
			last.wakes++
			continue
		}
		c.server.raised = append(c.server.raised, raising{matter, at, 1})
	}
	c.server.raised = slices.Delete(c.server.raised, 0, max(0, len(c.server.raised)-kept))
}
