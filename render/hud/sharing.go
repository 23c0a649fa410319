//go:build js

package hud

import (
	"earpiece/engine"
	"earpiece/internal/report"
	"earpiece/internal/share"
	"earpiece/internal/table"
)

// A replayLink is kept, since making one packs the whole run.
type replayLink struct {
	run      *engine.Session
	fragment string
}

func (p *Page) sharing(t *table.Table) []*Node {
	run, found := t.Viewer.Run(), t.Viewer.Replay.Result()
	saveReport := func(ending string, write func(report.Report) string) []any {
		return []any{Disabled(found.Verdict == engine.Pending || run.Sealed()), func(t *table.Table) {
			name := fileName(run.Info().ID, run.Header().RunID) + ending
			SaveFile(t, name, []byte(write(report.New(run, found, engine.Human))))
		}}
	}
	keep := "Add to my runs"
	if t.CheckWritable() != nil {
		keep = "Take over from the other tab, and add to my runs"
	}
	return []*Node{
		p.replayLink(run, found),
		p.seedLink(run.Header()),
		El("div.field", Caption("Files, each of which the game imports"), El("div.row",
			Button("#save-record", "Record", "", func(t *table.Table) { saveRecord(t, run) }),
			Button("#save-report", "Report (Markdown)", "", saveReport(".md", report.Report.MarkdownFile)...),
			Button("#save-trace", "Trace (JSON Lines)", "", saveReport(".jsonl", report.Report.Trace)...))),
		El("p.dim.small", "The link and the files hold all that was said on the radio."),
		If(!t.Viewer.Kept, Button("#keep", keep, "", func(t *table.Table) { t.Report(t.KeepReplay()) })),
		If(t.Viewer.Kept, El("p#kept.dim.small", Role("status"), "This run is in your list of runs.")),
	}
}

func (p *Page) replayLink(run *engine.Session, found engine.Verification) *Node {
	if p.link.run != run {
		p.link = replayLink{run, share.Fragment(run.Record())}
	}
	link := p.Copyable("replay-link", PageAddress()+p.link.fragment)
	switch {
	case run.Sealed():
		link = El("p#no-link", "A match is shared once it is over, since its record holds the seed of its dice. "+
			"Until then the record is only a backup.")
	case found.Verdict == engine.Differs || found.Verdict == engine.OtherRules:
		link = El("p#no-link", "A link holds only commands, and these do not replay here. Send the record as a file.")
	case len(p.link.fragment) > share.MaxLink:
		link = El("p#no-link", "This run is too long for a link. Send the record as a file.")
	}
	return El("div.field", Caption("A link to this replay"), link)
}

// seedLink opens the rules instead where they are changed, since a seed's link would deal the run without them.
func (p *Page) seedLink(header engine.Header) *Node {
	if header.Custom {
		open := func(t *table.Table) { p.closeOnSuccess(t, t.OpenRulesOf(header)) }
		return Button("#open-rules", "Open its rules in the Workshop", "", open)
	}
	link := PageAddress() + share.SeedQuery(header)
	return El("div.field", Caption("A link to this seed"), p.Copyable("seed-link", link))
}

func fileName(game, runID string) string { return "earpiece-" + game + "-" + runID }

func saveRecord(t *table.Table, run *engine.Session) {
	file, err := table.RecordFile(run.Record())
	if err != nil {
		t.Report(err)
		return
	}
	SaveFile(t, fileName(run.Info().ID, run.Header().RunID)+".json", file)
}
