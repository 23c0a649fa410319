package native

import (
	"fmt"
	"slices"
	"strconv"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/dev/scripted"
	"earpiece/internal/table"
)

// A Budget is what the script's runs with both seats cost.
type Budget struct {
	Won int
	// Calls has, for each floor, the calls of every run that cleared it.
	Calls [][]int
}

// MeasureBudget plays the seeds from 1 up, each to its end.
func MeasureBudget(seeds int) (Budget, error) {
	var budget Budget
	for seed := 1; seed <= seeds; seed++ {
		outcome, err := scripted.Play(NewCall(), strconv.Itoa(seed), scripted.AllFloors)
		if err != nil {
			return budget, err
		}
		budget.add(outcome)
	}
	return budget, nil
}

func (b *Budget) add(outcome scripted.Outcome) {
	if outcome.Won() {
		b.Won++
	}
	for floor, calls := range outcome.Calls {
		if floor == len(b.Calls) {
			b.Calls = append(b.Calls, nil)
		}
		b.Calls[floor] = append(b.Calls[floor], calls)
	}
}

// Median is the middle of all the values, the upper one of two, or 0 where there are none.
func Median(lists ...[]int) int {
	values := slices.Concat(lists...)
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// A Workload counts the abilities that the script used as handler alone, from floor 2.
type Workload struct {
	Won, Pings, Maglocks, Others int
}

// Actions is every ability used.
func (w Workload) Actions() int { return w.Pings + w.Maglocks + w.Others }

// MeasureWorkload plays the seeds from 1 up in coop, with the built-in operative's moves as the human's.
func MeasureWorkload(seeds int) (Workload, error) {
	var work Workload
	for seed := 1; seed <= seeds; seed++ {
		if err := work.play(strconv.Itoa(seed)); err != nil {
			return work, fmt.Errorf("seed %d: %w", seed, err)
		}
	}
	return work, nil
}

// mostMoves turns a run that never ends into an error.
const mostMoves = 10_000

func (w *Workload) play(seed string) (err error) {
	runner := table.Open(discard{}, nil)
	defer runner.Close()
	tools, live := toolsOf(runner), true
	runner.Do(func(t *table.Table) {
		err = t.Start(table.Setup{Seed: seed, Mode: engine.Coop, Partner: engine.Agent})
		t.Watch(&tally{work: w})
	})
	for moves := 0; err == nil && live; moves++ {
		if moves == mostMoves {
			return fmt.Errorf("the run is not over after %d moves", moves)
		}
		err = scripted.Attend(tools)
		if err == nil {
			runner.Do(func(t *table.Table) { live, err = moveAsHuman(t) })
		}
	}
	return err
}

func moveAsHuman(t *table.Table) (live bool, err error) {
	if t.Live() {
		cmd, _ := bot.Play(t.View(engine.Human), engine.Brief{Seat: heist.Operative})
		cmd.Text = "" // its commentary would wake the handler more often than a person does
		_, err = t.Do(engine.Human, cmd)
	}
	return t.Live(), err
}

// A tally is a table.Watcher that fills in a Workload.
type tally struct {
	work *Workload
	// before is the view that the next command is given in, where a maglock is still shut.
	before *heist.View
}

func (tally) Settled(*table.Table) {}

func (y *tally) Entered(t *table.Table, entry engine.Entry) {
	before, cmd := y.before, entry.Command
	y.before = t.View(engine.Agent).(*heist.View)
	switch {
	case y.before.Outcome == engine.Won:
		y.work.Won++
	case y.before.Floor < 2 || !slices.Contains(heist.Abilities(), cmd.Verb):
	case cmd.Verb == heist.Ping:
		y.work.Pings++
	case cmd.Verb == heist.Cycle && before.Map.At(cmd.Tiles[0]) == heist.Maglock:
		y.work.Maglocks++
	default:
		y.work.Others++
	}
}
