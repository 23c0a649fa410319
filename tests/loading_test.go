package tests

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/site"

	"github.com/google/go-cmp/cmp"
)

func TestPingWorksAsTheFirstCall(t *testing.T) {
	onBothKinds(t, func(t *testing.T, _ string, opts browser.Options) {
		b := open(t, opts, "")
		b.awaitListed("ping_scan", true)
		b.call("ping_scan", args{"x": 5, "y": 5})

		b.see("#board")
		if r := b.saved(); r.Seating().Mode != engine.Coop || !r.did(engine.Agent, heist.Ping, 0) {
			t.Errorf("want a run in coop with the agent's ping, got %+v", r.Seating())
		}
	})
}

func TestConstantToolsAwaitTheEngine(t *testing.T) {
	onBothKinds(t, func(t *testing.T, _ string, opts browser.Options) {
		release := make(chan struct{})
		b := launchFor(t, opts, serve(t, withholdWasm(t, release)))
		check(t, b.page.Open(b.home))
		want := []string{"do_steps", "get_rules", "get_situation", "say", "set_play_mode", "wait_for_partner"}
		b.await("(await document.modelContext.getTools()).length >= %d", len(want))
		if diff := cmp.Diff(want, slices.Sorted(slices.Values(b.tools()))); diff != "" {
			t.Errorf("the tools before the engine (-want +got):\n%s", diff)
		}

		b.eval("void (window.early = "+executeTool("get_situation", nil, "{}")+")", nil)
		b.see("#loading")
		close(release)
		var early result
		b.eval("early.then(JSON.parse)", &early)
		if !early.OK || early.Phase != engine.Title {
			t.Errorf("the early call answered %+v", early)
		}
	})
}

func TestSiteIsWithinItsBudget(t *testing.T) {
	t.Parallel()
	const limit = 5_500_000
	size, err := site.GzippedSize(siteDir)
	check(t, err)
	if size >= limit {
		t.Errorf("the site is %d bytes gzipped, want under %d", size, limit)
	}
}

func TestSiteAsksForNothingOutsideItsPath(t *testing.T) {
	t.Parallel()
	b := open(t, onDisk(t, polyfill), floorOne(anySeed, engine.Coop)) // The polyfill is one more file.
	b.play(freeStep(b.saved().view()))

	var fetched []string
	b.eval(`document.fonts.ready.then(() => performance.getEntriesByType("resource").map((entry) => entry.name))`, &fetched)
	if !slices.Contains(fetched, b.home+programOf(t, siteDir)) {
		t.Errorf("the program is not among %v", fetched)
	}
	for _, address := range fetched {
		if !strings.HasPrefix(address, b.home) {
			t.Errorf("the page fetched %s, outside %s", address, b.home)
		}
	}
}
