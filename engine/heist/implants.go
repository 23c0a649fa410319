package heist

import (
	"fmt"
	"slices"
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
}

func defaultImplantRules() ImplantRules {
	return ImplantRules{
		Offered: 3, ActionPoints: 1, Bandwidth: 2, PingRadius: 3, HackDiscount: 1,
		BlackoutDiscount: 1, BlackoutTurns: 1, Reprieves: 1, AlarmDecay: 6, SealTurns: 2,
	}
}

// An Implant changes the rules for the rest of a run.
type Implant struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Effect string `json:"effect"`
	fit    func(*Rules)
}

// AllImplants lists the implants, described with this ruleset's numbers.
func (r *Rules) AllImplants() []Implant {
	n, say := r.Implants, fmt.Sprintf
	return []Implant{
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
		{"capacitor", "Capacitor Bank", say("Blackouts cost %d less and last %s longer.", n.BlackoutDiscount, Count(n.BlackoutTurns, "turn")),
			func(r *Rules) {
				r.Handler.Blackout.Cost = max(1, r.Handler.Blackout.Cost-n.BlackoutDiscount)
				r.Handler.Blackout.Turns += n.BlackoutTurns
			}},
		{"shock-weave", "Shock Weave", say("Survive %s on each floor: the guard is stunned.", Count(n.Reprieves, "capture")),
			func(r *Rules) { r.Operative.Reprieves += n.Reprieves }},
		{"scrubber", "Log Scrubber", say("The alarm falls %d more each quiet turn.", n.AlarmDecay),
			func(r *Rules) { r.Alarm.Decay += n.AlarmDecay }},
		{"deadbolt", "Deadbolt", say("Seals hold %s longer.", Count(n.SealTurns, "turn")),
			func(r *Rules) { r.Handler.Door.Turns += n.SealTurns }},
	}
}

// ImplantsOf describes the implants with the given ids, in that order.
func (r *Rules) ImplantsOf(ids []string) []Implant {
	all := r.AllImplants()
	var found []Implant
	for _, id := range ids {
		if i := slices.IndexFunc(all, func(each Implant) bool { return each.ID == id }); i >= 0 {
			found = append(found, all[i])
		}
	}
	return found
}

// with returns a copy of the rules with implants fitted.
func (r Rules) with(implants []string) *Rules {
	for _, implant := range r.ImplantsOf(implants) {
		implant.fit(&r)
	}
	return &r
}

// Count writes "1 turn" or "3 turns".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
