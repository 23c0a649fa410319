package engine_test

import (
	"slices"
	"testing"

	"earpiece/engine"
)

func TestEachModeDealsItsSeats(t *testing.T) {
	type verbs = []engine.Verb
	for m, allowed := range map[engine.Mode]struct{ human, partner verbs }{
		engine.Coop:      {verbs{left, stop, cheat}, verbs{right}},
		engine.Swap:      {verbs{right, stop, cheat}, verbs{left}},
		engine.Solo:      {verbs{left, right, stop, cheat}, nil},
		engine.AgentOnly: {nil, verbs{left, right, stop}},
	} {
		t.Run(string(m), func(t *testing.T) {
			for by, may := range map[engine.Actor]verbs{engine.Human: allowed.human, engine.Agent: allowed.partner, engine.BuiltIn: allowed.partner} {
				for _, verb := range (verbs{left, right, stop, cheat}) {
					if s := sit(t, m, engine.BuiltIn); slices.Contains(may, verb) {
						s.accepts(by, do(verb))
					} else {
						s.refuses(by, do(verb), engine.NotYourSeat)
					}
				}
			}
		})
	}
}

func TestAnAgentRelievesTheBuiltInPlayer(t *testing.T) {
	s := sit(t, engine.Coop, engine.BuiltIn)
	s.refuses(engine.Agent, do(balk), engine.NoEffect)
	if entry := s.accepts(engine.Agent, do(right)); entry.Events[0].Kind != engine.Reseated {
		t.Errorf("the agent's arrival is not announced first: %+v", entry.Events)
	}
	s.refuses(engine.BuiltIn, do(right), engine.NotYourSeat)

	cover := engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)}
	s.accepts(engine.BuiltIn, cover)
	s.refuses(engine.BuiltIn, cover, engine.NoEffect)
	s.accepts(engine.BuiltIn, do(right))
}

func TestASecondTakeoverWaitsForTheHuman(t *testing.T) {
	s := sit(t, engine.Coop, engine.BuiltIn)
	s.accepts(engine.Agent, mode(engine.AgentOnly))
	s.seated(engine.Seating{Mode: engine.AgentOnly, Partner: engine.Agent})

	s.accepts(engine.Human, mode(engine.Coop))
	s.accepts(engine.Agent, mode(engine.AgentOnly))
	s.seated(engine.Seating{Mode: engine.Coop, Partner: engine.Agent, Guarded: true, Wanted: engine.AgentOnly})
	s.refuses(engine.Agent, do(left), engine.NotYourSeat)

	s.accepts(engine.Human, mode(engine.Coop))
	s.seated(engine.Seating{Mode: engine.Coop, Partner: engine.Agent, Guarded: true})

	s.accepts(engine.Agent, mode(engine.Swap))
	s.accepts(engine.Human, mode(engine.Swap))
	s.seated(engine.Seating{Mode: engine.Swap, Partner: engine.Agent, Guarded: true})
}

func TestUnknownWordsAreRefused(t *testing.T) {
	s := sit(t, engine.Coop, engine.Agent)
	s.refuses(engine.Human, do("dance"), engine.BadArgument)
	s.refuses(engine.Human, mode("duel"), engine.BadArgument)
	s.refuses(engine.Human, engine.Command{Verb: engine.SetPartner, Option: "human"}, engine.BadArgument)
}
