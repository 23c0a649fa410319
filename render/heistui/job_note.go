//go:build js

package heistui

import (
	"fmt"

	"earpiece/engine/heist"
	"earpiece/render/hud"
)

// jobNote shows the side job, and unfolds to tell of the run's job and the fitted implants.
func jobNote(v *heist.View) *hud.Node {
	if v.Level == heist.Training || v.Dossier == nil && v.Implants == nil {
		return nil
	}
	caption, brief := "The job", ""
	if job := v.SideJob(); job != nil {
		caption, brief = fmt.Sprintf("Side job · +%d intel", v.Rules.Intel.SideJob), job.Brief
	} else if v.SideJobDone {
		caption = "Side job done"
	}
	var chips []*hud.Node
	for _, implant := range v.Rules.ImplantsOf(v.Implants) {
		chips = append(chips, hud.El("span.implant", implant.Name, " "))
	}
	implants := hud.If(chips != nil, hud.El("span#implants", chips))
	return hud.El("details#job",
		hud.El("summary", hud.Caption(caption), hud.El("span.brief", brief), implants),
		hud.List(jobLines(v)...))
}

func jobLines(v *heist.View) (lines []string) {
	if v.Dossier != nil {
		lines = append(lines, v.Dossier.Job.Lines...)
	}
	for _, implant := range v.Rules.ImplantsOf(v.Implants) {
		lines = append(lines, implant.Name+": "+implant.Effect)
	}
	return lines
}

// describeJob is the note for the text view.
func describeJob(v *heist.View) []string {
	if job := v.SideJob(); job != nil {
		return append(jobLines(v), "Side job: "+job.Brief)
	}
	return jobLines(v)
}
