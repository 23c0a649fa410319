package tests

import (
	"fmt"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/dossier"
)

func (r run) handlerView() *heist.View { return r.View(heist.Handler).(*heist.View) }

func (b *tab) choose(selector, value string) {
	b.t.Helper()
	b.see(selector)
	b.eval(fmt.Sprintf("document.querySelector(%q).value = %q", selector, value), nil)
}

func TestPersonReadsTheFilesAndTalksAGuardIntoABreak(t *testing.T) {
	t.Parallel()
	for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
		t.Run(string(mode), func(t *testing.T) {
			t.Parallel()
			b := open(t, native, floorOne(anySeed, mode))
			b.keys("j")
			b.press("#file-rota summary")
			b.photograph(screen{name: "files-" + string(mode)}, wholeScreen, 1)
			if b.saved().handlerView().UnscannedOffice() != nil {
				b.press("#ping-office")
			}
			b.see("#file-tickets")

			v := b.saved().handlerView()
			files, guard := dossier.Reader(v.Dossier.Files), v.Dossier.Guards[0]
			chief := files.Chiefs(guard)[0]
			b.press("#open-call")
			b.choose("#call-guard", guard.ID)
			b.choose("#call-as", chief)
			b.choose("#call-errand", string(dossier.StandDown))
			b.press("#ring")
			b.seeText("#call-refusal", guard.Name+" is not hunting")
			if mode == engine.Coop {
				b.inspectDesk("call")
			}
			b.choose("#call-errand", string(dossier.Break))
			b.press("#ring")

			b.see("#question")
			asked := b.saved().handlerView().Dossier.Asked
			b.seeText("#question", asked.Words)
			b.photograph(screen{name: "question-" + string(mode)}, windowSize{640, 900}, 1)
			b.fill("#call-answer", files.Answers(chief, asked.Topic, "")[0]+"\n")
			b.seeText("#call-outcome", guard.Name+" believes it")
			b.photograph(screen{name: "believed-" + string(mode)}, wholeScreen, 1)
			b.press("#call-done")
			b.seeNo("#desk")
		})
	}
}

func TestOnceClosedTheFilesAreWithdrawnWhenAnAgentIsTheHandler(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Coop))
	b.keys("j")
	b.see("#files")
	b.seatAgent()
	b.press("#close-files")
	b.seeNo("#files")
	b.keys("y", "j")
	b.seeText("#hint", "Your agent has the files")
	if b.has("#desk, #open-files") {
		t.Error("the files or the phone are on offer")
	}
}
