package tandemtools

import (
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/webmcp"
)

type vitals struct {
	Moves int  `json:"moves"`
	Par   int  `json:"par"`
	Score *int `json:"score,omitempty"`
	*position
}

type position struct {
	Runner         body     `json:"runner"`
	Drone          body     `json:"drone"`
	RunnerCanReach []string `json:"runnerCanReach" rest:"get_situation"`
	DroneCanReach  []string `json:"droneCanReach" rest:"get_situation"`
	Order          string   `json:"order,omitempty"`
	Sent           string   `json:"sent,omitempty"`
	Word           string   `json:"word,omitempty"`
	Stuck          string   `json:"stuck,omitempty"`
}

type body struct {
	webmcp.XY
	On string `json:"on,omitempty"`
}

func readVitals(c *webmcp.Call) *vitals {
	v := viewOf(c)
	if v.Won() {
		return &vitals{Moves: v.Moves, Par: v.Par, Score: new(v.Status().Score)}
	}
	p := &position{
		Runner:         bodyAt(v, v.Runner),
		Drone:          bodyAt(v, v.Drone),
		RunnerCanReach: append([]string{}, v.Reachable(tandem.Runner)...),
		DroneCanReach:  append([]string{}, v.Reachable(tandem.Drone)...),
	}
	if v.Order != nil {
		p.Order = fmt.Sprintf("The %s goes to %s as soon as it can.", tandem.Name(v.Order.Seat), v.Place(v.Order.To))
	}
	if isParked(c) && v.Order == nil {
		p.Sent = "The human sent you here. Stay until they move or speak."
	}
	if !v.Latched(tandem.Keypad) {
		p.Word = v.Word
	}
	if v.Stuck() {
		p.Stuck = "This position can no longer be won."
	}
	return &vitals{Moves: v.Moves, Par: v.Par, position: p}
}

func bodyAt(v *tandem.View, p grid.Point) body {
	thing, _ := v.ThingAt(p)
	return body{XY: webmcp.XY(p), On: thing.ID}
}

type summary struct {
	*webmcp.Reply
	Level  string   `json:"level,omitempty"`
	Board  []string `json:"board"`
	Legend string   `json:"legend"`
	Things []string `json:"things"`
	Rules  []string `json:"rules,omitempty" rest:"get_rules"`
}

func readSummary(c *webmcp.Call) *summary {
	v := viewOf(c)
	info, level := c.Table.Session().Info(), c.Table.Session().Header().Level
	r := &summary{
		Reply:  webmcp.Replyf("Tandem: %s. %s", info.LevelTitle(level), role(c.Seats())),
		Board:  ruled(v.Picture()),
		Legend: v.Legend(),
	}
	for i, designed := range info.Levels {
		if designed.ID == level {
			r.Level = fmt.Sprintf("%d of %d. %s", i+1, len(info.Levels), designed.Summary)
		}
	}
	for _, thing := range v.Things() {
		r.Things = append(r.Things, fmt.Sprintf("%s at %v: %s", thing.ID, thing.At, v.Explain(thing)))
	}
	for _, topic := range v.Topics() {
		r.Rules = append(r.Rules, topic.Lines...)
	}
	return r
}

func role(seats engine.Seat) string {
	switch seats {
	case 0:
		return "The human moves both. You can watch and talk."
	case engine.Both:
		return "You move both, with move_runner and move_drone. Give each a target from things."
	}
	const text = "You move the %[1]s, with move_%[1]s. Only the human moves the %s: ask with say, then wait_for_partner."
	return fmt.Sprintf(text, tandem.Name(seats), tandem.Name(tandem.Other(seats)))
}

// ruled numbers a board's rows, and its columns by their last digit.
func ruled(board tandem.Board) []string {
	rows := []string{" x " + strings.Repeat("0123456789", 2)[:board.Size().W]}
	for y, row := range board {
		rows = append(rows, fmt.Sprintf("%2d %s", y, row))
	}
	return rows
}
