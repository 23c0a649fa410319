package heist

import (
	"errors"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// A Rehearsal plays commands over several turns on what a view knows, with its armed orders and its support.
// Watchers note the operative there and do not react, so that one sighting does not hide the next.
type Rehearsal struct {
	// Played is the commands as they would be given: a walk a turn at a time, and each end of a turn.
	Played []engine.Command

	from    *View
	scene   *Scene
	support Support
	route   Route
	// guessing is set once a guard nearby has a move ahead of it that can only be guessed.
	guessing bool
	// forecast is how many turns lie wholly before the first unknown moment, or -1 while there is none.
	forecast int
}

// guessReach is how near a guard must be for a wrong guess at its move to matter.
const guessReach = 14

// Rehearse begins a rehearsal from the view.
func (v *View) Rehearse() *Rehearsal {
	return &Rehearsal{from: v, scene: v.clone(), support: v.support, forecast: -1}
}

// Turn is how many turns have ended.
func (r *Rehearsal) Turn() int { return r.scene.Turn - r.from.Turn }

// Forecast is how many turns, this one included, lie wholly before anything unknown.
func (r *Rehearsal) Forecast() int {
	if r.forecast < 0 {
		return r.Turn() + 1
	}
	return r.forecast
}

// View is how things would stand after what has been played.
func (r *Rehearsal) View() *View { return newView(r.scene.clone(), r.from.Seats).With(r.support) }

// Route is what has been played so far.
func (r *Rehearsal) Route() Route { return r.route }

// Finish returns the route, rated as if the turn ended where it does. The rehearsal can still go on.
func (r *Rehearsal) Finish() Route {
	if r.scene.Phase != engine.Playing || r.scene.LeavesFrom(r.scene.Operative) {
		return r.route
	}
	last := r.Fork()
	last.endTurn()
	return last.route
}

// Fork returns a rehearsal that can go on without changing this one.
func (r *Rehearsal) Fork() *Rehearsal {
	fork := *r
	fork.scene = r.scene.clone()
	fork.Played = slices.Clip(r.Played)
	fork.route.Steps = slices.Clone(r.route.Steps)
	fork.route.Sightings = slices.Clone(r.route.Sightings)
	fork.route.Locks = slices.Clip(r.route.Locks)
	fork.route.Shut = slices.Clip(r.route.Shut)
	fork.route.Help = slices.Clip(r.route.Help)
	return &fork
}

// PlayAll plays a plan, for whose later abilities the routine leaves room.
// It returns how many commands were played before any refusal.
func (r *Rehearsal) PlayAll(commands []engine.Command) (played int, err error) {
	for i, cmd := range commands {
		r.support.Planned = commands[i:]
		if err := r.Play(cmd); err != nil {
			return i, err
		}
	}
	r.support.Planned = nil
	return len(commands), nil
}

// Play plays one command of either seat. A walk goes on over turns, and anything
// else waits for the next turn if this one cannot pay for it.
func (r *Rehearsal) Play(cmd engine.Command) error {
	if err := r.scene.checkCommand(cmd); err != nil {
		return err
	}
	switch cmd.Verb {
	case Move:
		if err := r.scene.checkGround(cmd.Tiles); err != nil {
			return err
		}
		r.walk(cmd.Tiles)
		return nil
	case EndTurn:
		r.endTurn()
		return nil
	}
	err := r.scene.clone().apply(cmd)
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok && refusal.Code == engine.CannotAfford {
		r.endTurn()
		err = r.scene.clone().apply(cmd)
	}
	if err != nil {
		return err
	}
	if cmd.Verb == Sprint {
		r.sprint(cmd.Tiles)
		return nil
	}
	return r.perform(cmd)
}

// checkGround refuses a path that could not be walked even with every door open and no guard about.
func (s *Scene) checkGround(path []grid.Point) error {
	from := s.Operative
	for _, p := range path {
		if tile := s.Map.At(p); from.Steps(p) != 1 || tile != Ground && !tile.IsDoor() {
			return engine.Refuse(engine.NoRoute, "No mapped step leads from %v to %v.", from, p)
		}
		from = p
	}
	return nil
}

// perform plays a command by the real rules, in which a sighting has its consequences.
func (r *Rehearsal) perform(cmd engine.Command) error {
	s := r.scene
	if verbRules[cmd.Verb].right.Seat == Operative {
		r.cover(cmd)
	}
	s.events = nil
	if err := verbRules[cmd.Verb].apply(s, cmd); err != nil {
		return err
	}
	r.Played = append(r.Played, cmd)
	for _, event := range s.takeEvents() {
		if event.Kind == Spotted {
			r.sighted(event.Subject, r.certainty(event.Subject, false))
		}
	}
	return nil
}

func (r *Rehearsal) walk(path []grid.Point) {
	s := r.scene
	for len(path) > 0 {
		stride := s.NextStride(path)
		if len(stride) == 0 {
			r.endTurn()
			continue
		}
		r.unlock(stride[0])
		r.travel(engine.At(Move, stride...), len(stride)*s.Rules.Operative.MoveCost)
		path = path[len(stride):]
	}
}

func (r *Rehearsal) sprint(path []grid.Point) {
	rules := r.scene.Rules.Operative
	r.travel(engine.At(Sprint, path...), rules.Sprint.Cost)
	r.scene.makeNoise(r.scene.Operative, rules.Sprint.Noise)
}

// unlock opens a locked door that is next on the way, and notes whether anything is sure to.
func (r *Rehearsal) unlock(p grid.Point) {
	s := r.scene
	if door := r.from.DoorAt(p); door != nil && !r.from.Map.At(p).Walkable() {
		r.route.Locks = append(r.route.Locks, *door)
	}
	door := s.DoorAt(p)
	if door == nil || s.Map.At(p).Walkable() {
		return
	}
	open := engine.At(Cycle, p)
	sure := r.support.Doors && door.SealedFor == 0 && !s.Offline(p)
	if sure {
		r.cover(open)
		sure = s.spares(open, r.support, false) && !s.opensOnWatcher(p)
	}
	if sure {
		s.spendBandwidth(Cycle, p) // it has been spared
		r.route.Help = append(r.route.Help, open)
	} else {
		r.route.Shut = append(r.route.Shut, *door)
	}
	door.SealedFor = 0
	s.Map.set(p, OpenDoor)
	for i := range s.Guards {
		if g := &s.Guards[i]; g.hasGoal() && s.knowsWay(g) { // the door may be a short cut for it
			s.send(g, g.Goal, g.Linger)
		}
	}
}

// opensOnWatcher reports whether opening a door would show the operative to someone.
func (s *Scene) opensOnWatcher(p grid.Point) bool {
	opened := *s
	opened.Map.set(p, OpenDoor)
	return len(opened.watchersOf(s.Operative)) > len(s.watchersOf(s.Operative))
}

func (r *Rehearsal) cover(cmd engine.Command) {
	r.route.Help = append(r.route.Help, r.scene.cover(cmd, r.support)...)
}

func (r *Rehearsal) travel(cmd engine.Command, cost int) {
	s := r.scene
	r.cover(cmd) // before the points are spent: what the routine keeps back depends on how far they could go
	s.ActionPoints = max(0, s.ActionPoints-cost)
	r.route.Cost += cost
	r.Played = append(r.Played, cmd)
	for _, p := range cmd.Tiles {
		from := s.Operative
		s.Facing, s.Operative = p.Sub(from), p
		r.noteOrders(func() { s.fireOnStep(from, p) })
		if !r.from.isObserved(p) {
			r.loseSight()
		}
		step := Step{At: p, Turn: r.Turn(), Cover: s.BesideCover(p), Unknown: r.forecast >= 0}
		r.route.Steps = append(r.route.Steps, step)
		for _, id := range s.watchersOf(p) {
			r.sighted(id, r.certainty(id, false))
		}
		if s.guardBlocks(p) {
			id := s.GuardAt(p).ID
			r.sighted(id, r.certainty(id, false))
		}
	}
}

// noteOrders adds to the route's help the orders that something fires.
func (r *Rehearsal) noteOrders(trigger func()) {
	armed := r.scene.Orders
	r.scene.events = nil
	trigger()
	for _, event := range r.scene.takeEvents() {
		if event.Kind == OrderFired {
			r.route.Help = append(r.route.Help, find(armed, func(o *Order) bool { return o.ID == event.Subject }).Step)
		}
	}
}

// isObserved reports whether a guard on a tile would be known: the operative sees it, or a ping still covers it.
func (v *View) isObserved(p grid.Point) bool {
	covers := func(ping Trace) bool { return ping.At.Within(p, v.Rules.Handler.Ping.Radius) && !v.Offline(p) }
	return v.Visible().Has(p) || slices.ContainsFunc(v.Pings, covers)
}

// loseSight ends the forecast before this turn.
func (r *Rehearsal) loseSight() {
	if r.forecast < 0 {
		r.forecast = r.Turn()
	}
}

func (r *Rehearsal) endTurn() {
	s := r.scene
	end := engine.Command{Verb: EndTurn}
	r.cover(end)
	r.Played = append(r.Played, end)
	for i := range s.Guards {
		r.moveGuard(&s.Guards[i])
	}
	watching := s.camerasOn()
	s.runTimers()
	for _, camera := range watching {
		r.sighted(camera.ID, Seen)
	}
	for _, id := range s.watchersOf(s.Operative) {
		r.sighted(id, r.certainty(id, true))
	}
	guessed := r.guessing
	for i := range s.Guards {
		g := &s.Guards[i]
		r.guessing = r.guessing || !s.knowsWay(g) && g.At.Within(s.Operative, guessReach)
		s.guessNextMove(g)
	}
	s.Turn++
	if s.Rules.Operative.Backfeed > 0 && !s.HandlerActed && (r.support.Doors || r.support.Cameras) {
		s.HandlerActed = true // the routine may scan, which would forfeit the extra points
		guessed = true
	}
	s.refillAfterTurn()
	if guessed {
		r.loseSight()
	}
	r.noteOrders(s.renewLoops)
}

func (r *Rehearsal) moveGuard(g *Guard) {
	s := r.scene
	spotted := false
	made := s.advanceLooking(g, nobody, func(cone grid.Cone) { spotted = spotted || s.sees(cone, s.Operative) })
	g.Shouting = false
	switch reaches := g.IsAlert() && slices.Contains(made.steps, s.Operative); {
	case reaches && g.Mood == Hunting && r.Turn() == 0:
		r.sighted(g.ID, Caught)
	case reaches || spotted:
		r.sighted(g.ID, r.certainty(g.ID, true))
	}
}

// knowsWay reports whether a guard's next move can be told from its goal and the mapped ground.
func (s *Scene) knowsWay(g *Guard) bool {
	if g.DownFor > 0 || g.onPost() {
		return true
	}
	if !g.hasGoal() {
		return false
	}
	goal := g.Goal
	if g.At == goal && g.Linger == 0 {
		if g.Round == nil {
			return false
		}
		goal = g.Round[(g.Stop+1)%len(g.Round)]
	}
	path := s.Map.toward(g.At, goal)
	return g.At == goal || len(path) > 0 && path[len(path)-1] == goal
}

// certainty is the risk of a sighting now. A camera keeps time for ever, but a guard's forecast is exact for one move.
func (r *Rehearsal) certainty(watcher string, guardsMoved bool) Risk {
	moves := r.Turn()
	if guardsMoved {
		moves++
	}
	if moves > 1 && r.scene.Guard(watcher) != nil {
		return Likely
	}
	return Seen
}

// sighted notes that a watcher sees the operative where they stand.
func (r *Rehearsal) sighted(watcher string, risk Risk) {
	here := Step{At: r.scene.Operative, Turn: r.Turn()}
	route := &r.route
	latest := len(route.Sightings) - 1
	if latest < 0 || route.Sightings[latest].At != here.At || route.Sightings[latest].Turn != here.Turn {
		route.Sightings = append(route.Sightings, here)
	}
	route.Sightings[len(route.Sightings)-1].addRisk(watcher, risk)
	if last := len(route.Steps) - 1; last >= 0 {
		route.Steps[last].addRisk(watcher, risk)
	}
}

func (s *Step) addRisk(watcher string, risk Risk) {
	s.Risk = max(s.Risk, risk)
	if !slices.Contains(s.Watchers, watcher) {
		s.Watchers = append(slices.Clip(s.Watchers), watcher)
	}
}
