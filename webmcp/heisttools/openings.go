package heisttools

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

// withOpenings adds to some advice the reading that would pay. Each is offered only until it has been
// done, so following them never loops. What to make of it is left to the agent.
func withOpenings(c *webmcp.Call, steps []webmcp.Step) []webmcp.Step {
	v, seats := viewOf(c), c.Seats()
	if v.Phase != engine.Playing || v.AwaitingRewind {
		return steps
	}
	panel := panelInReach(v)
	needed := panel != nil || v.Call != nil
	hasTime := seats == heist.Handler || v.Turn == 1
	if unread := unreadFiles(c, v); unread != nil && seats&heist.Handler != 0 && (needed || hasTime) {
		read := webmcp.NewStep("read_files", "For calls, panels and the side job.")
		if len(unread) < len(v.Dossier.Files) {
			read.Args["fileId"] = fileIDs(unread)
		}
		place := min(1, len(steps)) // what is to be done now comes first
		if needed && v.Safe() && !v.Hunted() {
			place = 0
		}
		steps = slices.Insert(steps, place, read)
	}
	if panel != nil && seats&heist.Operative != 0 && !c.WasShown(onThisFloor(v, panel.ID)) {
		look := webmcp.NewStep("examine_panel", "It is locked, and free to look at.", "target", panel.ID)
		steps = slices.Insert(steps, 0, look)
	}
	return steps
}

// awaitsMoves reports whether the operative has described a panel to a human, who has yet to answer.
func awaitsMoves(c *webmcp.Call, v *heist.View) bool {
	panel, last := panelInReach(v), c.Table.LastBy(engine.Agent)
	if panel == nil || last == 0 || c.Seats() != heist.Operative || !c.WasShown(onThisFloor(v, panel.ID)) {
		return false
	}
	entries := c.Since(last - 1)
	return entries[0].Command.Verb == engine.Say && !webmcp.Happened(entries[1:], engine.Said)
}

// barredCore words a core that cannot be forced, for which there is no advice but to think, or is empty.
func barredCore(v *heist.View) string {
	if panel := panelInReach(v); panel != nil && panel.Kind == heist.Core && v.Rules.Panels.Compulsory {
		return panel.ID + " cannot be hacked until its panel opens or jams: examine_panel, and then work_panel."
	}
	return ""
}

// callOpening says that a trouble's guard could be talked away, or is empty.
func callOpening(v *heist.View, id string) string {
	if v.CheckPhone(id) != nil {
		return ""
	}
	return "call_guard could talk " + nameAndID(v, id) + " away, for no bandwidth."
}
