package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"earpiece/engine"
)

const profileFormat = 1

// A Profile is what lasts between runs.
type Profile struct {
	Format int `json:"format"`
	Intel  int `json:"intel"`
	// Unlocks are the wares that intel has bought.
	Unlocks []string `json:"unlocks,omitempty"`
	// Taught is set once the human has been shown the training floor.
	Taught bool `json:"taught,omitempty"`
	// Finished counts the runs that came to an end, and Won those that ended well.
	Finished int `json:"finished"`
	Won      int `json:"won"`
	// Best is the highest score in each designed level that has been won, by "game/level".
	Best map[string]int `json:"best,omitempty"`
	// Open is the run on the screen, and Left the live run that was last put away.
	Open string `json:"open,omitempty"`
	Left string `json:"left,omitempty"`
	// Bench is what the Workshop has open, while that is on the screen: a draft's id, or built-in rules as in "turf/hard".
	Bench string `json:"bench,omitempty"`
	// Links maps an address that began a run to that run, while it is live.
	Links map[string]string `json:"links,omitempty"`
	// Told is the revision of the open run up to which the agent has been told all that happened.
	Told int `json:"told,omitempty"`
	// Sketch is the drawing in the level editor, a row to a line.
	Sketch string `json:"sketch,omitempty"`

	// Mode is the one picked for the next run, or empty.
	Mode       engine.Mode       `json:"mode,omitempty"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Contract   engine.Contract   `json:"contract"`
	Settings   Settings          `json:"settings"`
}

// Settings are how the human has set up the page.
type Settings struct {
	// Volume runs from 0 to 100.
	Volume int  `json:"volume"`
	Muted  bool `json:"muted,omitempty"`
	// Keys maps an action to the KeyboardEvent.code that the human has bound it to.
	Keys map[string]string `json:"keys,omitempty"`
}

func newProfile() Profile {
	return Profile{Format: profileFormat, Difficulty: engine.Normal, Links: map[string]string{}, Settings: Settings{Volume: 70},
		Contract: engine.Contract{Personality: engine.Professional, Talk: engine.Moderate}}
}

// ReadProfile reads a profile's JSON. What it lacks has its default.
func ReadProfile(text []byte) (Profile, error) {
	p := newProfile()
	err := json.Unmarshal(text, &p)
	switch {
	case p.Format > profileFormat:
		return p, fmt.Errorf("the profile cannot be read: %w, in format %d", engine.ErrNewer, p.Format)
	case err != nil:
		return p, fmt.Errorf("the profile is damaged: %w", err)
	}
	if p.Links == nil {
		p.Links = map[string]string{}
	}
	return p, nil
}

// spent is what the unlocks cost.
func (p *Profile) spent(wares []engine.Ware) (total int) {
	for _, ware := range wares {
		if slices.Contains(p.Unlocks, ware.ID) {
			total += ware.Price
		}
	}
	return total
}

// Merge takes from another profile whatever this one lacks, and a second merge adds nothing.
// The bank is the greater of what each has earned, less all that both have bought, so an old backup is no refund.
func (p *Profile) Merge(other Profile, wares []engine.Ware) {
	earned := max(p.Intel+p.spent(wares), other.Intel+other.spent(wares))
	p.Finished, p.Won, p.Taught = max(p.Finished, other.Finished), max(p.Won, other.Won), p.Taught || other.Taught
	for _, id := range other.Unlocks {
		if !slices.Contains(p.Unlocks, id) {
			p.Unlocks = append(p.Unlocks, id)
		}
	}
	for key, score := range other.Best {
		p.noteScore(key, score)
	}
	p.Intel = max(0, earned-p.spent(wares))
	untouched := newProfile()
	adopt(&p.Mode, untouched.Mode, other.Mode)
	adopt(&p.Difficulty, untouched.Difficulty, other.Difficulty)
	adopt(&p.Contract, untouched.Contract, other.Contract)
	adopt(&p.Settings.Volume, untouched.Settings.Volume, other.Settings.Volume)
	adopt(&p.Settings.Muted, untouched.Settings.Muted, other.Settings.Muted)
	if len(p.Settings.Keys) == 0 {
		p.Settings.Keys = other.Settings.Keys
	}
}

func adopt[T comparable](mine *T, untouched, theirs T) {
	if *mine == untouched {
		*mine = theirs
	}
}

// Forget drops every mention of a run.
func (p *Profile) Forget(runID string) {
	if p.Open == runID {
		p.Open, p.Told = "", 0
	}
	if p.Left == runID {
		p.Left = ""
	}
	p.unlink(runID)
}

func (p *Profile) unlink(runID string) {
	maps.DeleteFunc(p.Links, func(_, linked string) bool { return linked == runID })
}

// BestIn is the highest score in a level, or 0 if it has not been won.
func (p *Profile) BestIn(game, level string) int { return p.Best[game+"/"+level] }

// noteScore replaces the map, which a copy of the profile may share.
func (p *Profile) noteScore(key string, score int) {
	if score > p.Best[key] {
		best := map[string]int{}
		maps.Copy(best, p.Best)
		best[key], p.Best = score, best
	}
}

// Bank credits a run that has just ended. Only whole runs are counted, and a designed level keeps its best score. Changed rules earn nothing.
func (p *Profile) Bank(info engine.Info, run engine.Header, status engine.Status) {
	if p.unlink(run.RunID); p.Left == run.RunID {
		p.Left = ""
	}
	if run.Custom {
		return
	}
	if status.Outcome == engine.Won && slices.ContainsFunc(info.Levels, func(level engine.Level) bool { return level.ID == run.Level }) {
		p.noteScore(run.Game+"/"+run.Level, status.Score)
	}
	p.Intel += status.Banked
	if run.Level == "" {
		p.Finished++
	}
	if run.Level == "" && status.Outcome == engine.Won {
		p.Won++
	}
}
