package heist

import (
	"earpiece/engine"
	"earpiece/engine/grid"
)

// A Guard walks and watches. Guards use no dice and pass through each other,
// so each one's next move depends on that guard alone and can be shown exactly.
type Guard struct {
	ID     string     `json:"id"`
	Kind   GuardKind  `json:"kind"`
	At     grid.Point `json:"at"`
	Facing grid.Point `json:"facing"`
	Mood   Mood       `json:"mood"`
	// Round is the guard's waypoints, and Stop the one that it is heading for.
	Round []grid.Point `json:"round,omitempty"`
	Stop  int          `json:"stop,omitempty"`
	// Watch is the ways that a sentry faces at its post, one a turn, and Glance the one that it is on.
	Watch  []grid.Point `json:"watch,omitempty"`
	Glance int          `json:"glance,omitempty"`
	// Diverted is set while a reroute has taken it off its round.
	Diverted bool `json:"diverted,omitempty"`
	// Path leads to Goal, or as near as it can. There the guard looks around for Linger turns.
	Goal   grid.Point   `json:"goal"`
	Path   []grid.Point `json:"path,omitempty"`
	Linger int          `json:"linger,omitempty"`
	// Shouting holds a guard still for the turn in which it finds the operative.
	Shouting bool `json:"shouting,omitempty"`
	DownFor  int  `json:"downFor,omitempty"`
	// Reported is set once its body has been found.
	Reported bool `json:"reported,omitempty"`
	// SawOn is the last turn in which it saw the operative.
	SawOn int `json:"sawOn,omitempty"`
	// Met is set once the pair has ever known of it.
	Met        bool `json:"met,omitempty"`
	TrackedFor int  `json:"trackedFor,omitempty"`
	// OffDuty is set while a call has sent it on a break, during which it sees and hears nothing.
	OffDuty bool `json:"offDuty,omitempty"`
	// Eyed is set once the operative has seen it, and so its lanyard, under rules that have calls.
	Eyed bool `json:"eyed,omitempty"`
}

// A Mood is a guard's state of alert.
type Mood string

const (
	Patrolling Mood = "patrolling"
	Suspicious Mood = "suspicious"
	Hunting    Mood = "hunting"
)

// Doing is the guard's mood, or "down", "on a break", "rerouted" or "on post".
func (g *Guard) Doing() string {
	switch {
	case g.DownFor > 0:
		return "down"
	case g.OffDuty:
		return "on a break"
	case g.Diverted:
		return "rerouted"
	case g.onPost():
		return "on post"
	}
	return string(g.Mood)
}

// known reports whether the pair knows where the guard is. One that hunts is always
// on the radio, so that no capture comes out of the fog.
func (g *Guard) known() bool { return g.TrackedFor > 0 || g.Mood == Hunting }

func (g *Guard) blocks() bool { return g.DownFor == 0 }

func (g *Guard) isAlert() bool { return g.DownFor == 0 && !g.OffDuty }

func (s *Scene) stats(g *Guard) *GuardStats { return s.Rules.Guards.of(g.Kind) }

func sentryAt(id string, post grid.Point, watch ...grid.Point) Guard {
	return Guard{
		ID: id, Kind: Sentry, At: post, Facing: watch[0], Mood: Patrolling, Round: []grid.Point{post},
		Goal: post, Watch: watch,
	}
}

// onPost reports whether a guard is a sentry that is idle at its post.
func (g *Guard) onPost() bool {
	return g.Watch != nil && g.Mood == Patrolling && !g.Diverted && g.At == g.Round[0]
}

// Speed is how many tiles a guard covers in a turn, in its present mood.
func (s *Scene) Speed(g *Guard) int {
	if g.Mood == Hunting {
		return s.stats(g).HuntSpeed
	}
	return s.stats(g).Speed
}

func (s *Scene) hears(g *Guard, noise grid.Point, radius int) bool {
	reach := radius * s.stats(g).Hearing / 100
	return reach > 0 && g.At.Within(noise, reach)
}

// send gives a guard somewhere to go.
func (s *Scene) send(g *Guard, goal grid.Point, linger int) {
	g.Goal, g.Linger = goal, linger
	g.Path = s.Map.toward(g.At, goal)
}

// replanGuards follows a change to the doors.
func (s *Scene) replanGuards() {
	for i := range s.Guards {
		if g := &s.Guards[i]; g.hasGoal() {
			s.send(g, g.Goal, g.Linger)
		}
	}
}

// hasGoal is false only in a View, for a guard whose schedule that seat does not know.
func (g *Guard) hasGoal() bool { return g.Round != nil || g.Mood != Patrolling || g.Diverted }

// investigate sends a guard to look at a place, unless it is hunting or has a post to keep.
func (s *Scene) investigate(g *Guard, place grid.Point, linger int, because string) {
	if g.Mood == Hunting || !g.isAlert() || g.Watch != nil {
		return
	}
	g.Mood, g.Diverted = Suspicious, false
	s.send(g, place, linger)
	if g.known() {
		s.emit(MoodChanged, engine.News, g.ID, g.At, "%s %s and will check %v.", g.ID, because, place)
	}
}

// hunt puts a guard on the operative's trail.
func (s *Scene) hunt(g *Guard) {
	if g.Mood != Hunting {
		s.track(g, 1, false)
		g.Mood = Hunting
		g.Diverted = false
		g.Shouting = true
		s.emit(HuntBegan, engine.Danger, g.ID, g.At, "%s is hunting.", g.ID)
	}
	s.send(g, s.Operative, 0)
}

// A guardMove is one guard's part of the guards' move.
type guardMove struct {
	steps   []grid.Point
	spotted bool
	caught  bool
}

// advance makes a guard's move against an operative at target. It changes
// nothing but g, so the forecast runs this same code on a copy.
func (s *Scene) advance(g *Guard, target grid.Point) guardMove {
	return s.advanceLooking(g, target, func(grid.Cone) {})
}

// advanceLooking is advance, and calls look for each place that the guard stands or way that it faces.
func (s *Scene) advanceLooking(g *Guard, target grid.Point, look func(grid.Cone)) (made guardMove) {
	if g.DownFor > 0 {
		return made
	}
	stopsOnSight := func() bool {
		cone := s.guardCone(g)
		look(cone)
		made.spotted = made.spotted || s.sees(cone, target)
		return made.spotted && g.Mood != Hunting
	}
	if stopsOnSight() || g.Shouting {
		return made
	}
	if g.onPost() {
		g.Glance = (g.Glance + 1) % len(g.Watch)
		g.Facing = g.Watch[g.Glance]
		stopsOnSight()
	} else if len(g.Path) == 0 && g.Linger > 0 {
		g.Facing = g.Facing.Clockwise()
		g.Linger--
		stopsOnSight()
	}
	path := g.Path[:min(len(g.Path), s.Speed(g))]
	for i, next := range path {
		g.Facing = next.Sub(g.At)
		if next == target {
			stopsOnSight()
			made.caught = g.Mood == Hunting
			break
		}
		g.At, g.Path = next, g.Path[1:]
		made.steps = path[: i+1 : i+1]
		if stopsOnSight() {
			break
		}
	}
	if made.caught && s.Reprieves > 0 {
		g.DownFor = s.Rules.Guards.StunTurns + 1 // this turn's end takes one off
	}
	return made
}

// countDownStun counts down a stunned guard, which cannot rise with the operative standing over it.
func (s *Scene) countDownStun(g *Guard) {
	if g.DownFor > 1 || g.DownFor == 1 && g.At != s.Operative {
		g.DownFor--
	}
}

// chooseNextGoal picks the next goal of a guard that has finished with the last.
func (s *Scene) chooseNextGoal(g *Guard) {
	if len(g.Path) > 0 || g.Linger > 0 || g.DownFor > 0 {
		return
	}
	if g.Mood == Hunting {
		s.track(g, 1, false) // while it is still known as a hunter, so that it is not found anew
		g.Mood, g.Linger = Suspicious, s.Rules.Guards.SearchTurns
		s.emit(MoodChanged, engine.News, g.ID, g.At, "%s has lost the trail and is searching.", g.ID).Cue = "escaped"
		return
	}
	if g.Mood == Suspicious && g.known() {
		s.emit(MoodChanged, engine.Detail, g.ID, g.At, "%s goes back to its round.", g.ID)
	}
	onRound := g.Mood == Patrolling && !g.Diverted
	g.Mood, g.Diverted = Patrolling, false
	g.OffDuty = false
	if len(g.Round) == 0 {
		return
	}
	if onRound {
		g.Stop = (g.Stop + 1) % len(g.Round)
	}
	s.send(g, g.Round[g.Stop], 0)
}
