package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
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
	if reply := s.playUntilItWaits("the fish hook"); !strings.Contains(reply.Text, face.HowTo()) {
		t.Errorf("to no numbers it said %q", reply.Text)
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

func (s swap) hasGiven(verb engine.Verb) bool {
	for entry := range s.History() {
		if entry.Command.Verb == verb {
			return true
		}
	}
	return false
}
