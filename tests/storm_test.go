package tests

import (
	_ "embed"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/heist"
	"earpiece/engine/tandem"
	"earpiece/engine/turf"
	"earpiece/engine/vault"
	"earpiece/webmcp/catalog"
)

var (
	stormCalls = flag.Int("calls", 2000, "how many tool calls the storm makes")
	stormSeed  = flag.Uint64("storm-seed", 1, "the seed of the storm's calls and keys")
)

//go:embed storm.js
var stormScript string

// batchSize is how many calls go to one run, or to one visit to the Workshop.
const batchSize = 100

// stormKeys has the keys that play more often than those that cover the board.
var stormKeys = strings.Fields(`w a s d w a s d ArrowUp ArrowDown ArrowLeft ArrowRight Space Space Enter Enter
	e f g x k r q v z b l n n Digit1 Digit2 Digit3 Digit4 c i h t Escape Escape Escape Escape`)

// A stormTally is what storm.js has counted.
type stormTally struct {
	Calls, Overlapped int
	// Succeeded is by game or screen, and Refused by code.
	Succeeded, Refused map[string]int
	Faults             []string
}

// The seed fixes the dice, but not how calls and keys interleave, so a fault is reported with its call.
func TestAStormOfCallsAndKeysBreaksNothing(t *testing.T) {
	t.Parallel()
	b := launchHidden(t, native)
	b.visit("?tools=all")
	b.awaitListed("resign", true)
	b.eval(stormScript, nil)
	b.eval(fmt.Sprintf("newStorm(%s, %d).then((storm) => { window.storm = storm })", asJSON(catalog.AllTools()), *stormSeed), nil)

	dice := rand.New(rand.NewPCG(*stormSeed, 0))
	var tally stormTally
	for n := 0; tally.Calls < *stormCalls && len(tally.Faults) == 0; n++ {
		b.weatherBatch(stormOpening(n, dice), dice)
		b.eval("storm.tally", &tally)
	}
	for _, fault := range tally.Faults {
		t.Error(fault)
	}
	t.Logf("%+v", tally)
	tally.checkWasVaried(t)
	b.checkEveryRecordVerifies()
}

// stormOpening goes round the games and the Workshop.
func stormOpening(n int, dice *rand.Rand) step {
	places := []string{heist.ID, tandem.ID, vault.ID, turf.ID, string(engine.Workshop)}
	place, round := places[n%len(places)], n/len(places)
	if place == string(engine.Workshop) {
		return step{"open_workshop", args{"game": []string{turf.ID, heist.ID}[round%2]}}
	}
	modes := []engine.Mode{engine.Coop, engine.AgentOnly, engine.Swap, engine.Solo}
	input := args{"game": place, "seed": strconv.Itoa(dice.IntN(1e6)), "mode": modes[n%len(modes)]}
	if game, _ := games.Find(place); place == tandem.ID || place == vault.ID {
		levels := game.Info().Levels
		input["level"] = levels[dice.IntN(len(levels))].ID
	}
	return step{"start_new_run", input}
}

// weatherBatch presses keys before and during a batch, and waits for its last answer.
func (b *tab) weatherBatch(opening step, dice *rand.Rand) {
	b.t.Helper()
	press := func() { b.keys(stormKeys[dice.IntN(len(stormKeys))]) }
	press()
	b.keys("Escape", "Escape")
	b.eval(fmt.Sprintf("void (window.batch = storm.batch({tool: %q, args: %s}, %s, %d))",
		opening.Tool, asJSON(opening.Args), asJSON(toolsAfter(opening)), batchSize), nil)
	for range batchSize / 4 {
		press()
	}
	if err := b.page.WaitFor("batch.then(() => storm.unanswered().length === 0)"); err != nil {
		var calls []string
		b.eval("storm.unanswered()", &calls)
		b.t.Fatalf("%v, with no answer to %q", err, calls)
	}
}

// toolsAfter names the tools that are worth calling after an opening, which are those that do not leave.
func toolsAfter(opening step) []string {
	place, isRun := opening.Args["game"].(string), opening.Tool == "start_new_run"
	if !isRun {
		place = string(engine.Workshop)
	}
	names := strings.Fields("get_situation get_rules say wait_for_partner do_steps get_history end_turn")
	for _, u := range uses {
		if u.scene.place == place && !slices.Contains([]string{"leave_run", "close_workshop", "resign"}, u.tool) {
			names = append(names, u.tool)
		}
	}
	return names
}

// checkWasVaried fails a storm that was stuck somewhere, and so proved little.
func (tally stormTally) checkWasVaried(t *testing.T) {
	t.Helper()
	for _, place := range []string{heist.ID, tandem.ID, vault.ID, turf.ID, string(engine.Workshop)} {
		if tally.Succeeded[place] < tally.Calls/100 {
			t.Errorf("only %d of %d calls succeeded in %s", tally.Succeeded[place], tally.Calls, place)
		}
	}
	for _, code := range []engine.Code{engine.BadArgument, engine.WrongPhase, engine.NotYourSeat, engine.UnknownTarget} {
		if tally.Refused[string(code)] == 0 {
			t.Errorf("no call was refused with %s", code)
		}
	}
	if tally.Overlapped < tally.Calls/2 {
		t.Errorf("only %d of %d calls overlapped another", tally.Overlapped, tally.Calls)
	}
}

// checkEveryRecordVerifies replays each saved run natively. Some must hold both a key's move and a tool's.
func (b *tab) checkEveryRecordVerifies() {
	b.t.Helper()
	saves := b.saves()
	summaries, err := saves.Summaries()
	check(b.t, err)
	mixed := 0
	for _, summary := range summaries {
		record, err := saves.Load(summary.RunID)
		check(b.t, err)
		if found := verifyNatively(record); found.Verdict != engine.Verified {
			b.t.Errorf("the run %s of %s is %s: %s", summary.RunID, summary.Game, found.Verdict, found.Message)
		}
		if hasEntryBy(record, engine.Human) && hasEntryBy(record, engine.Agent) {
			mixed++
		}
	}
	b.t.Logf("%d runs, of which %d mix keys and calls", len(summaries), mixed)
	if mixed == 0 {
		b.t.Error("no run has commands from both keys and tools")
	}
}

func hasEntryBy(record engine.Record, actor engine.Actor) bool {
	return slices.ContainsFunc(record.Entries, func(entry engine.Entry) bool { return entry.By == actor })
}

func verifyNatively(record engine.Record) engine.Verification {
	game, _ := games.Find(record.Header.Game)
	replay := engine.NewReplay(game, record)
	for replay.Advance() {
	}
	return replay.Result()
}
