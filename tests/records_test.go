package tests

import (
	"context"
	"encoding/json"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/store"
	"earpiece/internal/table"
	"earpiece/webmcp/catalog"

	"github.com/google/go-cmp/cmp"
)

// The records here are made natively, for tests that need runs to exist and not to be played.

// rehearseAgent returns an agent with no browser, and the function that reads its open run.
func rehearseAgent(t *testing.T) (agent, func() engine.Record) {
	runner := table.Open(store.Memory{}, nil)
	server := catalog.NewServer(runner)
	host := func(tool string, input any) (json.RawMessage, error) {
		return server.Call(context.Background(), tool, []byte(asJSON(input))).MarshalJSON()
	}
	return agent{t, host}, func() (record engine.Record) {
		check(t, runner.Do(func(tb *table.Table) { record = tb.Session().Record() }))
		return record
	}
}

func wonRun(t *testing.T) engine.Record {
	a, record := rehearseAgent(t)
	a.winRun()
	return record()
}

func lostRun(t *testing.T) (record engine.Record) {
	findSeed(t, table.Setup{Mode: engine.Solo}, func(r *rehearsal) bool {
		for moves := 0; onFloor(r.view()) && !r.refused && moves < mostMoves; moves++ {
			r.play(recklessMove(r.view()))
		}
		r.give(engine.Human, engine.Command{Verb: heist.Concede})
		record = r.Session().Record()
		return record.Snapshot.Status.Outcome == engine.Lost
	})
	return record
}

// What is said in the talkative run.
const (
	humanLine = `Is <img src=x onerror="alert(1)"> a <b>camera</b>?`
	agentLine = "No. Keep to the wall, and I will ping the next room for you."
)

// talkativeRun is live and short, and both partners move and speak in it.
func talkativeRun(t *testing.T) (record engine.Record) {
	findSeed(t, table.Setup{Mode: engine.Coop, Partner: engine.Agent}, func(r *rehearsal) bool {
		r.give(engine.Human, freeStep(r.view()))
		r.give(engine.Human, engine.Command{Verb: engine.Say, Text: humanLine})
		r.give(engine.Agent, engine.Command{Verb: engine.Say, Text: agentLine})
		r.give(engine.Agent, engine.At(heist.Ping, r.view().Operative))
		r.give(engine.Human, engine.Command{Verb: heist.EndTurn})
		r.give(engine.Human, freeStep(r.view()))
		record = r.Session().Record()
		return !r.alarmed
	})
	return record
}

// withOneCommandChanged aims a run's first ping at the next tile.
func withOneCommandChanged(record engine.Record) (changed engine.Record, step int) {
	record.Entries = slices.Clone(record.Entries)
	entry := &record.Entries[slices.IndexFunc(record.Entries, func(e engine.Entry) bool { return e.Command.Verb == heist.Ping })]
	tile := entry.Command.Tiles[0]
	tile.X++
	entry.Command = engine.At(heist.Ping, tile)
	return record, entry.Revision
}

// diskOf is what the game would have saved of some runs.
func diskOf(t *testing.T, runs ...engine.Record) store.Memory {
	t.Helper()
	disk := store.Memory{}
	saves, err := store.Open(disk)
	check(t, err)
	check(t, saves.Commit(runs...))
	return disk
}

func replayed(record engine.Record) *engine.Replay {
	replay := engine.NewReplay(heist.Game{}, record)
	for replay.Advance() {
	}
	return replay
}

// checkSameRun compares JSON, in which an empty list and a missing one are alike.
func checkSameRun(t *testing.T, got, want engine.Record) {
	t.Helper()
	if diff := cmp.Diff(asJSON(want), asJSON(got)); diff != "" {
		t.Errorf("the record (-want +got):\n%.1500s", diff)
	}
}
