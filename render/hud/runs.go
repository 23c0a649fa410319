//go:build js

package hud

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/internal/table"
)

// runsPerPage is how many more runs are shown at a time.
const runsPerPage = 20

// A runsState is the Runs sheet's own state.
type runsState struct {
	// runs is read from the disk again only after a change, which asOf stands for.
	runs []table.Listed
	asOf <-chan struct{}

	state string
	more  int
	// deleting is the run whose deletion waits for a second click.
	deleting string
}

const anyState = "all"

func (p *Page) runs(t *table.Table) []*Node {
	s := &p.runsState
	if s.asOf != t.Changed() {
		var err error
		s.runs, err = t.Library.List()
		s.asOf = t.Changed()
		t.Report(err)
	}
	filter := func(_ *table.Table, state string) { s.state, s.more = state, 0 }
	return []*Node{
		Choices("state", "Show", cmp.Or(s.state, anyState), filter,
			Option(anyState, "All"), Option(table.Live, "Live"),
			Option(string(engine.Won), "Won"), Option(string(engine.Lost), "Lost"),
			Option(string(engine.Draw), "Drawn")),
		El("div#run-list", p.runList()),
		El("div.row",
			ImportButton("Import a file"), Button("#export-all", "Export everything", "", exportAll)),
		El("form#open-link.row", Flag("data-clear", true), Handler(p.openLink),
			El("input#link", Attr{"name", "link"}, Attr{"placeholder", "Paste a seed, replay or ruleset link"},
				Label("A seed, replay or ruleset link"), Attr{"autocomplete", "off"}),
			El("button#follow-link", "Open")),
		El("p.dim.small", "Runs are kept in this browser only. A file can also be dropped anywhere on the page. "+
			"Importing never replaces what is here."),
	}
}

func (p *Page) openLink(t *table.Table, values map[string]string) {
	p.closeOnSuccess(t, t.OpenLink(values["link"]))
}

// closeOnSuccess closes the sheet on success. After a failure the list may have learned of a fault.
func (p *Page) closeOnSuccess(t *table.Table, err error) {
	t.Report(err)
	if err == nil {
		p.sheet = noSheet
	}
	p.runsState.asOf = nil
}

// runList has a heading for each game, and a last one for runs that cannot be read.
func (p *Page) runList() (nodes []*Node) {
	s := &p.runsState
	hidden := func(run table.Listed) bool { return cmp.Or(s.state, anyState) != anyState && run.State() != s.state }
	runs := slices.DeleteFunc(slices.Clone(s.runs), hidden)
	if len(runs) == 0 {
		return []*Node{El("p#no-runs.dim", "No runs here yet.")}
	}
	group := func(title string, belongs func(table.Listed) bool) {
		members := slices.DeleteFunc(slices.Clone(runs), func(run table.Listed) bool { return !belongs(run) })
		nodes = append(nodes, If(len(members) > 0, El("h3", Key(title), title, El("span.dim", " · ", len(members)))))
		for _, run := range members[:min(len(members), runsPerPage+s.more)] {
			nodes = append(nodes, p.runRow(run))
		}
		more := Button(".link.more", "Show more", "", Key(title), func(*table.Table) { s.more += runsPerPage })
		nodes = append(nodes, If(len(members) > runsPerPage+s.more, more))
	}
	known := func(run table.Listed) bool { return run.Fault == "" && slices.Contains(table.GameIDs(), run.Game) }
	for _, game := range games.All() {
		info := game.Info()
		group(info.Title, func(run table.Listed) bool { return known(run) && run.Game == info.ID })
	}
	group("Cannot be opened", func(run table.Listed) bool { return !known(run) })
	return nodes
}

func (p *Page) runRow(run table.Listed) *Node {
	about := El("div", El("p", El("strong", run.RunID), " is kept as it is."), El("p.dim.small", run.Fault))
	if run.Fault == "" {
		name := "Seed " + run.Seed
		if run.Level != "" {
			name = levelTitle(run.Game, run.Level)
		}
		if run.Custom {
			name += ", changed rules"
		}
		state := El("span.state", Attr{"data-state", run.State()}, run.State())
		played := time.UnixMilli(run.Played).Format("2 Jan 2006, 15:04")
		about = El("div", El("p", state, El("strong", name), " · ", run.Status.Standing),
			El("p.dim.small",
				fmt.Sprintf("Score %d · %s · %s · %s", run.Status.Score, run.Difficulty, run.Mode, played)))
	}
	return El("div.run", Key(run.RunID), Attr{"data-run", run.RunID}, about, El("div.row", p.runButtons(run)))
}

func levelTitle(gameID, level string) string {
	if game, known := games.Find(gameID); known {
		return game.Info().LevelTitle(level)
	}
	return gameID
}

func (p *Page) runButtons(run table.Listed) []*Node {
	id, s := run.RunID, &p.runsState
	if s.deleting == id {
		return []*Node{
			Button(".confirm-delete.primary.fatal", "Delete for good", "", Key("yes"), func(t *table.Table) {
				t.Report(t.Delete(id))
				s.asOf = nil
			}),
			Button(".spare", "Keep", "", Key("no"), Autofocus, func(*table.Table) { s.deleting = "" }),
		}
	}
	resume := func(t *table.Table) { p.closeOnSuccess(t, t.Resume(id)) }
	watch := func(t *table.Table) { p.closeOnSuccess(t, t.WatchRun(id)) }
	return []*Node{
		If(run.State() == table.Live, Button(".resume.primary", "Resume", "", Key("resume"), resume)),
		If(run.Fault == "", Button(".watch", "Replay", "", Key("watch"), watch)),
		Button(".export", "Export", "", Key("export"), func(t *table.Table) { p.exportRun(t, run) }),
		Button(".delete.link", "Delete", "", Key("delete"), func(*table.Table) { s.deleting = id }),
	}
}

func (p *Page) exportRun(t *table.Table, run table.Listed) {
	file, err := t.Library.ExportRun(run.RunID)
	p.runsState.asOf = nil // reading it may have found a fault
	if err != nil {
		t.Report(err)
		return
	}
	SaveFile(t, fileName(cmp.Or(run.Game, "unreadable"), run.RunID)+".json", file)
}
