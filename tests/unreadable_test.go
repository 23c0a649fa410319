package tests

import (
	"maps"
	"testing"

	"earpiece/engine"
	"earpiece/internal/store"
)

const (
	damagedID = "run-damaged"
	newerID   = "run-newer"
)

// damagedItems are those of a run with one entry cut short. Its summary gives nothing away.
func damagedItems(t *testing.T) store.Memory {
	record := talkativeRun(t)
	record.Header.RunID = damagedID
	items, key := diskOf(t, record), "run/"+damagedID+"/entry/00000002"
	items[key] = items[key][:20]
	return items
}

func newerItems(t *testing.T) store.Memory {
	record := talkativeRun(t)
	record.Header.RunID, record.Header.Format, record.Snapshot.Format = newerID, engine.Format+1, engine.Format+1
	items, summary := diskOf(t, record), store.Summarise(record)
	summary.Format = engine.Format + 1
	items["summary/"+newerID] = asJSON(summary)
	items["run/"+newerID+"/novelty"] = "a part that this version has never heard of"
	return items
}

// spoiledDisk holds some runs beside a damaged and a newer one. spoiled is the items of those two.
func spoiledDisk(t *testing.T, runs ...engine.Record) (disk, spoiled store.Memory) {
	disk, spoiled = diskOf(t, runs...), damagedItems(t)
	maps.Copy(spoiled, newerItems(t))
	maps.Copy(disk, spoiled)
	return disk, spoiled
}

func TestUnreadableRunsAreKeptAndNamedAndTheOthersOpen(t *testing.T) {
	t.Parallel()
	sound := talkativeRun(t)
	disk, spoiled := spoiledDisk(t, sound)
	disk["profile"] = asJSON(args{"format": 1, "open": damagedID})
	b := open(t, native, "")
	b.plant(disk)

	b.seeText("#notice", damagedID+" is kept but cannot be opened")
	b.checkRefused("resume_run", args{"runId": damagedID}, "unreadable_run", "entry/00000002 is damaged")
	b.checkRefused("replay_run", args{"runId": newerID}, "unreadable_run", "newer version")
	if b.has("#board") {
		t.Error("a run that cannot be read is on the screen")
	}
	presses("#notice button", "#open-runs")(b)
	b.seeText(inRow(damagedID, ""), "is damaged")
	b.seeText(inRow(newerID, ""), "newer version")
	checkSameRun(t, runsIn(t, b.download("#export-all"), 1)[0], sound)
	b.seeText("#notice", damagedID)
	b.seeText("#notice", newerID)
	elsewhere := open(t, native, "")
	b.press("#notice button")
	elsewhere.drop(b.download(inRow(damagedID, ".export")))
	elsewhere.seeText("#notice", "cannot be opened: 1.")
	if key := "run/" + damagedID + "/entry/00000002"; elsewhere.disk()[key] != spoiled[key] {
		t.Errorf("the damaged entry arrived as %q", elsewhere.disk()[key])
	}

	b.press(inRow(sound.Header.RunID, ".resume"))
	b.seeText("#log", agentLine)
	b.play(freeStep(b.saved().view()))
	after := b.disk()
	for key, want := range spoiled {
		if after[key] != want {
			t.Errorf("%s is now %.80q, want %.80q", key, after[key], want)
		}
	}
}
