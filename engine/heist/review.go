package heist

import (
	"fmt"
	"slices"

	"earpiece/engine"
)

func (r *Rules) Review() []engine.Finding {
	f := new(engine.Findings)
	r.reviewCosts(f)
	r.reviewDanger(f)
	for i := range r.Floors {
		r.reviewFloor(f, i+1)
	}
	return *f
}

func (r *Rules) reviewCosts(f *engine.Findings) {
	o, h := &r.Operative, &r.Handler
	priced := func(severity engine.Severity, path string, cost, budget int, consequence string) {
		f.Flag(cost > budget, severity, path,
			fmt.Sprintf("It costs %d and a turn has %d, so %s.", cost, budget, consequence), engine.AtMost(budget))
	}
	const never = "it can never be afforded without an implant"
	priced(engine.Error, "operative.moveCost", o.MoveCost, o.ActionPoints, "the operative can never move")
	priced(engine.Error, "operative.hackCost", o.Hack.Cost, o.ActionPoints, "no core can be siphoned")
	priced(engine.Warning, "operative.sprintCost", o.Sprint.Cost, o.ActionPoints, never)
	priced(engine.Warning, "operative.doorCost", o.Door.Cost, o.ActionPoints, never)
	priced(engine.Warning, "operative.liftCost", o.LiftCost, o.ActionPoints, never)
	priced(engine.Warning, "operative.takedownCost", o.TakedownCost, o.ActionPoints, never)
	priced(engine.Warning, "panels.crawlCost", r.Panels.CrawlCost, o.ActionPoints, never)
	for name, ability := range h.abilities {
		if ability == &h.Door {
			priced(engine.Error, "handler.door.cost", ability.Cost, h.Bandwidth, "no maglock can be opened")
		} else {
			priced(engine.Warning, "handler."+name+".cost", ability.Cost, h.Bandwidth+h.Bank, never)
		}
	}
	if spare := h.Bandwidth - h.Door.Cost; spare >= 0 && len(r.Floors) > 1 {
		jam := r.Modifiers.JamBandwidth
		f.Flag(jam > spare, engine.Error, "modifiers.jamBandwidth",
			"A jammed floor leaves too little bandwidth to open a maglock.", engine.AtMost(spare))
		f.Flag(jam <= spare && jam+r.Implants.EffectsBandwidth > spare, engine.Warning, "implants.effectsBandwidth",
			"With a Multiplexer, a jammed floor leaves too little bandwidth to open a maglock.",
			engine.AtMost(spare-jam))
	}
	f.Flag(h.BlackoutCooldown == 0 && h.Blackout.Cost <= h.Bandwidth+h.Bank && h.MaxEffects > 0,
		engine.Error, "handler.blackoutCooldown",
		"The power can be cut again as it returns, so a blackout need never end.", engine.AtLeast(1))
	f.Flag(h.MaxEffects == 0, engine.Warning, "handler.maxEffects",
		"No loop, seal or blackout can run.", engine.AtLeast(1))
	f.Flag(h.BlackoutSight == 100, engine.Remark, "handler.blackoutSight",
		"A blackout shortens no cone.", engine.AtMost(99))
	f.Flag(o.Sprint.Cost >= o.SprintTiles*o.MoveCost, engine.Remark, "operative.sprintCost",
		"Sprinting is no faster than walking.", engine.AtMost(o.SprintTiles*o.MoveCost-1))
}

func (r *Rules) reviewDanger(f *engine.Findings) {
	a := &r.Alarm
	f.Flag(a.GuardSight >= a.Lockdown, engine.Warning, "alarm.guardSight",
		"One glimpse by a guard loses the run.", engine.AtMost(a.Lockdown-1))
	f.Flag(a.CameraSight >= a.Lockdown, engine.Warning, "alarm.cameraSight",
		"One glimpse by a camera loses the run.", engine.AtMost(a.Lockdown-1))
	f.Flag(r.Panels.ForceAlarm >= a.Lockdown, engine.Warning, "panels.forceAlarm",
		"Forcing a core loses the run, so a built-in pair cannot win.", engine.AtMost(a.Lockdown-1))
	f.Flag(a.Decay == 0, engine.Remark, "alarm.decay", "The alarm never falls by itself.", engine.AtLeast(1))
	f.Flag(a.EscapeSlack < 2, engine.Warning, "run.escapeSlack",
		"The last escape leaves no time to dodge anything.", engine.AtLeast(2))
	for _, spec := range r.Guards.kinds() {
		path, b := "guards."+spec.key, r.Guards.of(spec.kind)
		f.Flag(b.Range > r.Operative.Sight, engine.Remark, path+".range",
			"It sees further than the operative, who then depends on pings.", engine.AtMost(r.Operative.Sight))
		f.Flag(b.HuntSpeed < b.Speed, engine.Remark, path+".huntSpeed",
			"It hunts more slowly than it patrols.", engine.AtLeast(b.Speed))
	}
}

func (r *Rules) reviewFloor(f *engine.Findings, number int) {
	floor, path := r.Floors[number-1], fmt.Sprint("floors.", number)
	f.Flag(len(floor.Specialists) > floor.Guards, engine.Warning, path+".guards",
		"It has fewer guards than specialists, so some of those never appear.", engine.AtLeast(len(floor.Specialists)))
	f.Flag(r.hasUnknownKinds(floor), engine.Error, path+".guards",
		"It has a kind of guard that this version does not know.",
		"Correct the file that it came from, or reset the draft.")
	walk := (floor.Width + floor.Height) * r.Operative.MoveCost / r.Operative.ActionPoints
	f.Flag(LastStage*floor.StageLength < walk, engine.Warning, path+".stageLength",
		"The clock runs out in less time than it takes to cross the floor.", engine.AtLeast(walk/LastStage+1))
	const tooSmall = "Floor %d cannot be generated: what it holds does not fit in %dx%d."
	f.Flag(!r.fits(number), engine.Error, path+".width", fmt.Sprintf(tooSmall, number, floor.Width, floor.Height),
		"Make the floor larger, or give it fewer cores, cameras or guards.")
}

// reviewDrafts is fewer than maxDrafts, so a floor that passes a review has room
// to spare, and one that fails does so quickly.
const reviewDrafts = 80

// fits tries to generate a floor, after the first with all that modifiers could add to it.
func (r Rules) fits(number int) bool {
	r.Floors = slices.Clone(r.Floors)
	if floor := &r.Floors[number-1]; number > 1 {
		floor.Cameras += r.Modifiers.ExtraCameras
		floor.Caches += r.Modifiers.ExtraCaches
		floor.Guards++
	}
	return search(&r, "review", Progress{Floor: number}, reviewDrafts) != nil
}
