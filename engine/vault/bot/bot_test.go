package bot

import (
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/dev/vaulttest"
)

func begin(t *testing.T, level string, mode engine.Mode) *engine.Session {
	session, err := engine.Start(vault.Game{}, engine.Header{Seed: "1", Level: level, Seating: engine.Seating{Mode: mode, Partner: engine.BuiltIn}})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// playOut gives a seat's commands until it passes or only talks, and returns all that it said.
func playOut(t *testing.T, session *engine.Session, seat engine.Seat) (said string) {
	for range 200 {
		cmd, ok := Play(session.View(seat), engine.Brief{Seat: seat, WithHuman: seat != engine.Both})
		if !ok || cmd.Verb == engine.Say {
			return said
		}
		if _, err := session.Do(engine.BuiltIn, cmd); err != nil {
			t.Fatalf("%v: %v", cmd, err)
		}
		said += cmd.Text + "\n"
	}
	t.Fatal("it never stopped")
	return said
}

func TestAloneItGathersEveryClueAndNeverAnswers(t *testing.T) {
	for _, level := range (vault.Game{}).Info().Levels {
		session := begin(t, level.ID, engine.AgentOnly)
		playOut(t, session, engine.Both)
		if v := session.View(engine.Both).(*vault.View); len(v.Clues) != v.CluesInAll || !v.Ready || v.WrongAnswers > 0 {
			t.Errorf("%s: it stopped at %s", level.ID, v.Status().Standing)
		}
	}
}

func TestBesideAHumanItOnlyReadsOutItsHalf(t *testing.T) {
	for mode, seat := range map[engine.Mode]engine.Seat{engine.Coop: engine.Second, engine.Swap: engine.First} {
		for _, level := range (vault.Game{}).Info().Levels {
			session := begin(t, level.ID, mode)
			if playOut(t, session, seat); session.Revision() != 0 {
				t.Errorf("%s: it moved before the human", level.ID)
			}
			human := func() *vault.View { return session.View(mode.HumanSeats()).(*vault.View) }
			for _, lead := range human().Leads() {
				session.Do(engine.Human, lead)
			}
			heard := playOut(t, session, seat)
			if _, err := vaulttest.Deduce(level.ID, vaulttest.Notebook(human())+heard); human().Split && err != nil || !human().Split && heard != "" {
				t.Errorf("%s in %s: it said %q: %v", level.ID, mode, heard, err)
			}
		}
	}
}

func TestOnlyAPlainRequestHasItReadItsHalfEarly(t *testing.T) {
	view := begin(t, "two-keys", engine.Coop).View(engine.Second)
	for line, want := range map[string]engine.Verb{
		"What do you see?":             vault.Inspect,
		"read it out please":           vault.Inspect,
		"can you read me your half?":   vault.Inspect,
		"don't read anything yet":      engine.Say,
		"wait, my agent is coming":     engine.Say,
		"read your half after I start": engine.Say,
		"hello":                        engine.Say,
		"are you ready":                engine.Say,
	} {
		cmd, ok := Play(view, engine.Brief{Seat: engine.Second, WithHuman: true, Heard: line})
		if !ok || cmd.Verb != want {
			t.Errorf("to %q it gave %v, want %s", line, cmd, want)
		}
	}
}
