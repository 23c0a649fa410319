package tests

import (
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/tandem"
	"earpiece/engine/turf"
	"earpiece/engine/vault"
	"earpiece/internal/table"
)

// withoutWebGL2 makes a browser like one that has only WebGL 1.
const withoutWebGL2 = `{
	const getContext = HTMLCanvasElement.prototype.getContext;
	HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
		return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
	};
	delete window.WebGL2RenderingContext;
}`

func TestWithoutWebGL2EveryGameIsPlayedInText(t *testing.T) {
	t.Parallel()
	opts := native
	opts.InitScript = withoutWebGL2
	b := launch(t, opts)
	seed, key := seedWithAFreeStep(t)
	games := map[string]struct {
		query, keys string
		verb        engine.Verb
	}{
		heist.ID:  {floorOne(seed, engine.Solo), key, heist.Move},
		tandem.ID: {tandemLevel("1", engine.Solo), "d", tandem.MoveVerb(tandem.Runner)},
		vault.ID:  {inVault("night-office", engine.Solo), "ArrowRight Enter", vault.Inspect},
		turf.ID:   {inTurf("small", engine.Solo), "Enter Enter Enter Enter", turf.Reinforce},
	}
	for _, id := range table.GameIDs() {
		game, listed := games[id]
		if !listed {
			t.Fatalf("%s has no case", id)
		}
		b.visit(game.query)
		b.seeText("#notice", "no WebGL 2")
		b.see("#situation")
		b.checkTextFollows(func() {
			b.keys(strings.Fields(game.keys)...)
			b.awaitCommand(engine.Human, game.verb, 0)
		})
		b.checkToolsMove(id)
	}
}

// checkTextFollows waits for the text view to tell of a move.
func (b *tab) checkTextFollows(move func()) {
	b.t.Helper()
	b.eval("window.told = situation.textContent", nil)
	move()
	b.await("situation.textContent !== told")
}

// checkToolsMove has the agent make the moves that it is advised to.
func (b *tab) checkToolsMove(game string) {
	b.t.Helper()
	b.visit("?mode=agent&seed=other&game=" + game)
	b.follow(2)
	if !hasEntryBy(b.saved().Record(), engine.Agent) {
		b.t.Errorf("no tool moved in %s", game)
	}
}

func seedWithAFreeStep(t *testing.T) (seed, key string) {
	seed = findSeed(t, table.Setup{Mode: engine.Solo}, func(r *rehearsal) bool {
		move := freeStep(r.view())
		key = wayKeys[move.Tiles[0].Sub(r.view().Operative)]
		r.play(move)
		return true
	})
	return seed, key
}
