package tests

import (
	"archive/zip"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"earpiece/engine"
	"earpiece/internal/dev/site"
)

var tokens = []string{"Zmlyc3Q+/w==", "c2Vjb25k"}

// TestNextBuild packs an edited clone as an owner would, once for all the tests that need a second build.
func TestNextBuild(t *testing.T) {
	t.Parallel()
	c, next := cloneProject(t), t.TempDir()
	c.edit(t)
	execute(t, string(c), "go", "run", "-trimpath", "./scripts/build", "-zip", "site.zip", "-origin-trial", tokens[0], "-origin-trial", tokens[1])
	archive, err := zip.OpenReader(filepath.Join(string(c), "site.zip"))
	check(t, err)
	defer archive.Close()
	check(t, os.CopyFS(next, archive))

	for name, test := range map[string]func(*testing.T, string){
		"plays from the zip on a plain server":    playsOnAPlainServer,
		"replaces a kept build and loses nothing": replacesAKeptBuild,
		"leaves the kept build until it is whole": leavesTheKeptBuild,
		"replaces a cached page with no worker":   replacesACachedPage,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, next)
		})
	}
}

func playsOnAPlainServer(t *testing.T, next string) {
	files := http.FileServer(http.Dir(next))
	mistyped := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/octet-stream")
		files.ServeHTTP(w, r)
	})
	b, _ := launchAt(t, polyfill, withProgram(mistyped, files))
	b.visit(floorOne(anySeed, engine.Coop))
	b.call("ping_scan", at(b.stepAndEndTurn()))
	b.checkEdited(true)
	for _, token := range tokens {
		if !b.has(`meta[http-equiv="origin-trial"][content="` + token + `"]`) {
			t.Errorf("the page lacks the token %s", token)
		}
	}
}

func replacesAKeptBuild(t *testing.T, next string) {
	b, host := launchAt(t, native, likePages(siteDir))
	b.visit(floorOne(anySeed, engine.Coop))
	b.awaitKept(siteDir)
	b.reload() // Now the worker controls the page.

	host.become(likePages(next))
	b.eval(`new Promise(async (replaced) => {
		navigator.serviceWorker.oncontrollerchange = () => replaced();
		await (await navigator.serviceWorker.ready).update();
	})`, nil)
	before := b.step()
	b.checkEdited(false)

	b.arrive(floorOne(anySeed, engine.Coop)) // The browser's cache still holds the old page for this address.
	b.checkEdited(true)
	b.checkRunIs(before)

	b.awaitKept(next)
	host.become(unreachable)
	b.reload()
	b.checkEdited(true)
	b.checkRunIs(before)
	if sent := host.programsSent.Load(); sent != 2 {
		t.Errorf("two builds took %d downloads", sent)
	}
}

func leavesTheKeptBuild(t *testing.T, next string) {
	b, host := launchAt(t, native, site.Handler(siteDir), failedLoad)
	b.visit(floorOne(anySeed, engine.Coop))
	before := b.step()
	b.awaitKept(siteDir)

	host.become(withProgram(cutShort(programBytes(t, next)), site.Handler(next)))
	check(t, b.page.Reload())
	b.see("#failure")
	host.become(unreachable)
	b.retry()
	b.checkEdited(false)
	b.checkRunIs(before)
}

func replacesACachedPage(t *testing.T, next string) {
	opts := native
	opts.InitScript = withoutWorker
	b, host := launchAt(t, opts, likePages(siteDir), failedLoad)
	address := floorOne(anySeed, engine.Coop) + "#fragment"
	b.visit(address)
	before := b.step()

	host.become(likePages(next))
	b.arrive(address)
	b.checkEdited(true)
	b.checkRunIs(before)
	b.await(`performance.getEntriesByType("navigation")[0].type === "reload" && location.hash === "#fragment"`)
}
