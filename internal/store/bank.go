package store

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
)

// Each line of the ledger has a key of its own, so that a commit's cost does not grow with it.
const (
	creditPrefix  = "ledger/credit/"
	balancePrefix = "ledger/balance/"
)

// A Backup is a profile with its ledger, as a file holds it.
type Backup struct {
	Profile
	Ledger Ledger `json:"ledger,omitzero"`
}

// ReadBackup reads a backup's JSON. One of format 1 has no ledger.
func ReadBackup(text []byte) (Backup, error) {
	profile, err := readProfile(text)
	if err != nil {
		return Backup{}, err
	}
	var rest struct {
		Ledger Ledger `json:"ledger"`
	}
	if err := decode(text, &rest); err != nil {
		return Backup{}, fmt.Errorf("the profile is damaged: %w", err)
	}
	return Backup{profile, rest.Ledger}, nil
}

// Backup is the profile as it is now, saved or not. The caller must not change it.
func (s *Store) Backup() *Backup { return &Backup{s.Profile, s.ledger} }

// loadLedger skips a line that is damaged. The bank keeps what that line had paid in.
func (s *Store) loadLedger() error {
	s.ledger = newLedger()
	items, err := s.disk.Read("ledger/")
	for _, item := range items {
		var credit Tally
		var balance Balance
		if key, ok := strings.CutPrefix(item.Key, creditPrefix); ok && decode([]byte(item.Value), &credit) == nil {
			s.ledger.Credits[key] = credit
		}
		if key, ok := strings.CutPrefix(item.Key, balancePrefix); ok && decode([]byte(item.Value), &balance) == nil {
			s.ledger.Balances[key] = balance
		}
	}
	return err
}

// credit notes a run's tally, and reports whether the ledger has changed.
func (s *Store) credit(key string, tally Tally) bool {
	before, known := s.ledger.Credits[key]
	tally = better(tally, before)
	if known && tally == before {
		return false
	}
	s.ledger.Credits[key] = tally
	s.queue(encode(creditPrefix+key, tally))
	return true
}

func (s *Store) mergeLedger(other Ledger) {
	for key, tally := range other.Credits {
		s.credit(key, tally)
	}
	for _, balance := range other.Balances {
		digest := engine.Digest(balance)
		if _, known := s.ledger.Balances[digest]; !known {
			s.ledger.Balances[digest] = balance
			s.queue(encode(balancePrefix+digest, balance))
		}
	}
}

// Own notes that a run is the player's, so that it banks even if it is finished in another browser.
func (s *Store) Own(runID string) { s.credit(ledgerKey(runID), Tally{}) }

// Owed reports whether a run is the player's own, and may have ended better than the profile knows.
func (s *Store) Owed(run Summary) bool {
	credit, own := s.ledger.Credits[ledgerKey(run.RunID)]
	if !own || run.Status.Phase != engine.Over {
		return false
	}
	mayBeBest := run.Level != "" && run.Status.Score > s.Profile.BestIn(run.Game, run.Level)
	return mayBeBest || better(tallyOf(run), credit) != credit
}

// Bank credits a finished run, once however often it is called. A designed level keeps its best score.
func (s *Store) Bank(info engine.Info, run engine.Record) {
	p := &s.Profile
	header, status := run.Header, run.Snapshot.Status
	p.unlink(header.RunID)
	if p.Left == header.RunID {
		p.Left = ""
	}
	if header.Custom || IsDemo(info, run) {
		return
	}
	designed := slices.ContainsFunc(info.Levels, func(level engine.Level) bool { return level.ID == header.Level })
	if designed && status.Outcome == engine.Won {
		p.noteScore(header.Game+"/"+header.Level, status.Score)
	}
	before := s.ledger.total()
	if s.credit(ledgerKey(header.RunID), tallyOf(Summarise(run))) {
		gain := s.ledger.total().minus(before)
		gain.Intel = max(gain.Intel, 0)
		p.setFunds(p.funds().plus(gain))
	}
}

// IsDemo reports whether the built-in player had both seats at a run's start or end, and nobody else
// made a move before the last. Taking control only to concede, or to take the last step, is not playing.
func IsDemo(info engine.Info, run engine.Record) bool {
	watched := func(s engine.Seating) bool { return s.Mode == engine.AgentOnly && s.Partner == engine.BuiltIn }
	if !watched(run.Header.Seating) && !watched(run.Snapshot.Seating) {
		return false
	}
	played := false
	for _, entry := range run.Entries {
		if _, isMove := info.Verbs[entry.Command.Verb]; !isMove {
			continue
		}
		if played {
			return false
		}
		played = entry.By != engine.BuiltIn
	}
	return true
}

// Migrate gives a profile of format 1 its ledger, from the runs that are saved.
func (s *Store) Migrate(wares []engine.Ware) error {
	if s.Profile.Format == ProfileFormat {
		return nil
	}
	runs, err := s.Summaries()
	if err != nil {
		return err
	}
	s.mergeLedger(rebuildLedger(s.Profile, runs, wares))
	s.Profile.Format = ProfileFormat
	return nil
}

// rebuildLedger makes the ledger of a profile of format 1, which kept only totals.
func rebuildLedger(p Profile, runs []Summary, wares []engine.Ware) Ledger {
	ledger := newLedger()
	balance := Balance{Total: p.earned(wares), Runs: map[string]Tally{}}
	for _, run := range runs {
		key := ledgerKey(run.RunID)
		balance.Runs[key] = tallyOf(run)
		if run.Status.Phase != engine.Over {
			ledger.Credits[key] = Tally{}
		}
	}
	if balance.Total != (Tally{}) || len(runs) > 0 {
		ledger.Balances[engine.Digest(balance)] = balance
	}
	return ledger
}

// Merge takes in a backup, and runs are those that came with it. The bank becomes all that
// either has earned, with each run counted once, less the price of each unlock that either has.
func (s *Store) Merge(other Backup, runs []Summary, wares []engine.Ware) {
	if other.Format < ProfileFormat {
		other.Ledger = rebuildLedger(other.Profile, runs, wares)
	}
	p := &s.Profile
	earned := p.earned(wares)
	// A bank that is ahead of its ledger, as when a line was damaged, keeps the difference.
	unlisted := earned.beyond(s.ledger.total())
	unlisted = unlisted.atLeast(other.earned(wares).beyond(other.Ledger.total()))
	s.mergeLedger(other.Ledger)
	total := s.ledger.total().plus(unlisted)
	total.Intel = max(total.Intel, earned.Intel)

	for _, id := range other.Unlocks {
		if !slices.Contains(p.Unlocks, id) {
			p.Unlocks = append(p.Unlocks, id)
		}
	}
	p.setFunds(total.minus(Tally{Intel: p.spent(wares)}))
	for key, score := range other.Best {
		p.noteScore(key, score)
	}
	p.Taught = p.Taught || other.Taught
	p.adoptChoices(other.Profile)
}

// funds is the bank, which is negative in debt, with the counts of runs.
func (p *Profile) funds() Tally { return Tally{p.Intel - p.Debt, p.Won, p.Finished - p.Won} }

func (p *Profile) setFunds(funds Tally) {
	p.Intel = max(funds.Intel, 0)
	p.Debt = max(-funds.Intel, 0)
	p.Won = funds.Won
	p.Finished = funds.finished()
}

// earned is the funds as they would be had nothing been bought.
func (p *Profile) earned(wares []engine.Ware) Tally {
	return p.funds().plus(Tally{Intel: p.spent(wares)})
}

// spent is what the unlocks cost.
func (p *Profile) spent(wares []engine.Ware) (total int) {
	for _, ware := range wares {
		if slices.Contains(p.Unlocks, ware.ID) {
			total += ware.Price
		}
	}
	return total
}
