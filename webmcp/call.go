package webmcp

import (
	"cmp"
	"errors"
	"maps"

	"earpiece/engine"
	"earpiece/internal/store"
	"earpiece/internal/table"
)

// A call is one use of a tool, inside a job on the table.
type call struct {
	server *Server
	table  *table.Table
	// result is the answer so far, which the inspector gets through exchange.
	result   *Result
	exchange *Exchange
	// receipt is where the answer is kept, if the call has an actionId.
	receipt store.Receipt
	// events are what the agent perceived of its own commands.
	events []engine.Event
	// ownFrom is the revision of its first command, or 0.
	ownFrom int
	// acted is set once anything has changed, and reads once a read has answered.
	acted, reads bool
	// rolled is set once the call has rolled dice.
	rolled bool
	// byHand is set for a call that the human made in the inspector, which says nothing of any agent.
	byHand bool
	// ignored names the arguments that were fillers or strays.
	ignored []string
	// cutShort is set for a wait whose result may reach nobody, and idle for one that had nothing to tell.
	cutShort, idle bool
	// hadGame is set if this tab had the game when the call began.
	hadGame bool
	// halt is why a batch should not go on after this step.
	halt string
	// thenWait is set by a tool that ends in a wait, which happens outside the job.
	thenWait *waitArgs
	// batch is what do_steps did before it waited.
	batch *Result
}

// answer runs a tool and completes its result.
func (c *call) answer(name string, raw []byte) *Result {
	tool, err := c.server.lookUp(name)
	var body *Result
	if err == nil {
		body, c.receipt, err = c.invoke(tool, raw)
	}
	switch {
	case err != nil:
		c.thenWait = nil
		c.note(name, err)
		return c.refusal(err)
	case body.find("replayed") != nil:
		return body
	}
	return c.keep(c.receipt, c.complete(body))
}

// invoke runs a tool, unless its actionId has been seen: then body is the whole of the
// first result. The receipt is still to be filled in and kept, and is zero where none is due.
func (c *call) invoke(tool *tool, raw []byte) (body *Result, receipt store.Receipt, err error) {
	read, err := tool.read(raw)
	if err != nil {
		return nil, receipt, err
	}
	receipt = receiptFor(c.table, tool, read.args)
	if err := c.table.CheckWritable(); err != nil && !tool.anyTab {
		return nil, receipt, err
	}
	if kept, seen := c.table.Store.Receipt(receipt.ActionID); seen {
		body, err = replay(kept, receipt)
		return body, store.Receipt{}, err
	}
	if err := tool.scope(c.table); err != nil {
		return nil, receipt, err
	}
	if err := c.checkRevision(read.args); err != nil {
		return nil, receipt, err
	}
	sent := maps.Clone(read.args)
	body, err = c.runLeniently(&read)
	c.ignored = append(c.ignored, read.ignored...)
	c.reads = c.reads || err == nil && tool.Annotations.ReadOnly && c.thenWait == nil
	return body, receiptFor(c.table, tool, sent), err // a repeat finds the screen that this call left
}

// runLeniently runs a tool. If that refuses its arguments, and so changes nothing, it tries without each suspect filler.
func (c *call) runLeniently(read *reading) (*Result, error) {
	body, err := read.tool.run(c, marshal(read.args))
	if err == nil || asRefusal(err).Code != engine.BadArgument {
		return body, err
	}
	for _, name := range read.suspects() {
		fewer := maps.Clone(read.args)
		delete(fewer, name)
		body, retryErr := read.tool.run(c, marshal(fewer))
		if retryErr == nil || asRefusal(retryErr).Code != engine.BadArgument {
			read.ignore(name)
			return body, retryErr
		}
	}
	return nil, err
}

// note keeps a refusal for the live run's report.
func (c *call) note(name string, err error) {
	if c.table.Live() {
		c.table.Session().NoteRefusal(maskName(name), asRefusal(err))
	}
}

// do gives a command as the agent.
func (c *call) do(cmd engine.Command) error {
	by := engine.Agent
	if c.byHand && cmd.Verb != engine.SetMode {
		by = c.seating().Partner // so that the built-in player is not relieved by nobody
	}
	entry, err := c.table.Do(by, cmd)
	if err == nil {
		c.acted, c.ownFrom = true, cmp.Or(c.ownFrom, entry.Revision)
		c.events = append(c.events, engine.Perceived(entry.Events, c.eyes())...)
	}
	return err
}

// takeSeat relieves the built-in player.
func (c *call) takeSeat() {
	if !c.byHand {
		c.table.SeatAgent()
	}
}

// play gives a command and words what came of it. The end of the run is the news, whatever led to it.
func (c *call) play(cmd engine.Command) (*Result, error) {
	first := len(c.events)
	if err := c.do(cmd); err != nil {
		return nil, err
	}
	if !c.table.Live() {
		return reply("%s", c.table.Session().Status().Standing), nil
	}
	return c.outcome(first), nil
}

// outcome is a result whose message is the first event, from an index on, that has words.
func (c *call) outcome(from int) *Result {
	for _, event := range c.events[from:] {
		if event.Text != "" && (event.Kind != engine.Reseated || from == len(c.events)-1) {
			return reply("%s", event.Text)
		}
	}
	return reply("Done.")
}

func (c *call) view() engine.View { return c.table.View(engine.Agent) }

func (c *call) seating() engine.Seating { return c.table.Session().Seating() }

func (c *call) eyes() engine.Seat { return c.seating().Eyes(engine.Agent) }

func (c *call) seats() engine.Seat { return c.table.AgentSeats() }

// voice is the open run's game, or the main game on the title screen.
func (c *call) voice() voice {
	if session := c.table.Session(); session != nil {
		return voices()[session.Info().ID]
	}
	return voices()[table.GameIDs()[0]]
}

// rival is the voice of the live match, if there is one.
func (c *call) rival() (rivalVoice, bool) {
	voice, isMatch := c.voice().(rivalVoice)
	return voice, isMatch && c.table.Live()
}

func (c *call) since(revision int) []engine.Entry {
	if c.table.Session() == nil {
		return nil
	}
	return c.table.Session().Recall(revision, c.eyes())
}

// openRunID is empty where no run is open.
func openRunID(t *table.Table) string {
	if t.Session() == nil {
		return ""
	}
	return t.Session().Header().RunID
}

func revision(t *table.Table) int {
	if t.Session() == nil {
		return 0
	}
	return t.Session().Revision()
}

func asRefusal(err error) *engine.Refusal {
	var refusal *engine.Refusal
	if !errors.As(err, &refusal) {
		refusal = &engine.Refusal{Code: internalError, Message: err.Error()}
	}
	return refusal
}
