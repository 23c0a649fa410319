package bot

import (
	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// askEvery is how many turns a watcher may hold the operative up between requests for help.
// Most patrols pass sooner.
const askEvery = 3

// stalls reports whether a plan spends a whole turn getting no nearer to its aim, with nothing to run from.
func stalls(v *heist.View, a aim, best plan) bool {
	switch best.first.Verb {
	case heist.EndTurn, heist.Move, heist.Sprint:
	default:
		return false
	}
	wholeTurn := v.ActionPoints >= v.Rules.Operative.ActionPoints
	staysPut := best.first.Verb == heist.EndTurn
	goesBack := v.Trodden.Has(best.end) && a.field.At(best.end) >= a.field.At(v.Operative) && !v.Hunted()
	return v.IdleFor > 0 && wholeTurn && v.Safe() && (staysPut || goesBack)
}

// resolveStall is what an operative beside a person does in place of a plan that stalls. Every turn
// winds the security clock, so it says why it passes one, and soon stops to ask for what it needs.
// A Say waits: the same view gets the same answer, and the table does not repeat it.
func resolveStall(v *heist.View, a aim, best plan) engine.Command {
	watchers := blockers(v)
	if len(watchers) == 0 {
		if gap, found := unmappedAhead(v, a); found {
			return askForPing(v, gap)
		}
		if cmd := advanceAnyway(v, a); cmd.Verb != heist.EndTurn {
			return cmd
		}
	}
	asks := v.IdleFor%askEvery == 0 && !v.HandlerActed
	switch {
	case len(watchers) == 0 && asks:
		mark := engine.At(engine.Say, v.Operative)
		return mark.Saying(`I can't find a way on. Send me somewhere with Ask, or say "hold".`)
	case len(watchers) == 0:
		return best.first.Saying("I can't find a way on from here.")
	}
	watcher := nearest(v, watchers, func(w heist.Watcher) grid.Point { return w.At })
	if asks {
		mark := engine.At(engine.Say, watcher.At)
		return mark.Saying(`%s is watching my way. Deal with it, or say "hold" or "go on".`, watcher.ID)
	}
	return best.first.Saying("Holding back until %s is clear of the way.", watcher.ID)
}

// askForPing waits for a ping, unless the handler has already spent what one costs.
func askForPing(v *heist.View, gap grid.Point) engine.Command {
	if v.HandlerActed && v.Bandwidth < v.Rules.Handler.Ping.Cost {
		return engine.Command{Verb: heist.EndTurn}.Saying("Waiting a turn for your bandwidth.")
	}
	return engine.At(engine.Say, gap).Saying(`I can't see what is at %v. Ping it, or say "go on" and I'll look.`, gap)
}

// unmappedAhead is the first tile under fog that the operative could reach this turn on the way to its aim.
func unmappedAhead(v *heist.View, a aim) (grid.Point, bool) {
	for _, p := range a.ahead(v.Operative, v.ActionPoints+1) {
		if v.Map.At(p) == heist.Unknown {
			return p, true
		}
	}
	return grid.Point{}, false
}

// blockers are the watchers that are near enough, and awake enough, to be what the operative waits for.
func blockers(v *heist.View) (watchers []heist.Watcher) {
	for _, w := range v.Watchers {
		if w.At.Within(v.Operative, optionReach) && w.Sweeps.Len() > 0 {
			watchers = append(watchers, w)
		}
	}
	return watchers
}

// advanceAnyway is the next command of an operative that will not wait: a step that nothing known sees
// if there is one, and otherwise any risk but capture.
func advanceAnyway(v *heist.View, a aim) engine.Command {
	if step, ok := hiddenStep(v, a); ok {
		return step
	}
	return planAfterWaiting(v, a, desperation).first
}

// hiddenStep walks toward the aim, as far as this turn's points go and the way is mapped, if that is unwatched.
func hiddenStep(v *heist.View, a aim) (engine.Command, bool) {
	path := openPart(v, a.ahead(v.Operative, v.ActionPoints/v.Rules.Operative.MoveCost))
	return engine.At(heist.Move, path...), path != nil
}
