package heisttools

import (
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
)

// job is what the run is for, and what this floor offers besides.
type job struct {
	Job     string `json:"job,omitempty"`
	SideJob string `json:"sideJob,omitempty"`
}

func jobOf(v *heist.View) (j job) {
	if v.Dossier == nil {
		return j
	}
	j.Job = strings.Join(v.Dossier.Job.Lines, " ")
	if side := v.SideJob(); side != nil {
		j.SideJob = fmt.Sprintf("%s Optional, for %d intel.", side.Brief, v.Rules.Intel.SideJob)
	} else if v.SideJobDone {
		j.SideJob = "Done."
	}
	return j
}

// grading has this floor's par in turns, and the grade of the floors cleared or, once it is over, of the run.
type grading struct {
	Par   int    `json:"par,omitempty"`
	Grade string `json:"grade,omitempty"`
}

func gradingOf(v *heist.View) grading {
	g := grading{Par: v.Par}
	soFar := v.Progress
	if v.Phase != engine.Over {
		soFar.Floor = len(v.Chapters)
	}
	if v.Rules.IsGraded() && soFar.Floor > 0 {
		g.Grade = heist.Grade(soFar.RunMarks())
	}
	return g
}
