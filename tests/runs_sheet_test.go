package tests

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
)

// inRow is a selector within a run's row of the Runs sheet.
func inRow(runID, selector string) string { return fmt.Sprintf("[data-run=%q] %s", runID, selector) }

// openRuns starts a browser that has some runs, on the Runs sheet.
func openRuns(t *testing.T, runs ...engine.Record) *tab {
	t.Helper()
	b := open(t, native, "")
	if len(runs) > 0 {
		b.plant(diskOf(t, runs...))
	}
	b.press("#open-runs")
	return b
}

// seeRuns waits for the sheet to list these runs and no others.
func (b *tab) seeRuns(runs ...engine.Record) {
	b.t.Helper()
	var ids []string
	for _, record := range runs {
		ids = append(ids, record.Header.RunID)
	}
	slices.Sort(ids)
	b.await(`[...document.querySelector("#run-list").querySelectorAll(".run")].map((row) => row.dataset.run).sort().join() === %q`, strings.Join(ids, ","))
}

func TestRunsSheetFiltersExportsDeletesAndResumes(t *testing.T) {
	t.Parallel()
	won, lost, live := wonRun(t), lostRun(t), talkativeRun(t)
	b := openRuns(t, won, lost, live)
	for state, only := range map[string]engine.Record{"won": won, "lost": lost, "live": live} {
		b.press("#state-" + state)
		b.seeRuns(only)
	}
	b.press("#state-all")
	b.seeRuns(won, lost, live)
	checkSameRun(t, runsIn(t, b.download(inRow(won.Header.RunID, ".export")), 1)[0], won)

	presses(inRow(won.Header.RunID, ".delete"), ".spare", inRow(lost.Header.RunID, ".delete"))(b)
	b.see(".confirm-delete")
	b.checkHolds(lost)
	b.press(".confirm-delete")
	b.seeRuns(won, live)
	for key := range b.disk() {
		if strings.Contains(key, lost.Header.RunID) {
			t.Errorf("%s is left of the deleted run", key)
		}
	}

	b.press(inRow(live.Header.RunID, ".resume"))
	b.seeNo("#runs")
	checkSameRun(t, b.saved().Record(), live)
	b.play(freeStep(b.saved().view()))
}

func TestFilesImportByThePickerAndByADrop(t *testing.T) {
	t.Parallel()
	won, lost, live := wonRun(t), lostRun(t), talkativeRun(t)
	b, file := openRuns(t), recordFile(t, live)
	b.pick(file)
	b.seeRuns(live)
	b.pick(file)
	b.seeText("#notice", "Already here: 1.")

	b.drop(recordFile(t, won), recordFile(t, lost))
	b.seeRuns(won, lost, live)
	for _, record := range []engine.Record{won, lost, live} {
		b.checkHolds(record)
	}
	if intel := b.saves().Profile.Intel; intel != 0 {
		t.Errorf("importing banked %d intel", intel)
	}
}

func TestWrongFileIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	b, sound := openRuns(t), recordText(talkativeRun(t))
	for name, file := range map[string]struct {
		data  []byte
		cause string
	}{
		"empty.json":  {nil, "it is empty"},
		"shot.png":    {[]byte("\x89PNG\r\n"), "it is a picture"},
		"other.json":  {[]byte(`{"name": "another program"}`), "it is not a record"},
		"cut.json":    {sound[:len(sound)/2], "it has been cut short"},
		"future.json": {bytes.Replace(sound, []byte(`"earpiece":1`), []byte(`"earpiece":99`), 1), "it was saved by a newer version"},
	} {
		b.pick(fileWith(t, name, file.data))
		b.seeText("#notice", name+" was not imported: "+file.cause)
	}
	b.see("#no-runs")
}

func TestEveryFileOfTheShareSheetImports(t *testing.T) {
	t.Parallel()
	record := talkativeRun(t)
	sender := openRuns(t, record)
	sender.press(inRow(record.Header.RunID, ".watch"))
	sender.see(verified)
	sender.press("#open-share")

	b := open(t, native, "")
	for button, ending := range map[string]string{"#save-report": ".md", "#save-trace": ".jsonl"} {
		file := sender.download(button)
		if want := "earpiece-heist-" + record.Header.RunID + ending; filepath.Base(file) != want {
			t.Errorf("%s saved %s, want %s", button, filepath.Base(file), want)
		}
		b.drop(file)
		b.see(verified)
		b.seeText("#log", agentLine)
		b.press("#close-viewer")
		b.see("#title")
	}
	b.drop(sender.download("#save-record"))
	b.checkHolds(record)
}
