package tooltest

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/dev/scripted"
	"earpiece/internal/store"
	"earpiece/internal/table"
)

// The protocol's own tests play Heist, so its helpers are here too.

// MostCalls is far more than any run takes.
const MostCalls = 3000

// InRun runs a test at the start of the first floor.
func InRun(t *testing.T, mode engine.Mode, test func(p *Page)) {
	t.Helper()
	OnPage(t, func(p *Page) { test(p.Start("1", mode)) })
}

func (p *Page) Start(seed string, mode engine.Mode) *Page {
	p.Must(func(t *table.Table) error {
		return t.Start(table.Setup{Seed: seed, Mode: mode, Partner: engine.Agent, Direct: true})
	})
	return p
}

func (p *Page) View() *heist.View {
	return Ask(p, func(t *table.Table) *heist.View { return t.View(engine.Agent).(*heist.View) })
}

// Here is the operative's tile as arguments: a place that every floor has mapped.
func (p *Page) Here() string {
	return fmt.Sprintf(`"x":%d,"y":%d`, p.View().Operative.X, p.View().Operative.Y)
}

// HumanMoves plays what the built-in player would in the human's seats, if anything.
func (p *Page) HumanMoves() {
	p.Helper()
	cmd := Ask(p, func(t *table.Table) engine.Command {
		seats := t.Session().Seating().Seats(engine.Human)
		if seats == 0 || !t.Live() {
			return engine.Command{}
		}
		return likeAPerson(t.View(engine.Human).(*heist.View), seats)
	})
	cmd.Text = ""
	if cmd.Verb == "" {
		return
	}
	p.Must(func(t *table.Table) error {
		_, err := t.Do(engine.Human, cmd)
		if _, halted := errors.AsType[*engine.Halt](err); halted { // they think again
			return nil
		}
		return err
	})
}

// WithoutDuties has the human turn some of the routine's duties off.
func (p *Page) WithoutDuties(ids ...string) *Page {
	p.Helper()
	for _, id := range ids {
		p.Human(engine.SwitchDuty(id, false))
	}
	return p
}

// WithoutRoutine leaves all the handler's work to the agent.
func (p *Page) WithoutRoutine() *Page {
	p.Helper()
	for _, duty := range (heist.Game{}).Info().Duties {
		p.WithoutDuties(duty.ID)
	}
	return p
}

// likeAPerson is the built-in player's move, or else what an operative is waiting for from a person.
func likeAPerson(v *heist.View, seats engine.Seat) engine.Command {
	if cmd, ok := bot.Play(v, engine.Brief{Seat: seats}); ok {
		return cmd
	}
	if v.Held {
		return engine.Command{Verb: heist.Release}
	}
	isCore := func(thing heist.Thing) bool { return thing.Kind == heist.Core }
	if slices.ContainsFunc(v.PanelsInReach(), isCore) { // it would describe a panel that this view lacks
		return engine.Command{}
	}
	plea, _ := bot.Play(v, engine.Brief{Seat: heist.Operative, WithHuman: true})
	if plea.Verb == engine.Say && v.Check(engine.At(heist.Cycle, plea.Tiles...)) == nil {
		return engine.At(heist.Cycle, plea.Tiles...)
	}
	return engine.Command{}
}

// floors keeps the saves that OnFloor has played for.
var floors = map[int]store.Memory{}

// OnFloor is a page in agent mode at the start of a later floor.
func (p *Page) OnFloor(floor int) *Page {
	if floors[floor] == nil {
		reached := p.FirstSeed(fmt.Sprint("a way to floor ", floor), func(p *Page, seed string) bool {
			outcome, err := scripted.Play(p.Script, seed, floor-1)
			if err != nil {
				p.Fatal(err)
			}
			return outcome.Outcome == ""
		})
		reached.Follow(reached.OK("get_situation", "").NextSteps[0])
		floors[floor] = reached.Saved()
	}
	return Load(p.T, maps.Clone(floors[floor]))
}

// AtImplants is a page in agent mode that has just cleared the first floor.
func (p *Page) AtImplants() *Page {
	return p.FirstSeed("a first floor that the script clears", func(p *Page, seed string) bool {
		outcome, err := scripted.Play(p.Script, seed, 1)
		return err == nil && outcome.Outcome == ""
	})
}

// PlayUntil has the agent follow its first next step and the human move in turn. It reports whether
// done came true before the run ended.
func (p *Page) PlayUntil(done func(Answer) bool) bool {
	p.Helper()
	a := p.OK("get_situation", "")
	for range MostCalls {
		if finished := done(a); finished || a.Outcome != "" {
			return finished
		}
		if a.NextSteps[0].Tool == "wait_for_partner" {
			p.HumanMoves()
		}
		a = p.Follow(a.NextSteps[0])
	}
	p.Fatalf("the run goes nowhere: %s", a.Raw)
	return false
}

func (p *Page) PlayToTheEnd() { p.PlayUntil(func(Answer) bool { return false }) }
