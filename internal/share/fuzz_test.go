package share

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/heist"
)

// shortRun keeps the fuzzer's inputs small enough to mutate quickly.
func shortRun() engine.Record {
	game, _ := games.Find(heist.ID)
	session := begin(game, "fuzz", watching)
	playOn(game, session, 2)
	session.NoteRefusal("x", &engine.Refusal{Code: engine.NoEffect})
	return session.Record()
}

// FuzzRead holds that a file is refused with a reason, or gives runs that replay to a verdict and export and
// import unchanged.
func FuzzRead(f *testing.F) {
	f.Add(fileOf(richProfile(), shortRun()))
	f.Add(Trace(shortRun(), nil, engine.Both))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		contents, err := Read(data)
		if err != nil && (err.Error() == "" || len(err.Error()) > 20_000) {
			t.Fatalf("the reason has %d bytes", len(err.Error()))
		}
		if contents.Replay != nil {
			checkReplays(t, *contents.Replay)
		}
		for _, run := range contents.Runs {
			checkReplays(t, run)
			checkHolds(t, "exported again", fileOf(nil, run), run)
		}
	})
}

func checkReplays(t *testing.T, run engine.Record) {
	replay := replayed(run)
	if replay.Result().Verdict == engine.Pending || replay.Reach() > len(run.Entries) {
		t.Fatalf("the replay ended at %+v", replay.Result())
	}
	if replay.Result().Verdict == engine.Verified {
		checkHolds(t, "as a link", []byte(Fragment(replay.Record())), replay.Record())
	}
}

// snapshotValue matches each text and number in JSON, keys too.
var snapshotValue = regexp.MustCompile(`"[^"]*"|-?\d+`)

// FuzzSnapshot holds that a state of any game is refused, or can be played on. It changes whole
// values, to a number or to another of the state's own, since few changes of bytes are still JSON.
func FuzzSnapshot(f *testing.F) {
	var runs []engine.Record
	for i, game := range games.All() {
		session := begin(game, "fuzz", watching)
		playOn(game, session, 4)
		runs = append(runs, session.Record())
		f.Add(uint8(i), uint16(7), uint16(9), uint16(40), int16(-1))
	}
	f.Fuzz(func(t *testing.T, which uint8, swapped, source, counted uint16, number int16) {
		game, run := games.All()[int(which)%len(runs)], runs[int(which)%len(runs)]
		values, n := snapshotValue.FindAll(run.Snapshot.State, -1), -1
		run.Snapshot.State = snapshotValue.ReplaceAllFunc(run.Snapshot.State, func(value []byte) []byte {
			n++
			switch {
			case n == int(swapped)%len(values):
				return values[int(source)%len(values)]
			case n == int(counted)%len(values) && value[0] != '"':
				return []byte(strconv.Itoa(int(number)))
			}
			return value
		})
		session, err := engine.Resume(game, run)
		for moves := 0; err == nil && moves < 20 && session.Status().Phase != engine.Over; moves++ {
			cmd, _ := game.Player(session.View(engine.Both), engine.Brief{Seat: engine.Both})
			_, err = session.Do(engine.BuiltIn, cmd)
		}
		if err != nil && err.Error() == "" {
			t.Fatal("it was refused with no reason")
		}
	})
}

// FuzzReadLink mutates a link as text and, since few of those pass the checksum, what is packed in one.
func FuzzReadLink(f *testing.F) {
	f.Add(home + Fragment(shortRun()))
	f.Add(string(must(inflate(strings.TrimPrefix(Fragment(shortRun()), replayPrefix)))))
	f.Fuzz(func(t *testing.T, text string) {
		for _, link := range []string{text, linkTo([]byte(text))} {
			if run, err := ReadLink(link); err == nil {
				checkReplays(t, run)
			}
		}
	})
}

func FuzzQuery(f *testing.F) {
	f.Add("caf\xe9", "")
	f.Add("moon", home+"?game=Heist&seed=a%20b&mode=agent).")
	f.Fuzz(func(t *testing.T, seed, address string) {
		Query(address)
		seed = TidySeed(seed)
		if !utf8.ValidString(seed) || Query(home+SeedQuery(engine.Header{Seed: seed})).Get("seed") != seed {
			t.Fatalf("the seed %q did not come back", seed)
		}
	})
}
