package share

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/turf"
	"earpiece/engine/workshop"
	"earpiece/internal/store"
)

var keep = flag.Bool("keep", false, "add this version's files to tests/records, where they are missing")

const keptDir = "../../tests/records"

// keptNow is what this version must have left for later ones to open, by file name.
func keptNow() map[string]func() []byte {
	version := func(game games.Listing) string {
		return fmt.Sprintf("%s-file%d-record%d-rules%d", game.Info().ID, Format, engine.Format,
			game.Info().RulesVersion)
	}
	main := version(games.Main())
	profile := fmt.Sprintf("%s-profile%d", main, store.ProfileFormat)
	files := map[string]func() []byte{
		profile + ".json": func() []byte {
			everything := Export{Profile: richProfile(), Runs: []engine.Record{liveRun()},
				Drafts: []*workshop.Draft{editedDraft(turf.ID)}}
			files, _ := everything.Files()
			return files[0]
		},
		main + "-papers-won-link.txt": func() []byte { return []byte(Fragment(informedRun()) + "\n") },
		main + "-papers-won.json":     func() []byte { return fileOf(nil, informedRun()) },
		main + "-routine.json":        func() []byte { return fileOf(nil, partneredRun()) },
		main + "-routine-link.txt":    func() []byte { return []byte(Fragment(partneredRun()) + "\n") },
		main + "-routine-trace.jsonl": func() []byte { return Trace(partneredRun(), nil, engine.Both) },
		main + "-trace.jsonl":         func() []byte { return Trace(liveRun(), nil, engine.Both) },
		profile + "-browser.json": func() []byte {
			disk := store.Memory{}
			saves := must(store.Open(disk))
			saves.Merge(*richProfile(), nil, games.Main().Info().Wares)
			saves.Profile.Open = liveRun().Header.RunID
			must(0, saves.Commit(liveRun()))
			return must(json.MarshalIndent(disk, "", " "))
		},
	}
	for _, game := range games.All() {
		files[version(game)+"-won.json"] = func() []byte { return fileOf(nil, wonRun(game)) }
		files[version(game)+"-won-link.txt"] = func() []byte { return []byte(Fragment(wonRun(game)) + "\n") }
	}
	for _, game := range games.All() {
		if id := game.Info().ID; game.Subject != nil {
			name := fmt.Sprintf("%s-file%d-draft%d", id, Format, workshop.Format)
			files[name+".json"] = func() []byte { return DraftsFile(editedDraft(id)) }
			files[name+"-link.txt"] = func() []byte { return []byte(RulesetFragment(editedDraft(id)) + "\n") }
		}
	}
	return files
}

func TestKeptRulesetsOpenWhole(t *testing.T) {
	paths := must(filepath.Glob(keptDir + "/*-draft*"))
	for _, path := range paths {
		draft := must(Read(must(os.ReadFile(path)))).Drafts[0]
		game, _ := games.Find(draft.Game)
		studio := workshop.Open(game.Subject, draft)
		if studio.Rules().Knobs()[1].Value != 5 || draft.Name != typed ||
			workshop.Unplayable(studio.Findings(draft.Rules)) != nil ||
			(studio.Undo() == nil) == strings.Contains(path, "link") {
			t.Errorf("%s opened as %+v", path, draft)
		}
	}
	if len(paths) == 0 {
		t.Error("none is kept")
	}
}

func TestKeptRecordsIncludeThisVersion(t *testing.T) {
	for name, write := range keptNow() {
		path := filepath.Join(keptDir, name)
		if _, err := os.Stat(path); err != nil && *keep {
			must(0, os.WriteFile(path, write(), 0o644))
		} else if err != nil {
			t.Errorf("%v; add it with go test ./internal/share -run Kept -keep", err)
		}
	}
}

// The hashes are in the files, so passing both natively and in wasm shows that the two agree.
func TestKeptRecordsOpenResumeAndVerify(t *testing.T) {
	paths := must(filepath.Glob(keptDir + "/*-rules*"))
	if len(paths) == 0 {
		t.Error("none is kept")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			profile, run := openKept(t, path)
			if profile != nil && (profile.Intel != 420 || len(profile.Unlocks) != 1 ||
				profile.Settings.Keys["hack"] != "KeyP") {
				t.Errorf("the profile is %+v", profile)
			}
			game, _ := games.Find(run.Header.Game)
			replay := replayed(run)
			checkVerified(t, replay)
			if !replay.Record().Bare() {
				checkResumes(t, game, replay.Record(), strings.Contains(path, "-won"))
			}
		})
	}
}

// checkVerified accepts no other verdict: other_rules, too, would be a broken promise.
// Every kept run was played under the built-in rules, so none may be marked as custom.
func checkVerified(t *testing.T, replay *engine.Replay) {
	t.Helper()
	found := replay.Result()
	if found.Verdict != engine.Verified || found.CustomRules || replay.Record().Header.Custom {
		t.Fatalf("%s: %s See How rules grow in docs/architecture.md. Its rules have the digest %s.",
			found.Verdict, found.Message, engine.RulesDigest(replay.Record().Header.Rules))
	}
}

func openKept(t *testing.T, path string) (*store.Profile, engine.Record) {
	data := must(os.ReadFile(path))
	if strings.HasSuffix(path, "-browser.json") {
		var disk store.Memory
		must(0, json.Unmarshal(data, &disk))
		saves := must(store.Open(disk))
		if list := must(saves.Summaries()); len(list) != 1 || list[0].Status.Phase != engine.Playing {
			t.Errorf("its runs are listed as %+v", list)
		}
		return &saves.Profile, must(saves.Load(saves.Profile.Open))
	}
	contents := must(Read(data))
	if contents.Replay != nil {
		return nil, *contents.Replay
	}
	if contents.Profile == nil {
		return nil, contents.Runs[0]
	}
	return &contents.Profile.Profile, contents.Runs[0]
}

func checkResumes(t *testing.T, game games.Listing, run engine.Record, won bool) {
	session := must(engine.Resume(game, run))
	if (session.Status().Outcome == engine.Won) != won {
		t.Fatalf("it resumed at %+v", session.Status())
	}
	if won {
		return
	}
	must(session.Do(engine.Human, engine.Command{Verb: engine.SetMode, Option: string(engine.AgentOnly)}))
	must(session.Do(engine.Human, engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)}))
	playOn(game, session, 10)
	checkVerified(t, replayed(session.Record()))
	if len(run.Notes) != 1 {
		t.Errorf("it has %d notes, want 1", len(run.Notes))
	}
}

func TestChangingAnyCommandFailsVerificationAtThatStep(t *testing.T) {
	run := liveRun()
	for i := range run.Entries {
		for _, other := range []engine.Command{{Verb: "end", Text: "Changed."}, {Verb: "nonsense"},
			run.Entries[i].Command.Saying("Changed.")} {
			changed := run
			changed.Entries = append([]engine.Entry(nil), run.Entries...)
			changed.Entries[i].Command = other
			for what, data := range map[string][]byte{"record": fileOf(nil, changed),
				"trace": Trace(changed, nil, engine.Both), "link": []byte(Fragment(changed))} {
				contents := must(Read(data))
				if contents.Replay == nil {
					contents.Replay = &contents.Runs[0]
				}
				if found := replayed(*contents.Replay).Result(); found.Verdict != engine.Differs || found.Step != i+1 {
					t.Errorf("a %s with %v at step %d: %s", what, other, i+1, found.Message)
				}
			}
		}
	}
}
