package webmcp_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"earpiece/engine"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/store"
	"earpiece/internal/table"
	"earpiece/webmcp"
	"earpiece/webmcp/catalog"
)

// A countingDisk counts the items that are read from it.
type countingDisk struct {
	store.Memory
	itemsRead int
}

func (d *countingDisk) Read(prefix string) ([]store.Item, error) {
	items, err := d.Memory.Read(prefix)
	d.itemsRead += len(items)
	return items, err
}

// An indexedDisk finds the summaries without a scan of every key, as IndexedDB does.
type indexedDisk struct {
	store.Memory
	summaries []store.Item
}

func (d indexedDisk) Read(prefix string) ([]store.Item, error) {
	if prefix == "summary/" {
		return d.summaries, nil
	}
	return d.Memory.Read(prefix)
}

// talk adds commands to the saved run, or to a new one, and puts it away.
func talk(tb testing.TB, runner *table.Runner, commands int) {
	err := runner.Do(func(t *table.Table) {
		var err error
		if runs, _ := t.Library.List(); len(runs) > 0 {
			err = t.Resume(runs[0].RunID)
		} else {
			err = t.Start(table.Setup{Seed: "1", Mode: engine.Solo, Direct: true})
		}
		for n := 0; n < commands && err == nil; n++ {
			_, err = t.Do(engine.Human, engine.Command{Verb: engine.Say, Text: "Hello."})
		}
		if err != nil {
			tb.Error(err)
		}
		t.Leave()
	})
	if err != nil {
		tb.Fatal(err)
	}
}

// tracePage reads one page, and returns how many there are.
func tracePage(tb testing.TB, server *webmcp.Server, page int) int {
	args := fmt.Appendf(nil, `{"format":"jsonl","page":%d}`, page)
	text, _ := server.Call(tb.Context(), "export_report", args).MarshalJSON()
	var result struct{ Pages int }
	if err := json.Unmarshal(text, &result); err != nil || result.Pages == 0 {
		tb.Fatalf("page %d is %.300s", page, text)
	}
	return result.Pages
}

func TestLaterPagesOfATraceDoNotReadTheRunAgainUnlessItHasChanged(t *testing.T) {
	disk := &countingDisk{Memory: store.Memory{}}
	runner := table.Open(disk, nil)
	defer runner.Close()
	server := catalog.NewServer(runner)
	talk(t, runner, 200)
	pages := tracePage(t, server, 1)
	disk.itemsRead = 0
	for page := 2; page <= pages; page++ {
		tracePage(t, server, page)
	}
	if pages < 10 || disk.itemsRead >= 200 {
		t.Errorf("%d pages read %d items", pages, disk.itemsRead)
	}
	talk(t, runner, 200)
	if now := tracePage(t, server, 2); now <= pages {
		t.Errorf("the run has doubled, and its trace went from %d pages to %d", pages, now)
	}
}

func BenchmarkEveryPageOfATrace(b *testing.B) {
	for _, commands := range []int{300, 3000} {
		b.Run(fmt.Sprint(commands), func(b *testing.B) {
			disk := store.Memory{}
			talk(b, table.Open(disk, nil), commands)
			summaries, _ := disk.Read("summary/")
			for b.Loop() {
				server := catalog.NewServer(table.Open(indexedDisk{disk, summaries}, nil))
				pages := tracePage(b, server, 1)
				for page := 2; page <= pages; page++ {
					tracePage(b, server, page)
				}
			}
		})
	}
}

func TestReplayingAFinishedRunSaysHowItEnded(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("start_new_run", `{"game":"turf","mode":"coop"}`)
		p.OK("resign", "")
		if a := p.OK("replay_run", ""); tooltest.FieldOf[string](a, "replayedOutcome") != "won" {
			p.Errorf("the agent resigned, and the human's outcome is told as %s", a.Raw)
		}
	})
}
