package heist

import (
	"fmt"

	"earpiece/engine"
)

// ImplantRules holds what each implant adds or takes off.
type ImplantRules struct {
	// Offered is how many there are to choose from after a floor.
	Offered          int `json:"offered"`
	ActionPoints     int `json:"actionPoints"`
	Bandwidth        int `json:"bandwidth"`
	PingRadius       int `json:"pingRadius"`
	HackDiscount     int `json:"hackDiscount"`
	BlackoutDiscount int `json:"blackoutDiscount"`
	BlackoutTurns    int `json:"blackoutTurns"`
	Reprieves        int `json:"reprieves"`
	AlarmDecay       int `json:"alarmDecay"`
	SealTurns        int `json:"sealTurns"`
	Overclock        int `json:"overclock"`
	OverclockWind    int `json:"overclockWind"`
	ExtraEffects     int `json:"extraEffects"`
	EffectsBandwidth int `json:"effectsBandwidth"`
	Backfeed         int `json:"backfeed"`
	OpticTurns       int `json:"opticTurns"`
	SprintTiles      int `json:"sprintTiles"`
	SprintNoise      int `json:"sprintNoise"`
	TakedownDiscount int `json:"takedownDiscount"`
	TakedownTurns    int `json:"takedownTurns"`
	SkimIntel        int `json:"skimIntel"`
	SkimAlarm        int `json:"skimAlarm"`
}

func defaultImplantRules() ImplantRules {
	return ImplantRules{
		Offered: 3, ActionPoints: 1, Bandwidth: 2, PingRadius: 3, HackDiscount: 1,
		BlackoutDiscount: 1, BlackoutTurns: 1, Reprieves: 1, AlarmDecay: 6, SealTurns: 2,
		Overclock: 3, OverclockWind: 1, ExtraEffects: 2, EffectsBandwidth: 1, Backfeed: 1, OpticTurns: 3,
		SprintTiles: 1, SprintNoise: 2, TakedownDiscount: 1, TakedownTurns: 6, SkimIntel: 100, SkimAlarm: 5,
	}
}

// allImplants lists the implants, described with this ruleset's numbers.
func (r *Rules) allImplants() []Perk {
	n, say := r.Implants, fmt.Sprintf
	return []Perk{
		{"reflex", "Reflex Booster", say("+%d action point a turn.", n.ActionPoints),
			func(r *Rules) { r.Operative.ActionPoints += n.ActionPoints }},
		{"soft-soles", "Soft Soles", "Sprinting is silent.",
			func(r *Rules) { r.Operative.Sprint.Noise = 0 }},
		{"uplink", "Wideband Uplink", say("+%d bandwidth a turn.", n.Bandwidth),
			func(r *Rules) { r.Handler.Bandwidth += n.Bandwidth }},
		{"sonar", "Deep Sonar", say("Pings reach %d tiles further.", n.PingRadius),
			func(r *Rules) { r.Handler.Ping.Radius += n.PingRadius }},
		{"ghost-key", "Ghost Key", say("Hacks are silent and cost %d less.", n.HackDiscount),
			func(r *Rules) { r.Operative.Hack = Effort{Cost: max(1, r.Operative.Hack.Cost-n.HackDiscount)} }},
		{"capacitor", "Capacitor Bank", say("Blackouts cost %d less and last %s longer.",
			n.BlackoutDiscount, engine.Count(n.BlackoutTurns, "turn")),
			func(r *Rules) {
				r.Handler.Blackout.Cost = max(1, r.Handler.Blackout.Cost-n.BlackoutDiscount)
				r.Handler.Blackout.Turns += n.BlackoutTurns
			}},
		{"shock-weave", "Shock Weave",
			say("Survive %s on each floor: the guard is stunned.", engine.Count(n.Reprieves, "capture")),
			func(r *Rules) { r.Operative.Reprieves += n.Reprieves }},
		{"scrubber", "Log Scrubber", say("The alarm falls %d more each quiet turn.", n.AlarmDecay),
			func(r *Rules) { r.Alarm.Decay += n.AlarmDecay }},
		{"deadbolt", "Deadbolt", say("Seals hold %s longer.", engine.Count(n.SealTurns, "turn")),
			func(r *Rules) { r.Handler.Door.Turns += n.SealTurns }},
		{"overclock", "Overclock", say("+%d bandwidth, but every distraction, reroute and blackout winds the security clock %d more.",
			n.Overclock, n.OverclockWind),
			func(r *Rules) {
				r.Handler.Bandwidth += n.Overclock
				r.Clock.Distraction += n.OverclockWind
				r.Clock.Reroute += n.OverclockWind
				r.Clock.Blackout += n.OverclockWind
			}},
		{"multiplexer", "Multiplexer", say("%d more lasting effects run at once, for %d less bandwidth a turn.",
			n.ExtraEffects, n.EffectsBandwidth),
			func(r *Rules) {
				r.Handler.MaxEffects += n.ExtraEffects
				r.Handler.Bandwidth -= n.EffectsBandwidth
			}},
		{"shared-nerve", "Shared Nerve", "Action points that the operative leaves unspent become the handler's bandwidth next turn.",
			func(r *Rules) { r.Handler.TakesSparePoints = true }},
		{"backfeed", "Backfeed",
			say("After a turn in which the handler spends nothing, the operative has +%d action point.", n.Backfeed),
			func(r *Rules) { r.Operative.Backfeed += n.Backfeed }},
		{"optic-tap", "Optic Tap",
			say("The handler goes on tracking any guard that the operative sees for %d more turns.", n.OpticTurns),
			func(r *Rules) { r.Operative.TrackTurns += n.OpticTurns }},
		{"adrenal-pump", "Adrenal Pump",
			say("Sprints go %s further, and are heard %d further.", engine.Count(n.SprintTiles, "tile"), n.SprintNoise),
			func(r *Rules) {
				r.Operative.SprintTiles += n.SprintTiles
				if r.Operative.Sprint.Noise > 0 {
					r.Operative.Sprint.Noise += n.SprintNoise
				}
			}},
		{"sedative", "Sedative Needle", say("Takedowns cost %d less and last %s longer.",
			n.TakedownDiscount, engine.Count(n.TakedownTurns, "turn")),
			func(r *Rules) {
				r.Operative.TakedownCost = max(1, r.Operative.TakedownCost-n.TakedownDiscount)
				r.Operative.TakedownTurns += n.TakedownTurns
			}},
		{"skimmer", "Skimmer",
			say("Cores pay %d%% more intel, but every sighting adds %d more to the alarm.", n.SkimIntel, n.SkimAlarm),
			func(r *Rules) {
				r.Intel.Core += r.Intel.Core * n.SkimIntel / 100
				r.Alarm.GuardSight += n.SkimAlarm
				r.Alarm.CameraSight += n.SkimAlarm
			}},
	}
}

// wares lists what the market sells: implants that every later run starts with.
func (r *Rules) wares() (wares []engine.Ware) {
	for _, listing := range r.Market {
		for _, implant := range r.ImplantsOf([]string{listing.Implant}) {
			wares = append(wares, engine.Ware{
				ID: implant.ID, Name: implant.Name, Effect: implant.Effect, Price: listing.Price,
			})
		}
	}
	return wares
}
