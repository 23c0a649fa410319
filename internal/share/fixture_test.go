package share

import (
	"strconv"
	"sync"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/heist"
	"earpiece/engine/vault"
	"earpiece/internal/dev/vaulttest"
	"earpiece/internal/store"
)

// typed has what an encoding or an escape could spoil.
const typed = "<b>Café</b> \"&\" `🎧` \\ #replay=x"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func begin(game games.Listing, seed string, seating engine.Seating) *engine.Session {
	session := must(engine.Start(game, engine.Header{RunID: "run-" + seed, Seed: seed, Difficulty: engine.Normal,
		Direct: true, Seating: seating,
		Level: must(game.Level("")), Contract: engine.Contract{Personality: engine.Dry, Talk: engine.Chatty}}))
	session.Stamp(1_798_156_800_000)
	return session
}

// playOn has the built-in player give up to so many commands, in both seats.
func playOn(game games.Listing, session *engine.Session, commands int) {
	for ; commands > 0 && session.Status().Phase != engine.Over; commands-- {
		cmd, _ := game.Player(session.View(engine.Both), engine.Brief{Seat: engine.Both})
		must(session.Do(engine.BuiltIn, cmd))
	}
}

var watching = engine.Seating{Mode: engine.AgentOnly, Partner: engine.BuiltIn}

func wonRun(game games.Listing) engine.Record {
	if game.Info().ID == vault.ID { // whose built-in player never answers
		game.Player = vaulttest.Play
	}
	for seed := 1; seed <= 100; seed++ {
		session := begin(game, strconv.Itoa(seed), watching)
		playOn(game, session, engine.MaxCommands)
		if session.Status().Outcome == engine.Won {
			return session.Record()
		}
	}
	panic(game.Info().ID + "'s built-in player wins none of 100 seeds: give wonRun a player that can")
}

// liveRun is a short run of Heist with one of everything: each actor, talk, a refusal, a rewind, an order and
// an open request.
var liveRun = sync.OnceValue(func() engine.Record {
	game, _ := games.Find(heist.ID)
	session := begin(game, "live", watching)
	playOn(game, session, 12)
	must(session.Do(engine.Human, engine.Command{Verb: engine.SetMode, Option: string(engine.Coop)}))
	must(session.Do(engine.Human, engine.Command{Verb: engine.Say, Text: typed}))
	must(session.Do(engine.Human, engine.Command{Verb: heist.Rewind}))
	session.NoteRefusal("loop_camera", &engine.Refusal{Code: engine.UnknownTarget,
		Message: "No known camera has that id."})
	ping := engine.At(heist.Ping, session.View(engine.Both).(*heist.View).Operative)
	must(session.Do(engine.Agent, engine.Command{Verb: heist.Arm, Option: string(heist.OnSignal), Then: &ping}))
	must(session.Do(engine.Human, engine.Command{Verb: engine.Ask, Then: &ping}))
	return session.Record()
})

func richProfile() *store.Backup {
	profile := must(store.ReadBackup([]byte(`{"intel":420,"unlocks":["sonar"],"finished":3,"won":1,
		"difficulty":"hard","settings":{"volume":30,"keys":{"hack":"KeyP"}}}`)))
	saves := must(store.Open(store.Memory{}))
	saves.Merge(profile, nil, games.Main().Info().Wares)
	saves.Own(liveRun().Header.RunID)
	return saves.Backup()
}

func fileOf(profile *store.Backup, runs ...engine.Record) []byte {
	files, _ := Export{Profile: profile, Runs: runs}.Files()
	return files[0]
}

func replayed(run engine.Record) *engine.Replay {
	game, _ := games.Find(run.Header.Game)
	replay := engine.NewReplay(game, run)
	for replay.Advance() {
	}
	return replay
}

// checkHolds reads a file or link, and compares the first run in it, replayed if need be.
func checkHolds(t *testing.T, what string, data []byte, want engine.Record) {
	t.Helper()
	contents, err := Read(data)
	if err != nil {
		t.Errorf("%s: %v", what, err)
		return
	}
	if contents.Replay != nil {
		contents.Runs = append(contents.Runs, replayed(*contents.Replay).Record())
	}
	if engine.Digest(contents.Runs[0]) != engine.Digest(want) {
		t.Errorf("%s: it was read as another run: %+v", what, replayed(contents.Runs[0]).Result())
	}
}
