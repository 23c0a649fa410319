// Package bot is Vault's built-in player. It fetches, carries and reads aloud, and
// never answers: it has only a seat's view, and does not try to understand a clue.
package bot

import (
	"earpiece/engine"
	"earpiece/engine/speech"
	"earpiece/engine/vault"
)

// Play is an engine.Player. Beside a human it only reads out its half of a split
// room. Left to itself it gathers every clue.
func Play(view engine.View, brief engine.Brief) (engine.Command, bool) {
	v := view.(*vault.View)
	if brief.WithHuman {
		return assist(v, brief)
	}
	if cmd, ok := explore(v); ok {
		return cmd, true
	}
	const done = "That is every clue. I only fetch and carry: take control, or bring an agent, to answer."
	return say(done), v.CluesFound == v.CluesInAll
}

func say(text string) engine.Command { return engine.Command{Verb: engine.Say, Text: text} }

// readYourHalf is the one request that it understands. Inspecting counts against par, so it takes a plain one.
var readYourHalf = speech.Question(
	`(?:tell me )?what (?:do you|can you|you|you can) (?:see|have|read)`,
	`what have you got|whats (?:on )?your (?:side|half)`,
	`read(?: (?:me|out))?(?: (?:it|them|yours|your (?:half|side|clues?)))?(?: out)?(?: to me)?`,
	`go on|go ahead|your turn`)

// assist waits for the human's first move, which gives an agent time to take the seat and its half.
func assist(v *vault.View, brief engine.Brief) (engine.Command, bool) {
	reply := "I am only the built-in player, and no good at riddles. Every clue so far is in your notebook."
	for _, t := range v.ThingsHere() {
		switch {
		case t.Untold():
			return t.ReadingOut(), true
		case !t.Private || !t.Unread():
		case v.Actions > 0 || readYourHalf.Matches(brief.Heard):
			return engine.Command{Verb: vault.Inspect, Target: t.ID}, true
		default:
			reply = `I am only the built-in player. Ask "what do you see?" and I will read out my half.`
		}
	}
	return say(reply), brief.Heard != ""
}

// explore follows the leads, and then finds which item suits by trying them.
func explore(v *vault.View) (engine.Command, bool) {
	leads := v.Leads()
	if len(leads) > 0 && leads[0].Verb != vault.Go {
		return leads[0], true
	}
	for _, act := range v.Interactions {
		switch items := v.Untried(act); {
		case len(items) == 0:
		case act.Place == "" || act.Place == v.At:
			return engine.Command{Verb: vault.Use, Target: act.ID, Option: items[len(items)-1].ID}, true
		default:
			leads = append(leads, engine.Command{Verb: vault.Go, Target: act.Place})
		}
	}
	if len(leads) == 0 {
		return engine.Command{}, false
	}
	return leads[0], true
}
