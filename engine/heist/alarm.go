package heist

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// checkSight lets every watcher, but those excused, react to the operative being in view.
func (s *Scene) checkSight(excused []string) {
	for _, id := range s.watchersOf(s.Operative) {
		if slices.Contains(excused, id) {
			continue
		}
		if g := s.Guard(id); g != nil {
			s.guardSpots(g)
		} else {
			s.cameraSpots(s.Camera(id))
		}
	}
}

// guardSpots starts a hunt. A guard that has only now found the operative
// spends its move shouting, which is the one turn that there always is to get away.
func (s *Scene) guardSpots(g *Guard) {
	if g.SawOn == 0 || g.SawOn < s.Turn-1 {
		g.Shouting = true
	}
	s.track(g, 1, true)
	first := s.raiseAlarm(g.ID, g.At, &g.SawOn, s.Rules.Alarm.GuardSight)
	if g.DownFor == 0 {
		s.hunt(g)
	}
	if first {
		s.alertNear(g.At, s.hunt)
	}
}

func (s *Scene) cameraSpots(c *Camera) {
	s.locate(c, true)
	if s.raiseAlarm(c.ID, c.At, &c.SawOn, s.Rules.Alarm.CameraSight) {
		s.sendToSearch(c.At, s.Operative, "gets the alert")
	}
}

// sendToSearch has the guards within earshot of one place go and look at another.
func (s *Scene) sendToSearch(from, place grid.Point, because string) {
	s.alertNear(from, func(g *Guard) { s.investigate(g, place, s.Rules.Guards.SearchTurns, because) })
}

// alertNear passes word to the guards within earshot of a place.
func (s *Scene) alertNear(place grid.Point, alert func(*Guard)) {
	for i := range s.Guards {
		g := &s.Guards[i]
		if g.IsAlert() && place.Within(g.At, s.Rules.Guards.CallRadius) && !s.Offline(g.At) {
			alert(g)
		}
	}
}

// raiseAlarm charges for a sighting, once a turn for each watcher, and reports whether it did.
func (s *Scene) raiseAlarm(id string, from grid.Point, sawOn *int, amount int) bool {
	if *sawOn == s.Turn {
		return false
	}
	*sawOn, s.SeenOn = s.Turn, s.Turn
	s.Tally.Sightings++
	s.Clock += s.Rules.Clock.Sighting
	event := s.emit(Spotted, engine.Danger, id, from, "%s sees the operative at %v. The alarm is at %d.",
		id, s.Operative, min(s.Rules.Alarm.Lockdown, s.Alarm+amount))
	event.Amount = amount
	event.Tiles = append(event.Tiles, s.Operative)
	event.Cue = "spotted"
	s.addAlarm(amount, id)
	return true
}

func (s *Scene) addAlarm(amount int, cause string) {
	s.Alarm = min(s.Rules.Alarm.Lockdown, s.Alarm+amount)
	if s.Rules.IsGraded() {
		s.PeakAlarm = max(s.PeakAlarm, s.Alarm)
	}
	if s.Alarm == s.Rules.Alarm.Lockdown {
		s.finish(engine.Lost, fmt.Sprintf("Lockdown on floor %d: %s pushed the alarm to %d.", s.Floor, cause, s.Alarm))
	}
}

// makeNoise is heard through walls. It draws patrols, and gives hunters the trail again.
func (s *Scene) makeNoise(place grid.Point, radius int) {
	if radius == 0 {
		return
	}
	s.emit(Noise, engine.Silent, "", place, "").Amount = radius
	for i := range s.Guards {
		switch g := &s.Guards[i]; {
		case !s.hears(g, place, radius):
		case g.Mood == Hunting:
			s.send(g, place, 0)
		default:
			s.investigate(g, place, s.Rules.Guards.SearchTurns, "hears a noise")
		}
	}
}
