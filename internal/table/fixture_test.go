package table

import (
	"errors"
	"maps"
	"testing"
	"testing/synctest"
	"time"

	"earpiece/engine"
	"earpiece/internal/store"
)

// A testDisk can be made to refuse writes.
type testDisk struct {
	store.Memory
	full bool
}

func (d *testDisk) Write(items []store.Item) error {
	if d.full {
		return errors.New("the disk is full")
	}
	return d.Memory.Write(items)
}

// A page is one load of the game. A test may read its table between jobs, when nothing else is running.
type page struct {
	*Table
	t    *testing.T
	disk *testDisk
}

// onPage runs a test on the title screen, with a fake clock.
func onPage(t *testing.T, test func(p *page)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(load(t, store.Memory{}, "")) })
}

func load(t *testing.T, saved store.Memory, address string) *page {
	disk := &testDisk{Memory: maps.Clone(saved)}
	p := &page{Open(disk, nil).table, t, disk}
	p.run(func(t *Table) { t.Arrive("?" + address) })
	return p
}

// visit loads an address with what has been saved so far.
func (p *page) visit(address string) *page { return load(p.t, p.disk.Memory, address) }

func (p *page) run(job Job) {
	p.t.Helper()
	if err := p.runner.Do(job); err != nil {
		p.t.Fatal(err)
	}
	synctest.Wait()
}

func (p *page) must(job func(*Table) error) {
	p.t.Helper()
	var err error
	if p.run(func(t *Table) { err = job(t) }); err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) start(mode engine.Mode, partner engine.Actor) (runID string) {
	p.must(func(t *Table) error { return t.Start(Setup{Seed: "1", Mode: mode, Partner: partner, Direct: true}) })
	return p.runID()
}

func (p *page) human(cmd engine.Command) {
	p.t.Helper()
	p.must(func(t *Table) error {
		_, err := t.Do(engine.Human, cmd)
		return err
	})
}

func (p *page) runID() string {
	if p.session == nil {
		return ""
	}
	return p.session.Header().RunID
}

func (p *page) partner() engine.Actor { return p.session.Seating().Partner }

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

var hello = engine.Command{Verb: engine.Say, Text: "Hello."}
