package tests

import (
	"testing"

	"earpiece/engine"
	"earpiece/internal/dev/browser"
)

// watchPolicy notes each breach of the policy.
const watchPolicy = `window.breaches = [];
addEventListener("securitypolicyviolation", (event) => breaches.push(event.effectiveDirective));`

func TestPlayWithSoundStaysWithinThePolicy(t *testing.T) {
	onBothKinds(t, func(t *testing.T, _ string, opts browser.Options) {
		opts.InitScript = watchPolicy + watchSounds
		b := open(t, onDisk(t, opts), floorOne(anySeed, engine.Coop))
		b.call("ping_scan", at(b.stepAndEndTurn()))
		b.await("sounds.length > 0")

		var breaches []string
		if b.eval("breaches", &breaches); len(breaches) > 0 {
			t.Errorf("the game breached %v", breaches)
		}
	})
}

func TestPolicyStopsMarkupThatIsNotThePages(t *testing.T) {
	t.Parallel()
	opts := native
	opts.InitScript = watchPolicy
	b, _ := launchAt(t, opts, likePages(siteDir), "Content Security Policy")
	b.visit("")
	b.eval(`document.body.append(document.createRange().createContextualFragment(
		"<script>window.ran = true</script><style>p {}</style><img src='data:,'>"))`, nil)
	b.await(`["script-src-elem", "style-src-elem", "img-src"].every((name) => breaches.includes(name)) && !window.ran`)
}

func TestBrowserCanInstallTheSite(t *testing.T) {
	t.Parallel()
	b := open(t, onDisk(t, native), "")
	app, err := b.page.App()
	check(t, err)
	if app.Start != b.home || len(app.Problems) > 0 {
		t.Errorf("got %+v, want an app that starts at %s", app, b.home)
	}
}
