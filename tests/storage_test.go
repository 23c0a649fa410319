package tests

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/internal/store"
)

func (b *tab) setQuota(bytes float64) {
	b.t.Helper()
	check(b.t, b.page.SetQuota(strings.TrimSuffix(b.home, subPath), bytes))
}

// Quotas, in bytes.
const (
	noRoom     = 1
	littleRoom = 200 << 10
	ampleRoom  = 1 << 30
)

// talkUntilUnsaved uses up whatever room IndexedDB still believes that it has.
func (b *tab) talkUntilUnsaved() {
	b.t.Helper()
	for calls := 0; b.call("say", args{"text": "Is there room for this?"}).Warning == ""; calls++ {
		if calls == mostCalls {
			b.t.Fatalf("%d calls have not filled the disk", calls)
		}
	}
}

// checkPlaysOnAndExports returns the last result, once a fresh browser has gone on from it.
func (b *tab) checkPlaysOnAndExports() result {
	b.t.Helper()
	before, last := b.situation(), b.follow(3)
	if last.Revision == before.Revision || before.Warning == "" || last.Warning == "" {
		b.t.Errorf("from revision %d to %d, with the warnings %q and %q", before.Revision, last.Revision, before.Warning, last.Warning)
	}
	b.seeText("#unsaved", "Not saving")
	file := b.download("#export-unsaved")

	fresh := open(b.t, native, "")
	fresh.drop(file)
	fresh.seeText("#notice", "Runs added: 1.")
	if r := fresh.verify(); r.Verdict != engine.Verified {
		b.t.Errorf("the exported run is %s: %s", r.Verdict, r.Message)
	}
	fresh.call("resume_run", args{"runId": before.RunID})
	fresh.checkStandsAt(last)
	return last
}

// checkSavesAgain makes room, and holds a reload to all that was played without it.
func (b *tab) checkSavesAgain() {
	b.t.Helper()
	b.setQuota(ampleRoom)
	last := b.follow(1)
	if last.Warning != "" {
		b.t.Errorf("with room again, the result warns: %s", last.Warning)
	}
	b.seeNo("#unsaved")
	b.reload()
	b.checkStandsAt(last)
	if found := replayed(b.saved().Record()).Result(); found.Verdict != engine.Verified {
		b.t.Error(found.Message)
	}
}

func TestFullStoragePlaysOnAndCatchesUp(t *testing.T) {
	t.Parallel()
	opts := native
	opts.InitScript = withoutWorker // or its cache would take the room first
	b := launch(t, onDisk(t, opts))
	b.setQuota(littleRoom)
	b.visit(floorOne(seedForAgent(t), engine.AgentOnly))
	saved := b.follow(1)
	b.setQuota(noRoom)
	b.talkUntilUnsaved()
	b.seeText("#unsaved", "QuotaExceededError")

	last := b.checkPlaysOnAndExports()
	if got := b.saved().Revision(); got < saved.Revision || got >= last.Revision {
		t.Errorf("the full disk has revision %d, want from %d to before %d", got, saved.Revision, last.Revision)
	}
	b.checkSavesAgain()
}

func TestStorageThatIsFullFromTheStartCatchesUp(t *testing.T) {
	t.Parallel()
	b := launch(t, onDisk(t, native))
	b.setQuota(noRoom)
	b.visit("")
	b.call("start_new_run", args{"seed": seedForAgent(t), "mode": engine.AgentOnly})
	b.talkUntilUnsaved()
	b.seeText("#unsaved", "QuotaExceededError")
	b.checkSavesAgain()
}

func TestARunCanBeDeletedFromFullStorage(t *testing.T) {
	t.Parallel()
	opts, record := native, talkativeRun(t)
	opts.Profile = t.TempDir()
	earlier := open(t, opts, "")
	earlier.plant(diskOf(t, record))
	check(t, earlier.page.Close())

	b := launchFor(t, opts, earlier.home) // A new browser has found no room yet.
	b.setQuota(noRoom)
	b.visit(floorOne(anySeed, engine.Solo))
	b.see("#unsaved")
	presses("#menu-button", "#open-runs", inRow(record.Header.RunID, ".delete"), ".confirm-delete")(b)
	b.await(`document.querySelector("#notice") || !document.querySelector(%q)`, inRow(record.Header.RunID, ""))
	if _, err := b.saves().Load(record.Header.RunID); !errors.Is(err, store.ErrNoRun) {
		t.Errorf("loading the deleted run gives %v, want %v", err, store.ErrNoRun)
	}
}

// blockSiteData is Chromium's setting "Don't allow sites to save data on your device".
const blockSiteData = `{"profile": {"default_content_setting_values": {"cookies": 2}}}`

func TestDeniedStoragePlaysOnAndExports(t *testing.T) {
	t.Parallel()
	opts := native
	opts.Profile = t.TempDir()
	check(t, os.Mkdir(filepath.Join(opts.Profile, "Default"), 0o755))
	check(t, os.WriteFile(filepath.Join(opts.Profile, "Default", "Preferences"), []byte(blockSiteData), 0o644))
	b := open(t, opts, floorOne(seedForAgent(t), engine.AgentOnly))
	b.checkPlaysOnAndExports()
}

// watchStorage keeps the game's connections where a test can reach them, and counts requests for lasting storage.
const watchStorage = `{
	globalThis.connections = [];
	const open = IDBFactory.prototype.open;
	IDBFactory.prototype.open = function (...args) {
		const request = open.apply(this, args);
		request.addEventListener("success", () => connections.push(request.result));
		return request;
	};
	globalThis.persists = 0;
	const persist = StorageManager.prototype.persist;
	StorageManager.prototype.persist = function () {
		persists++;
		return persist.call(this);
	};
}`

func TestAClosedOrClearedDatabaseIsOpenedAndWrittenAgain(t *testing.T) {
	t.Parallel()
	opts := native
	opts.InitScript = watchStorage
	b := open(t, opts, floorOne(seedForAgent(t), engine.AgentOnly))
	checkResumes := func(last result) {
		t.Helper()
		if last.Warning != "" {
			t.Errorf("the result warns: %s", last.Warning)
		}
		b.reload()
		b.checkStandsAt(last)
	}

	b.follow(1)
	b.eval(`connections.forEach((db) => db.close())`, nil)
	checkResumes(b.follow(1))

	b.eval(`void connections[0].transaction("items", "readwrite").objectStore("items").clear()`, nil)
	checkResumes(b.follow(1))

	// These two tell the page, which then saves without waiting for a move.
	last := b.follow(1)
	b.eval(`void indexedDB.deleteDatabase("earpiece")`, nil)
	b.seeText("#notice", "cleared")
	checkResumes(last)

	check(t, b.page.ClearDatabases(strings.TrimSuffix(b.home, subPath)))
	b.seeText("#notice", "cleared")
	checkResumes(last)
}

func TestLastingStorageIsAskedForOnce(t *testing.T) {
	t.Parallel()
	opts := native
	opts.InitScript = watchStorage
	b := open(t, opts, floorOne(anySeed, engine.Solo))
	b.await(`persists === 0`)
	backup, err := filepath.Abs("records/heist-file1-record1-rules1-profile.json")
	check(t, err)
	b.drop(backup)
	b.seeText("#notice", "420 intel")
	b.play(freeStep(b.saved().view()))
	b.await(`persists === 1`)
}
