package table

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"earpiece/engine"
	"earpiece/internal/share"
	"earpiece/internal/store"
)

// An address is what the page was opened with.
type address struct {
	// waiting is the query until it has been followed, which a tab without the game cannot do.
	waiting url.Values
	// ruleset is a link to one, which waits in the same way.
	ruleset string
	// run and viewer are what it opened.
	run    *engine.Session
	viewer *Viewer
	// spent is set once its ruleset has become a draft, which a reload returns to without it.
	spent bool
}

// Arrive opens what the page's address asks for, or else the run that was on the screen.
func (t *Table) Arrive(address string) {
	if share.HasReplay(address) || share.HasRuleset(address) {
		t.reopen()
		t.FollowFragment(address)
		return
	}
	t.address.waiting = share.Query(address)
	t.reopen()
}

// FollowFragment opens the replay or ruleset, if any, that the page's address has come to hold.
func (t *Table) FollowFragment(address string) {
	if share.HasReplay(address) {
		t.Report(t.OpenLink(address))
		t.address.viewer = t.Viewer
	} else if share.HasRuleset(address) {
		t.address.ruleset = address
		t.openWaitingRuleset()
	}
}

func (t *Table) openWaitingRuleset() {
	link := t.address.ruleset
	if link == "" || t.CheckWritable() != nil {
		return
	}
	t.address.ruleset = ""
	t.Report(t.OpenLink(link))
	t.address.spent = t.Workshop != nil
}

func (t *Table) reopen() {
	if t.CheckWritable() != nil {
		return
	}
	// That run is opened even where another will replace it, which is what keeps it under Continue.
	if open := t.Store.Profile.Open; open != "" {
		t.Report(t.resumeIfThere(open))
	}
	if bench := t.Store.Profile.Bench; bench != "" {
		t.Store.Profile.Bench = ""
		t.Report(t.reopenWorkshop(bench))
	}
	if query := t.address.waiting; query != nil {
		t.Report(t.follow(query))
		t.address.waiting = nil
		t.address.run = t.session
	}
}

// resumeIfThere makes nothing of a run that has been deleted.
func (t *Table) resumeIfThere(runID string) error {
	err := t.Resume(runID)
	if errors.Is(err, store.ErrNoRun) {
		t.Store.Profile.Forget(runID)
		return nil
	}
	return err
}

// AddressIsStale reports, once, that a reload should no longer follow the address: what it opened has
// left the screen, or its run is over, and following it again would start another in place of the result.
func (t *Table) AddressIsStale() bool {
	a := t.address
	runGone := a.run != nil && (a.run != t.session || !t.Live())
	viewerGone := a.viewer != nil && a.viewer != t.Viewer
	stale := a.spent || runGone || viewerGone
	if stale {
		t.address = address{waiting: a.waiting, ruleset: a.ruleset}
	}
	return stale
}

// Report shows an error, if there is one, as a sentence.
func (t *Table) Report(err error) {
	if err != nil {
		t.Notice = sentence(err)
	}
}

func sentence(err error) string {
	return engine.Capital(strings.TrimSuffix(err.Error(), ".")) + "."
}

// OpenLink opens a pasted link to a replay, a ruleset or a seed. None replaces anything that is saved.
func (t *Table) OpenLink(link string) error {
	if share.HasReplay(link) {
		record, err := share.ReadLink(link)
		if err != nil {
			return fmt.Errorf("the replay cannot be opened: %w", err)
		}
		t.view(record)
		return nil
	}
	if share.HasRuleset(link) {
		draft, err := share.ReadRulesetLink(link)
		if err != nil {
			return fmt.Errorf("the ruleset cannot be opened: %w", err)
		}
		return t.openReceived(draft)
	}
	query := share.Query(link)
	if query.Get("game") == "" {
		return errors.New("that is not a link to a seed, a replay or a ruleset of this game")
	}
	return t.follow(query)
}

func (t *Table) follow(query url.Values) error {
	profile := &t.Store.Profile
	setup := Setup{
		Game:       query.Get("game"),
		Seed:       share.TidySeed(query.Get("seed")),
		Mode:       engine.Mode(query.Get("mode")),
		Level:      query.Get("level"),
		Difficulty: engine.Difficulty(query.Get("difficulty")),
		Direct:     true,
	}
	switch {
	case setup.Mode != "" && !slices.Contains(engine.Modes(), setup.Mode):
		return fmt.Errorf("the address has mode=%.40s, which is not coop, agent, swap or solo", setup.Mode)
	case utf8.RuneCountInString(setup.Seed) > engine.MaxSeed:
		return fmt.Errorf("the address has a seed of more than %d characters", engine.MaxSeed)
	case setup.Game == "":
		t.Seed, profile.Mode = setup.Seed, cmp.Or(setup.Mode, profile.Mode)
		return nil
	}
	address := url.Values{
		"game": {setup.Game}, "seed": {setup.Seed}, "level": {setup.Level},
		"mode": {string(setup.Mode)}, "difficulty": {string(setup.Difficulty)},
	}.Encode()
	if runID, linked := profile.Links[address]; linked {
		if err := t.resumeIfThere(runID); err != nil || t.isOpen(runID) {
			return err
		}
	}
	return t.startLinked(address, setup)
}

// startLinked starts the run that an address will resume from now on.
func (t *Table) startLinked(address string, setup Setup) error {
	setup.Mode = cmp.Or(setup.Mode, engine.Coop)
	if setup.Mode == engine.AgentOnly {
		setup.Partner = engine.Agent
	}
	if err := t.Start(setup); err != nil {
		return fmt.Errorf("the address cannot be followed: %w", err)
	}
	t.Store.Profile.Links[address] = t.Store.Profile.Open
	return nil
}
