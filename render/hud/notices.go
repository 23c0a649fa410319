//go:build js

package hud

import "earpiece/internal/table"

func (p *Page) notices(t *table.Table) *Node {
	list := El("div#notices", Role("status"))
	list.add(p.consentNotice(t))
	list.add(If(t.Notice != "", El("div#notice.notice", El("p", t.Notice), Button("", "Dismiss", "", func(t *table.Table) { t.Notice = "" }))))
	return list
}

// unsaved cannot be dismissed, so unlike the other notices it lies over neither the board nor a sheet.
func (p *Page) unsaved(t *table.Table) *Node {
	return If(t.Unsaved != "", El("div#unsaved.notice", Role("alert"), Flag("inert", p.Covered()),
		El("div", El("p", El("strong", "Not saving. "), "You can play on, but a reload will lose it."), El("p.dim.small", t.Unsaved)),
		Button("#export-unsaved", "Export", "", exportAll)))
}

func otherTab(t *table.Table) *Node {
	return asSheet(Screen("other-tab", "Open in another tab", El("p", t.CheckWritable().Error()),
		El("p.dim", "Taking over stops that tab, and goes on here from its last move."),
		Button("#play-here.primary.large", "Take over", "", (*table.Table).TakeOver)))
}
