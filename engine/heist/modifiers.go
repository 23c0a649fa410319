package heist

import (
	"fmt"

	"earpiece/engine"
)

// ModifierRules holds what each floor modifier adds or takes off. Each gives something and takes something.
type ModifierRules struct {
	NightSight     int `json:"nightSight"`
	NightHearing   int `json:"nightHearing"`
	JamBandwidth   int `json:"jamBandwidth"`
	JamTracking    int `json:"jamTracking"`
	AuditClock     int `json:"auditClock"`
	AuditIntel     int `json:"auditIntel"`
	SmokeSight     int `json:"smokeSight"`
	ExtraCameras   int `json:"extraCameras"`
	WiringCooldown int `json:"wiringCooldown"`
	WiringLoop     int `json:"wiringLoop"`
	ExtraCaches    int `json:"extraCaches"`
}

func defaultModifierRules() ModifierRules {
	return ModifierRules{
		NightSight: 1, NightHearing: 50, JamBandwidth: 1, JamTracking: 2, AuditClock: 20, AuditIntel: 100,
		SmokeSight: 2, ExtraCameras: 2, WiringCooldown: 3, WiringLoop: 2, ExtraCaches: 2,
	}
}

// allModifiers lists the floor modifiers. Every floor after the first has one, and no run repeats one.
func (r *Rules) allModifiers() []Perk {
	n, say := r.Modifiers, fmt.Sprintf
	floors := func(r *Rules, change func(*FloorRules)) {
		for i := range r.Floors {
			change(&r.Floors[i])
		}
	}
	return []Perk{
		{"night-shift", "Night shift", say("Guards lose %s of sight, and hear %d%% further.",
			engine.Count(n.NightSight, "tile"), n.NightHearing), func(r *Rules) {
			r.Guards.each(func(b *GuardStats) {
				b.Range -= n.NightSight
				b.Hearing += b.Hearing * n.NightHearing / 100
			})
		}},
		{"jammed", "Jammed", say("%d less bandwidth, but pings track %s longer.",
			n.JamBandwidth, engine.Count(n.JamTracking, "turn")), func(r *Rules) {
			r.Handler.Bandwidth -= n.JamBandwidth
			r.Handler.Ping.Turns += n.JamTracking
		}},
		{"audit", "Audit", say("Security levels come %d%% sooner, and cores pay %d%% more.",
			n.AuditClock, n.AuditIntel), func(r *Rules) {
			floors(r, func(f *FloorRules) { f.StageLength = max(1, f.StageLength*(100-n.AuditClock)/100) })
			r.Intel.Core += r.Intel.Core * n.AuditIntel / 100
		}},
		{"smoke", "Smoke", say("Everyone and everything loses %s of sight.", engine.Count(n.SmokeSight, "tile")),
			func(r *Rules) {
				r.Guards.each(func(b *GuardStats) { b.Range -= n.SmokeSight })
				r.Cameras.Range -= n.SmokeSight
				r.Operative.Sight -= n.SmokeSight
			}},
		{"surveillance", "Surveillance", say("%d more cameras, and one guard fewer.", n.ExtraCameras), func(r *Rules) {
			floors(r, func(f *FloorRules) { f.Cameras, f.Guards = f.Cameras+n.ExtraCameras, max(0, f.Guards-1) })
		}},
		{"old-wiring", "Old wiring", say("Blackouts recover %s sooner, and loops end %d sooner.",
			engine.Count(n.WiringCooldown, "turn"), n.WiringLoop), func(r *Rules) {
			r.Handler.BlackoutCooldown = max(1, r.Handler.BlackoutCooldown-n.WiringCooldown)
			r.Handler.Loop.Turns = max(1, r.Handler.Loop.Turns-n.WiringLoop)
		}},
		{"payday", "Payday", say("%d more intel caches, and one more guard.", n.ExtraCaches), func(r *Rules) {
			floors(r, func(f *FloorRules) { f.Caches, f.Guards = f.Caches+n.ExtraCaches, f.Guards+1 })
		}},
	}
}

// modifierFor picks a floor's modifier from the seed alone.
func (r *Rules) modifierFor(seed string, floor int) string {
	if floor == 1 {
		return ""
	}
	all := shuffled(newDice(seed, modifierStream), r.allModifiers())
	return all[floor%len(all)].ID
}
