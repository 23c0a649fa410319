package tests

import (
	"fmt"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/dev/browser"
	"earpiece/internal/table"
)

// openFacingNorth starts a solo run in which the operative can step north, and returns that tile.
func openFacingNorth(t *testing.T, opts browser.Options) (b *tab, north grid.Point) {
	t.Helper()
	seed := findSeed(t, table.Setup{Mode: engine.Solo}, func(r *rehearsal) bool {
		north = r.view().Operative.Add(grid.North)
		plain := r.view().Map.At(north) == heist.Ground && r.view().ThingAt(north) == nil
		r.play(engine.At(heist.Move, north))
		return plain
	})
	return open(t, opts, floorOne(seed, engine.Solo)), north
}

// awaitOnlyMove waits for a move, and checks that it is all that the human has done.
func (b *tab) awaitOnlyMove(to grid.Point) {
	b.t.Helper()
	r := b.awaitCommand(engine.Human, heist.Move, 0)
	if now, given := r.view().Operative, r.humanVerbs(); now != to || len(given) != 1 {
		b.t.Errorf("the operative is at %v after %v, want one move to %v", now, given, to)
	}
}

func (b *tab) checkNothingPlayed() {
	b.t.Helper()
	if given := b.saved().humanVerbs(); len(given) > 0 {
		b.t.Fatalf("the human has played %v, want nothing", given)
	}
}

func (r run) humanVerbs() (verbs []engine.Verb) {
	for _, entry := range r.Since(0, engine.Both) {
		if entry.By == engine.Human {
			verbs = append(verbs, entry.Command.Verb)
		}
	}
	return verbs
}

func TestFirstTapPreviewsAndSecondGoes(t *testing.T) {
	t.Parallel()
	b, north := openFacingNorth(t, native)
	b.pointAt(north, b.page.Tap)
	b.seeText("#tip", "1 step")
	b.checkNothingPlayed()

	b.pointAt(north, b.page.Tap)
	b.awaitOnlyMove(north)
}

func TestReboundKeyWorksAndSurvivesAReload(t *testing.T) {
	t.Parallel()
	b, north := openFacingNorth(t, native)
	presses("#menu-button", "#open-settings", "#bind-"+string(heist.EndTurn))(b)
	b.see("#bindings [aria-pressed=true]")
	b.keys("p")
	b.seeText("#rebound", "Set to P.")
	b.press("#close")
	b.seeNo("#settings")

	b.keys("Space", "w") // The old key does nothing.
	b.awaitOnlyMove(north)
	b.keys("p")
	ended := b.awaitCommand(engine.Human, heist.EndTurn, 0).Revision()

	b.reload()
	b.seeText("#end-turn kbd", "P")
	b.keys("p")
	b.awaitCommand(engine.Human, heist.EndTurn, ended)
}

func TestAZERTYKeyboardMovesByPlace(t *testing.T) {
	t.Parallel()
	opts := native
	opts.InitScript = "delete Navigator.prototype.keyboard" // or Chromium would go on to report a US layout
	b, north := openFacingNorth(t, opts)
	check(t, b.page.ForeignKey("KeyW", 'z'))
	b.awaitOnlyMove(north)

	presses("#menu-button", "#open-settings")(b)
	b.seeText("#bind-north kbd", "Z")
}

func TestKeysWorkAfterAButtonIsClicked(t *testing.T) {
	t.Parallel()
	b, north := openFacingNorth(t, native)
	presses("#menu-button", "#close")(b)
	b.seeNo("#menu")
	b.keys("w")
	b.awaitOnlyMove(north)

	b.press("#sprint")
	b.see("#sprint[aria-pressed=true]")
	b.keys("Space") // A button that kept the focus would take this for a press.
	b.awaitCommand(engine.Human, heist.EndTurn, 0)
}

func TestBrowserKeepsItsOwnKeys(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Solo))
	// This hears each key after the game has, and then holds back the reloads itself.
	b.eval(`window.heard = [];
	addEventListener("keydown", (event) => {
		if (event.key !== "Control") heard.push(event.code + (event.defaultPrevented ? " cancelled" : ""));
		if (event.code !== "Tab") event.preventDefault();
	})`, nil)
	b.keys("F5")
	check(t, b.page.ControlKey("r"))
	b.keys("k", "Tab")

	var heard []string
	b.eval("heard", &heard)
	if want := []string{"F5", "KeyR", "KeyK cancelled", "Tab"}; !slices.Equal(heard, want) {
		t.Errorf("the keys were %q, want %q", heard, want)
	}
	b.see("#menu-button:focus")
	b.keys("Tab")
	b.see("#job summary:focus")
	b.keys("Tab")
	b.see("#log:focus")
}

func TestKeyboardCursorExaminesATile(t *testing.T) {
	t.Parallel()
	b, north := openFacingNorth(t, native)
	b.keys("l", "w")
	b.seeText("#tip", "1 step")
	b.seeText("#announcer", "Cursor 1 north: floor")
	b.checkNothingPlayed()

	b.keys("Enter")
	b.awaitOnlyMove(north)
}

func TestEventsReachTheLiveRegions(t *testing.T) {
	t.Parallel()
	b, north := openFacingNorth(t, native)
	v := b.play(engine.At(heist.Move, north)).view()
	b.seeText("[aria-live=polite]", "Operative at "+v.Where(north))
	v = b.play(engine.Command{Verb: heist.EndTurn}).view()
	b.seeText("[aria-live=polite]", fmt.Sprintf("turn %d.", v.Turn))

	b.keys("b")
	b.seeText("[role=log]", "Rewound")
}

func TestOneKeyOpensAndClosesTheTextView(t *testing.T) {
	t.Parallel()
	b, north := openFacingNorth(t, native)
	b.keys("i")
	b.see("#situation:focus")
	b.seeText("#situation", "north: floor")

	v := b.play(engine.At(heist.Move, north)).view()
	b.seeText("#situation", "Operative at "+v.Where(north))
	b.keys("i")
	b.seeNo("#situation")
}
