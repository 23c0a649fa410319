package scripted

import (
	"encoding/json"
	"fmt"
)

// A result is as much of a tool's answer as the script reads.
type result struct {
	OK        bool   `json:"ok"`
	Phase     string `json:"phase"`
	Outcome   string `json:"outcome"`
	Floor     int    `json:"floor"`
	Reason    string `json:"reason"`
	NextSteps []step `json:"nextSteps"`
}

// next is the first step that takes no reading, which a script cannot do. Failing that it is the first.
func (r result) next() step {
	for _, s := range r.NextSteps {
		if s.Tool != "read_files" && s.Tool != "examine_panel" {
			return s
		}
	}
	return r.NextSteps[0]
}

func (r result) floorsCleared() int {
	if r.Phase == "implant" || r.Outcome == "won" {
		return r.Floor
	}
	return r.Floor - 1
}

type step struct {
	Tool string         `json:"tool"`
	Args map[string]any `json:"args"`
}

// take makes the call. Its result is a success with at least one next step.
func (s step) take(call Call) (r result, err error) {
	raw, err := call(s.Tool, s.Args)
	if err != nil {
		return r, err
	}
	if err := json.Unmarshal(raw, &r); err != nil {
		return r, fmt.Errorf("reading the result of %s: %w", s.Tool, err)
	}
	if !r.OK || len(r.NextSteps) == 0 {
		return r, fmt.Errorf("%s %v answered %s", s.Tool, s.Args, raw)
	}
	return r, nil
}
