package table

import (
	"testing"

	"earpiece/engine"
	"earpiece/engine/tandem"
)

func TestAgainGivesBackTheSeatsThatWereHandedToTheBuiltInPlayer(t *testing.T) {
	mode := func(mode engine.Mode) engine.Command {
		return engine.Command{Verb: engine.SetMode, Option: string(mode)}
	}
	seats := func(mode engine.Mode, partner engine.Actor) engine.Seating {
		return engine.Seating{Mode: mode, Partner: partner}
	}
	type commands = []engine.Command
	handOver := mode(engine.AgentOnly)
	dismiss := engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)}
	coop, swap := seats(engine.Coop, engine.BuiltIn), seats(engine.Swap, engine.BuiltIn)
	demo, watching := seats(engine.AgentOnly, engine.BuiltIn), seats(engine.AgentOnly, engine.Agent)
	withAgent := seats(engine.Coop, engine.Agent)
	for name, c := range map[string]struct {
		start engine.Seating
		then  commands
		want  engine.Seating
	}{
		"from coop":                {coop, commands{handOver}, coop},
		"from swap":                {swap, commands{handOver}, swap},
		"after a change of seats":  {coop, commands{mode(engine.Swap), handOver}, swap},
		"beside an agent":          {withAgent, commands{dismiss, handOver}, withAgent},
		"after leaving that agent": {withAgent, commands{dismiss, hello, handOver}, coop},
		"a demo that was joined":   {demo, commands{mode(engine.Coop), handOver}, coop},
		"a demo":                   {demo, nil, demo},
		"an agent's own run":       {watching, nil, watching},
	} {
		onPage(t, func(p *page) {
			setup := Setup{Game: tandem.ID, Mode: c.start.Mode, Partner: c.start.Partner, Direct: true}
			p.must(func(t *Table) error { return t.Start(setup) })
			for _, cmd := range c.then {
				p.human(cmd)
			}
			again := p.Again()
			if got := seats(again.Mode, again.Partner); got != c.want {
				t.Errorf("%s: the next run has %+v, want %+v", name, got, c.want)
			}
			p.run((*Table).Leave)
		})
	}
}
