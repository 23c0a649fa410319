package bot

import (
	"earpiece/engine"
	"earpiece/engine/vault"
)

// Routine is an agent's reflexes. Once the human has moved or asked, it inspects what only the agent's seat can
// read, which every escape needs and par allows for. It never reads a clue out, since telling is the game.
func Routine(view engine.View, brief engine.Brief) (engine.Command, bool) {
	unread := view.(*vault.View).UnreadHalf()
	if len(unread) == 0 || !brief.OnDuty(engine.Requests) || !humanHasBegun(brief) {
		return engine.Command{}, false
	}
	return engine.Command{Verb: vault.Inspect, Target: unread[0].ID}, true
}

func humanHasBegun(brief engine.Brief) bool {
	for entry := range brief.History {
		cmd := entry.Command
		switch {
		case entry.By != engine.Human:
		case cmd.Verb == vault.Inspect, cmd.Verb == engine.Ask:
			return true
		case cmd.Verb == engine.Say && readYourHalf.Matches(cmd.Text):
			return true
		}
	}
	return false
}
