package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/heist/dossier"
)

// atAPanel plays until the operative describes a panel, and returns the run and those words.
func atAPanel(t *testing.T) (swap, engine.Command) {
	for seed := range 20 {
		s := beginSwap(t, fmt.Sprint("panel", seed))
		for line := ""; s.onFloorOne(); {
			ask := s.playUntilItWaits(line)
			if strings.Contains(ask.Text, "sticker") {
				return s, ask
			}
			line = s.obliges(ask)
		}
	}
	panic("no seed reaches a panel")
}

func TestTheOperativeDescribesAPanelAndPressesWhatItIsTold(t *testing.T) {
	s, ask := atAPanel(t)
	face := s.view().Dossier.Locks[0].Face
	if !strings.Contains(ask.Text, face.Describe()) || len(ask.Text) > engine.MaxSpeech {
		t.Errorf("it said %q", ask.Text)
	}
	for _, talk := range []string{"the fish hook", "guard-2 is at 14,5, careful", "don't press 1 2 3 4 yet", "1 2"} {
		if reply := s.playUntilItWaits(talk); !strings.Contains(reply.Text, face.HowTo()) {
			t.Errorf("to %q it said %q", talk, reply.Text)
		}
	}
	files := dossier.Reader(s.View(heist.Handler).(*heist.View).Dossier.Files)
	for line := fmt.Sprint("Press ", files.Moves(face)[0], ", please."); s.onFloorOne(); {
		line = s.obliges(s.playUntilItWaits(line))
	}
	if !s.hasGiven(heist.Crawl) || s.view().Mistakes != nil {
		t.Errorf("it did not take the hatch, and made the mistakes %v", s.view().Mistakes)
	}
}

func TestAnOperativeWhoIsToldToGoOnLeavesTheHatch(t *testing.T) {
	s, _ := atAPanel(t)
	asked := 0
	for line := "go on"; s.onFloorOne(); {
		ask := s.playUntilItWaits(line)
		asked += strings.Count(ask.Text, "sticker")
		line = s.obliges(ask)
	}
	if asked > 1 || s.hasGiven(heist.WorkPanel) {
		t.Errorf("it came back to the panel %d times", asked)
	}
}

func TestAnOperativeWhoIsSentToASafeOrALockerWorksIt(t *testing.T) {
	worked := map[heist.ThingKind]int{}
	for seed := range 40 {
		s := beginSwap(t, fmt.Sprint("job", seed))
		for _, x := range []int{4, 13, 21} {
			s.give(engine.Human, engine.At(heist.Ping, grid.Pt(x, s.view().Operative.Y)))
		}
		for _, thing := range append(s.view().Pending(heist.Safe), s.view().Pending(heist.Locker)...) {
			if !s.onFloorOne() {
				break
			}
			s.give(engine.Human, engine.Command{Verb: engine.Ask, Then: new(engine.At(heist.Move, thing.At))})
			said := s.playUntilItWaits("")
			if strings.Contains(said.Text, bot.Arrived) {
				s.give(engine.BuiltIn, said)
				said = s.playUntilItWaits("")
			}
			if s.view().Thing(thing.ID).Done || strings.Contains(said.Text, "safe's panel") {
				worked[thing.Kind]++
			}
			break
		}
	}
	if worked[heist.Safe] == 0 || worked[heist.Locker] == 0 {
		t.Errorf("it worked %v", worked)
	}
}

func (s swap) hasGiven(verb engine.Verb) bool {
	for entry := range s.History() {
		if entry.Command.Verb == verb {
			return true
		}
	}
	return false
}
