package table

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/heist/plan"
)

// A pair plays Heist at a real table, by seeded dice: a careless human as the operative, and a meddling agent.
type pair struct {
	*page
	dice *rand.Rand
	met  coverage
	// log has every command since the run began.
	log []played
	// last is how things stood after the latest of them.
	last standing
}

// A standing is what a property may need to know of one moment.
type standing struct {
	v        *heist.View
	seating  engine.Seating
	settings engine.RoutineSettings
	request  *engine.Request
}

// A played is one command, with what stood on either side of it.
type played struct {
	engine.Entry
	before, after standing
	// planned is what was left of a running plan as it was given.
	planned []engine.Command
}

// A coverage counts the cases that a property met, so that it cannot pass by meeting none.
type coverage map[string]int

func (c coverage) note(name string, happened bool) {
	if happened {
		c[name]++
	}
}

func (c coverage) require(t *testing.T, least map[string]int) {
	t.Helper()
	t.Log(c)
	for name, n := range least {
		if c[name] < n {
			t.Errorf("%q came up %d times, want at least %d", name, c[name], n)
		}
	}
}

// stepTime is how long each of a walk's commands takes to show.
const stepTime = 100 * time.Millisecond

func evenPace([]engine.Event) time.Duration { return stepTime }

// playPairs gives each of some seeded runs to a pair, and returns the cases that they met.
func playPairs(t *testing.T, runs int, play func(p *pair)) coverage {
	t.Helper()
	met := coverage{}
	for n := 0; n < runs && !t.Failed(); n++ {
		onPage(t, func(page *page) {
			p := &pair{dice: rand.New(rand.NewPCG(uint64(n), uint64(len(t.Name())))), met: met}
			setup := Setup{Seed: fmt.Sprint("pair-", n), Mode: engine.Coop, Partner: engine.Agent, Direct: true}
			setup.Rules = crowdedRules(n)
			page.must(func(t *Table) error { return t.Start(setup) })
			p.sitAt(page)
			play(p)
		})
	}
	return met
}

// crowdedRules begin on a small floor that has more to do on it than the first, and forgive many sightings.
func crowdedRules(n int) []byte {
	rules := heist.RulesFor(engine.Normal)
	rules.Floors = rules.Floors[n%2:]
	rules.Floors[0].Cameras = 4
	rules.Floors[0].Guards = 3 + n%2
	rules.Floors[0].StageLength = 60
	rules.Alarm.GuardSight = 5
	rules.Alarm.CameraSight = 5
	return engine.MustMarshal(rules)
}

// sitAt takes a page's run. The agent keeps a wait open, so that it is never taken to have gone.
func (p *pair) sitAt(page *page) {
	p.page = page
	p.last = p.standing()
	p.run(func(t *Table) {
		t.Watch(p)
		t.Presence.Called(1)
	})
}

func (p *pair) standing() standing {
	s := p.session
	return standing{s.View(heist.Handler).(*heist.View), s.Seating(), s.RoutineSettings(), s.Request()}
}

func (p *pair) Entered(t *Table, entry engine.Entry) {
	if t.Viewer != nil {
		return
	}
	step := played{Entry: entry, before: p.last, after: p.standing()}
	if course := t.RunningPlan(); course != nil {
		step.planned = course.Rest()
	}
	p.log = append(p.log, step)
	p.last = step.after
}

func (p *pair) Settled(*Table) {}

// during returns the commands that were given while something was done.
func (p *pair) during(do func()) []played {
	p.t.Helper()
	from := len(p.log)
	do()
	if strings.HasPrefix(p.Notice, "Something went wrong") {
		p.fail("%s", p.Notice)
	}
	return p.log[from:]
}

// fail ends the test, with the commands that led there.
func (p *pair) fail(format string, args ...any) {
	p.t.Helper()
	for _, step := range p.log[max(0, len(p.log)-14):] {
		var news []string
		for _, event := range step.Events {
			news = append(news, event.Text)
		}
		p.t.Logf("%d %s: %v: %s", step.Revision, step.By, step.Command, strings.Join(news, " "))
	}
	p.t.Fatalf("seed %s: %s", p.Shown().Header().Seed, fmt.Sprintf(format, args...))
}

// give tries a command, which may well be refused.
func (p *pair) give(by engine.Actor, cmd engine.Command) {
	p.run(func(t *Table) { t.Do(by, cmd) })
}

// goesOn gets the run back into play where it has left it, and reports whether it could.
func (p *pair) goesOn() bool {
	switch v := p.last.v; {
	case v.AwaitingRewind:
		p.give(engine.Human, engine.Command{Verb: heist.Rewind})
	case v.Phase == engine.Implant:
		p.give(engine.Human, engine.Command{Verb: heist.Choose, Target: v.Offer[0]})
	}
	return p.Phase() == engine.Playing
}

// humanView and agentView count on the routine, as the screen and the tools do.
func (p *pair) humanView() *heist.View { return supportedView(p.Table, heist.Operative) }
func (p *pair) agentView() *heist.View { return supportedView(p.Table, heist.Handler) }

func supportedView(t *Table, seat engine.Seat) *heist.View {
	return t.session.View(seat).(*heist.View).With(heist.SupportOf(t.Brief(seat)))
}

func oneOf[T any](p *pair, list ...T) (picked T) {
	if len(list) == 0 {
		return picked
	}
	return list[p.dice.IntN(len(list))]
}

// nearOne picks one of the two things in a list that are nearest to the operative.
func nearOne[T any](p *pair, list []T, place func(T) grid.Point) T {
	distance := func(each T) int { return place(each).Steps(p.last.v.Operative) }
	sorted := slices.SortedStableFunc(slices.Values(list), func(a, b T) int { return distance(a) - distance(b) })
	return oneOf(p, sorted[:min(2, len(sorted))]...)
}

func (p *pair) nearDoor() grid.Point {
	return nearOne(p, p.last.v.Doors, func(d heist.Door) grid.Point { return d.At }).At
}

func (p *pair) nearCamera() heist.Camera {
	return nearOne(p, p.last.v.Cameras, func(c heist.Camera) grid.Point { return c.At })
}

// ground is a mapped tile within reach of a place, or the place if the dice find none.
func (p *pair) ground(near grid.Point, reach int) grid.Point {
	for range 20 {
		tile := near.Add(grid.Pt(p.dice.IntN(2*reach+1)-reach, p.dice.IntN(2*reach+1)-reach))
		if p.last.v.Map.At(tile) == heist.Ground {
			return tile
		}
	}
	return near
}

// goal is somewhere to walk: toward the objective, under a camera, through a door, or anywhere.
func (p *pair) goal() grid.Point {
	v := p.last.v
	way := append([]grid.Point{v.Operative}, bot.Way(v)...)
	camera := cmp.Or(p.nearCamera().At, v.Operative)
	return oneOf(p, way[len(way)-1], way[len(way)-1], p.ground(camera, 3), p.ground(p.nearDoor(), 2), p.ground(v.Operative, 12))
}

func (p *pair) ability() engine.Command {
	v := p.last.v
	guard := nearOne(p, v.Guards, func(g heist.Guard) grid.Point { return g.At })
	return oneOf(p,
		engine.At(heist.Ping, p.ground(v.Operative, 10)),
		engine.At(heist.Cycle, p.nearDoor()),
		engine.Command{Verb: heist.Cycle, Option: heist.Seal, Tiles: []grid.Point{p.nearDoor()}},
		engine.Command{Verb: heist.Loop, Target: p.nearCamera().ID},
		engine.At(heist.Distract, p.ground(guard.At, 5)),
		engine.Command{Verb: heist.Reroute, Target: guard.ID, Tiles: []grid.Point{p.ground(guard.At, 7)}},
		engine.Command{Verb: heist.CutPower})
}

func (p *pair) order() engine.Command {
	v, camera := p.last.v, p.nearCamera()
	arm := func(when heist.Trigger, room string, step engine.Command, tiles ...grid.Point) engine.Command {
		return engine.Command{Verb: heist.Arm, Option: string(when), Target: room, Tiles: tiles, Then: &step}
	}
	room := nearOne(p, v.Rooms, func(r heist.Room) grid.Point { return r.Bounds.Nearest(v.Operative) })
	underCamera := cmp.Or(v.RoomAt(camera.At), &room).ID
	loop := engine.Command{Verb: heist.Loop, Target: camera.ID}
	return oneOf(p,
		arm(heist.OnEnter, room.ID, p.ability()),
		arm(heist.OnEnter, underCamera, loop),
		arm(heist.OnEnter, "", p.ability(), oneOf(p, bot.Way(v)...)),
		arm(heist.OnPass, "", p.ability(), p.nearDoor()),
		arm(heist.OnHunted, "", p.ability()),
		arm(heist.OnSignal, "", p.ability()),
		arm(heist.WhileIn, underCamera, loop))
}

func (p *pair) planSteps() (steps []engine.Command) {
	for range 1 + p.dice.IntN(3) {
		timed := engine.Command{Verb: heist.Move, Option: plan.Timed, Tiles: []grid.Point{p.goal()}}
		steps = append(steps, oneOf(p, timed, timed, engine.At(heist.Move, p.goal()), p.ability(), p.ability(), endTurn))
	}
	steps, _ = plan.Trim(p.agentView(), append(steps, engine.At(heist.Move, p.goal())))
	return steps
}

var endTurn = engine.Command{Verb: heist.EndTurn}

// The agent's inputs.

func (p *pair) useAbility() { p.give(engine.Agent, p.ability()) }

func (p *pair) arm() {
	if orders := p.last.v.Orders; len(orders) == p.last.v.Rules.Handler.MaxOrders {
		p.give(engine.Agent, engine.Command{Verb: heist.Disarm, Target: orders[0].ID})
	}
	p.give(engine.Agent, p.order())
}

func (p *pair) setRoutine() {
	duty := oneOf(p, p.session.Info().Duties...)
	reserve := engine.Command{Verb: engine.SetRoutine, Target: engine.Reserve, Amount: oneOf(p, 0, 0, 1, 2, 3)}
	p.give(engine.Agent, oneOf(p, reserve, engine.SwitchDuty(duty.ID, p.dice.IntN(3) > 0)))
}

func (p *pair) propose() {
	p.give(engine.Agent, engine.Command{Verb: engine.Propose, Steps: p.planSteps()})
}

// The human's inputs.

func (p *pair) playWell() {
	cmd, _ := bot.Play(p.session.View(heist.Operative), engine.Brief{Seat: heist.Operative})
	p.give(engine.Human, cmd.Unspoken())
}

func (p *pair) stride() {
	v := p.humanView()
	cmd, err := v.Stride(v.RouteToward(p.goal()), p.dice.IntN(4) == 0)
	if err != nil {
		cmd = endTurn
	}
	p.give(engine.Human, cmd)
}

func (p *pair) click() { p.walk(p.humanView().RouteToward(p.goal())) }

func (p *pair) walk(route heist.Route) {
	if len(route.Steps) > 0 {
		p.run(func(t *Table) { t.Follow(plan.Walk(route, t.Intent.Halt), evenPace) })
	}
}

func (p *pair) ask() { p.give(engine.Human, engine.Command{Verb: engine.Ask, Then: new(p.ability())}) }

func (p *pair) bump() {
	open := engine.At(heist.Cycle, p.nearDoor())
	if p.last.v.Map.At(open.Tiles[0]) == heist.Maglock {
		p.give(engine.Human, engine.Command{Verb: engine.Ask, Option: engine.Implied, Then: &open})
	}
}

func (p *pair) pressKey() {
	verb := oneOf(p, heist.EndTurn, heist.EndTurn, heist.EndTurn, heist.Undo, heist.Undo, heist.Signal, heist.Signal, heist.Rewind)
	p.give(engine.Human, engine.Command{Verb: verb})
}

func (p *pair) sayYes() {
	if offered := p.session.Plan(); offered != nil {
		p.run(func(t *Table) { t.RunPlan(offered.Revision, evenPace) })
	}
}

func (p *pair) watch() { pass(stepTime * time.Duration(1+p.dice.IntN(8))) }

func (p *pair) finishWalk() {
	for p.IsWalking() {
		pass(stepTime)
	}
}

// anyInput does one thing, as either player.
func (p *pair) anyInput() {
	if p.IsWalking() && p.dice.IntN(4) > 0 {
		p.watch()
		return
	}
	oneOf(p, p.useAbility, p.useAbility, p.arm, p.arm, p.setRoutine, p.propose, p.sayYes, p.sayYes,
		p.playWell, p.playWell, p.playWell, p.stride, p.stride, p.click, p.click, p.click, p.ask, p.bump, p.pressKey)()
}

func (s played) has(kinds ...engine.EventKind) bool {
	return slices.ContainsFunc(s.Events, func(e engine.Event) bool { return slices.Contains(kinds, e.Kind) })
}

func (s played) isAbility() bool { return slices.Contains(heist.Abilities(), s.Command.Verb) }

// movesOperative reports whether it is a command of the operative's seat.
func (s played) movesOperative() bool { return heistVerbs[s.Command.Verb].Seat == heist.Operative }

var heistVerbs = heist.Game{}.Info().Verbs
