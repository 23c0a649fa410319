package table

import "earpiece/engine"

// Again is the setup for another run like the open one, under the same rules and with the same seats.
// A human who handed this run to the built-in player has their seats back in the next.
func (t *Table) Again() Setup {
	header := t.session.Header()
	seating := t.session.Seating()
	if seating.Seats(engine.BuiltIn) == engine.Both {
		seating = seatingBeforeHandover(t.session.Record())
	}
	setup := Setup{
		Game: header.Game, Level: header.Level, Difficulty: header.Difficulty,
		Mode: seating.Mode, Partner: seating.Partner, Direct: true,
	}
	setup.Chosen = t.session.BuiltInChosen() && seating.Mode == t.session.Seating().Mode // and not for a handover
	if header.Custom {
		setup.Rules = header.Rules
	}
	return setup
}

// seatingBeforeHandover is how the human last sat in a run that the built-in player now plays alone.
// A demo in which they never sat stays a demo.
func seatingBeforeHandover(record engine.Record) engine.Seating {
	seating := engine.Seating{Mode: record.Header.Seating.Mode, Partner: engine.BuiltIn}
	if seating.Mode == engine.AgentOnly && record.Header.Seating.Partner == engine.Agent {
		seating.Mode = engine.Coop
	}
	dismissedAgent := false
	for _, entry := range record.Entries {
		if entry.By != engine.Human {
			continue
		}
		cmd := entry.Command
		switch {
		case cmd.Verb != engine.SetMode:
		case cmd.Option != string(engine.AgentOnly):
			seating = engine.Seating{Mode: engine.Mode(cmd.Option), Partner: engine.BuiltIn}
		case dismissedAgent: // it was only moved aside for the handover
			seating.Partner = engine.Agent
		}
		dismissedAgent = cmd.Verb == engine.SetPartner && cmd.Option == string(engine.BuiltIn)
	}
	return seating
}
