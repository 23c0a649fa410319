package vaulttools

import (
	"fmt"
	"strings"

	"earpiece/engine/vault"
	"earpiece/webmcp"
)

// vitals name all that can be acted on, so that an agent seldom has to look.
type vitals struct {
	Room         string       `json:"room"`
	Actions      int          `json:"actions"`
	Par          int          `json:"par"`
	WrongAnswers int          `json:"wrongAnswers,omitempty"`
	Score        *int         `json:"score,omitempty"`
	ScoreParts   *vault.Score `json:"scoreParts,omitempty"`
	CluesFound   string       `json:"cluesFound,omitempty"`
	Place        string       `json:"place,omitempty"`
	Uninspected  []string     `json:"uninspected,omitempty"`
	OtherPlaces  []string     `json:"otherPlaces,omitempty"`
	Pack         []string     `json:"pack,omitempty"`
	Interactions []string     `json:"interactions,omitempty"`
}

func readVitals(c *webmcp.Call) *vitals {
	v := viewOf(c)
	r := &vitals{Room: v.Room.ID, Actions: v.Actions, Par: v.Room.Par, WrongAnswers: v.WrongAnswers}
	if v.Ending != "" {
		r.Score = new(v.Score.Total())
		r.ScoreParts = &v.Score
		return r
	}
	r.CluesFound = fmt.Sprint(v.CluesFound, " of ", v.CluesInAll)
	r.Place = v.At
	for _, t := range v.ThingsHere() {
		if t.Unread() {
			r.Uninspected = append(r.Uninspected, t.ID)
		}
	}
	for _, place := range v.Places {
		if place.ID != v.At {
			r.OtherPlaces = append(r.OtherPlaces, place.ID)
		}
	}
	for _, item := range v.Pack {
		r.Pack = append(r.Pack, item.ID)
	}
	for _, act := range v.Interactions {
		r.Interactions = append(r.Interactions, interactionWords(v, act))
	}
	return r
}

func interactionWords(v *vault.View, act vault.Interaction) string {
	var notes []string
	if act.NeedsItem {
		notes = append(notes, "needs an item")
	}
	if act.Tried != nil {
		notes = append(notes, "not "+strings.Join(act.Tried, " or "))
	}
	if act.Place != "" && act.Place != v.At {
		notes = append(notes, "in "+act.Place)
	}
	if notes == nil {
		return act.ID
	}
	return act.ID + " (" + strings.Join(notes, ", ") + ")"
}

// A summary is the scene and the goal, or once the room is over its story.
type summary struct {
	Message string `json:"message"`
	*scene
	Goal  string   `json:"goal,omitempty"`
	Story []string `json:"story,omitempty"`
}

func readSummary(c *webmcp.Call) *summary {
	v := viewOf(c)
	if v.Ending != "" {
		return &summary{Message: v.Ending, Story: v.Story()}
	}
	const goal = "Inspect everything, use what you find, then work out the lock's answer from the clues and call submit_answer."
	return &summary{Message: v.Room.Title + ". " + v.Intro, scene: sceneOf(v), Goal: goal}
}

type scene struct {
	*webmcp.Reply
	Lock   string   `json:"lock"`
	Things []string `json:"things,omitempty" rest:"inspect them again, which is free"`
	// Clues are never cut, since the answer needs them all.
	Clues []string `json:"clues,omitempty"`
}

func sceneOf(v *vault.View) *scene {
	r := &scene{Reply: webmcp.Replyf("%s: %s", v.Here().Name, v.Here().Text), Lock: lockWords(v)}
	noted := map[string]bool{}
	for _, clue := range v.Clues {
		r.Clues = append(r.Clues, clue.Name+": "+clue.Text)
		noted[clue.Text] = true
	}
	for _, t := range v.ThingsHere() {
		r.Things = append(r.Things, t.ID+": "+thingWords(t, noted[t.Text]))
	}
	for _, item := range v.Pack {
		r.Things = append(r.Things, item.ID+" (in the pack): "+item.Text)
	}
	return r
}

func thingWords(t vault.Thing, noted bool) string {
	switch {
	case t.Theirs && t.Told:
		return "the human has read this out; get_situation section radio has it."
	case t.Theirs:
		return "only the human can read this. Ask with say."
	case t.Unread():
		return "not inspected yet."
	case noted:
		return "see clues."
	}
	return t.Text
}

func lockWords(v *vault.View) string {
	if !v.Ready {
		return "Not working yet. It will take " + v.Lock.Takes() + "."
	}
	return "submit_answer takes " + v.Lock.Takes() + "."
}
