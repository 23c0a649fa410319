package tests

import (
	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/tandem"
	"earpiece/engine/turf"
	"earpiece/engine/vault"
)

// A scene is where a tool is tried.
type scene struct {
	// place is a game, the Workshop or the title screen, and level is the game's.
	place, level string
	// withHuman leaves the first seat to a person, who does nothing.
	withHuman bool
	// after are the calls that follow the arrival.
	after []request
	// detour is a place in Heist where nextSteps would never lead, or nil if none is known yet.
	detour func(*heist.View) args
}

var (
	stagePatch = step{"stage_patch", args{"operations": []string{"guards.patrol.range = 8"}, "reason": "Sharper guards.", "baseVersion": 1}}

	leaveTheRun     = request{"Put the run away.", step{"leave_run", args{}}}
	goIn            = request{"Let's go in.", step{"begin_infiltration", args{}}}
	handOver        = request{"I will take the operative.", step{"set_play_mode", args{"mode": engine.Coop}}}
	flyEast         = request{"Fly the drone one step east.", step{"move_drone", args{"direction": "east"}}}
	reinforceNeon   = request{"Put all your new units in Neon.", step{"reinforce", args{"district": "neon"}}}
	attackSpire     = request{"Attack Spire from Neon.", step{"attack", args{"from": "neon", "to": "spire"}}}
	inspectCoat     = request{"Have a look at the coat.", step{"inspect", args{"targetId": "coat"}}}
	inspectTrapdoor = request{"Have a look at the trapdoor.", step{"inspect", args{"targetId": "trapdoor"}}}
	newDraft        = request{"Start a draft for Heist.", step{"create_draft", args{"game": heist.ID}}}
	turfDraft       = request{"Start a draft for Turf.", step{"create_draft", args{"game": turf.ID}}}
	proposePatch    = request{"Propose that patrols see eight tiles.", stagePatch}

	onTheTitle    = scene{place: string(engine.Title)}
	afterARun     = scene{place: tandem.ID, level: "1", after: []request{leaveTheRun}}
	inAHeist      = scene{place: heist.ID}
	asHandler     = scene{place: heist.ID, withHuman: true, after: []request{goIn}}
	handedOver    = scene{place: heist.ID, after: []request{goIn, handOver}} // no person is there to leave the briefing
	inAPuzzle     = scene{place: tandem.ID, level: "1"}
	afterAMove    = scene{place: tandem.ID, level: "1", after: []request{flyEast}}
	afterAnAttack = scene{place: turf.ID, level: "small-short", after: []request{reinforceNeon, attackSpire}}
	inTheRoom     = scene{place: vault.ID, level: "night-office"}
	inTheTower    = scene{place: vault.ID, level: "lighthouse"}
	withTheKey    = scene{place: vault.ID, level: "lighthouse", after: []request{inspectCoat, inspectTrapdoor}}
	atAGuard      = scene{place: heist.ID, detour: behindAGuard}
	inATurfDraft  = scene{place: string(engine.Workshop), after: []request{turfDraft}}
	inAMatch      = scene{place: turf.ID, level: "small-short"}
	beforeAttack  = scene{place: turf.ID, level: "small-short", after: []request{reinforceNeon}}
	inADraft      = scene{place: string(engine.Workshop), after: []request{newDraft}}
	withAPatch    = scene{place: string(engine.Workshop), after: []request{newDraft, proposePatch}}
)

// A use is a request, and the call that answers it. The test finds a seed and a moment at which the call works.
type use struct {
	scene   scene
	request string
	tool    string
	input   args
}

// uses has purchase_upgrade last, since it needs the intel that the runs before it have banked.
var uses = []use{
	{onTheTitle, "What is on the screen?", "get_situation", args{}},
	{onTheTitle, "How do I play Heist?", "get_rules", args{"game": heist.ID}},
	{onTheTitle, "Which games are there?", "list_games", args{}},
	{onTheTitle, "Play the next run by yourself.", "set_play_mode", args{"mode": "agent"}},
	{onTheTitle, "Play Heist by yourself, on the seed 7.", "start_new_run", args{"game": heist.ID, "mode": "agent", "seed": "7"}},
	{onTheTitle, "Let's change the rules of Heist.", "open_workshop", args{"game": heist.ID}},
	{afterARun, "Which runs have I not finished?", "list_runs", args{"status": "live"}},
	{afterARun, "Carry on with the last run.", "resume_run", args{}},
	{afterARun, "Show me a replay of the last run.", "replay_run", args{}},
	{afterARun, "Give me a report on the last run.", "export_report", args{}},

	{inAPuzzle, "Say hello on the radio.", "say", args{"text": "Hello."}},
	{inAPuzzle, "See whether you are needed, but do not wait.", "wait_for_partner", args{"seconds": 0}},
	{afterAMove, "Get a hint and then restart the level, in one go.", "do_steps", args{"steps": []string{"get_hint", "reset_level"}}},
	{inAPuzzle, "What has happened since the start?", "get_history", args{"since": 0}},
	{inAPuzzle, "Put this run away for now.", "leave_run", args{}},
	{inAPuzzle, "Fly the drone one step east.", "move_drone", args{"direction": "east"}},
	{inAPuzzle, "Move the runner one step east.", "move_runner", args{"direction": "east"}},
	{inAPuzzle, "I am stuck. Can we have a hint?", "get_hint", args{}},
	{afterAMove, "Start this level again.", "reset_level", args{}},
	{inAPuzzle, "Go to level 2.", "change_level", args{"level": "2"}},

	{inTheRoom, "Look around the room.", "look", args{}},
	{inTheRoom, "Have a look at the desk.", "inspect", args{"targetId": "desk"}},
	{inTheRoom, "Try 1234 in the lock.", "submit_answer", args{"answer": "1234"}},
	{inTheTower, "Climb to the gallery.", "go_to", args{"locationId": "gallery"}},
	{withTheKey, "Unlock the trapdoor with the iron key.", "use", args{"interactionId": "unlock-trapdoor", "itemId": "iron-key"}},

	{inAMatch, "What can you do this turn?", "list_legal_moves", args{}},
	{inAMatch, "What are the odds if Neon attacks Spire?", "estimate_attack", args{"from": "neon", "to": "spire"}},
	{inAMatch, "Put one new unit in Neon.", "reinforce", args{"district": "neon", "count": 1}},
	{beforeAttack, "Attack Spire from Neon.", "attack", args{"from": "neon", "to": "spire"}},
	{afterAnAttack, "Move a unit from Spire to Neon.", "fortify", args{"from": "spire", "to": "neon", "count": 1}},
	{beforeAttack, "Go on to the next part of your turn.", "end_phase", args{}},
	{inAMatch, "Give up the match.", "resign", args{}},

	{inADraft, "Show me the guards' numbers.", "inspect_ruleset", args{"group": "guards"}},
	{inADraft, "Start a draft from the hard rules.", "create_draft", args{"base": "hard"}},
	{inADraft, "Is anything wrong with these rules?", "validate_ruleset", args{}},
	{inATurfDraft, "Playtest these rules with two runs.", "run_playtest", args{"runs": 2}},
	{inADraft, "Propose that patrols see eight tiles.", stagePatch.Tool, stagePatch.Args},
	{withAPatch, "I have approved the patch. Apply it.", applyTool, args{}},
	{inADraft, "We are done with the Workshop.", "close_workshop", args{}},

	{inAHeist, "Start the infiltration.", "begin_infiltration", args{}},
	{inAHeist, "Is the tile at 5,5 safe?", "assess_tile", args{"x": 5, "y": 5}},
	{inAHeist, "How would I get to the pad?", "plan_route", args{"target": "pad"}},
	{inAHeist, "What can the handler do?", "list_abilities", args{}},
	{inAHeist, "How is the run going?", "get_run_status", args{}},
	{inAHeist, "Walk toward the first core.", "move_operative", args{"target": "core-1"}},
	{inAHeist, "Hack the thing next to you.", "hack_terminal", args{}},
	{inAHeist, "Pick up that intel.", "grab_intel", args{}},
	{atAGuard, "Knock out the guard in front of you.", "take_down_guard", args{}},
	{inAHeist, "Prop the first door open.", "operate_door", args{"target": "door-1"}},
	{inAHeist, "Get out of here.", "extract", args{}},
	{inAHeist, "End the turn.", "end_turn", args{}},
	{inAHeist, "Scan around 5,5.", "ping_scan", args{"x": 5, "y": 5}},
	{inAHeist, "Open the first door for me.", "cycle_door", args{"target": "door-1"}},
	{inAHeist, "Blind the first camera.", "loop_camera", args{"cameraId": "cam-1"}},
	{inAHeist, "Make a noise at 5,5.", "trigger_distraction", args{"x": 5, "y": 5}},
	{inAHeist, "Kill the lights.", "cut_power", args{}},
	{inAHeist, "Send the first guard to the pad.", "reroute_patrol", args{"guardId": "guard-1", "target": "pad"}},
	{inAHeist, "Cut the power when I give the signal.", "set_order", args{"when": "signal", "step": "cut_power"}},
	{inAHeist, "Read me the rota.", "read_files", args{"fileId": "rota"}},
	{inAHeist, "How would you ring the first guard?", "call_guard", args{"guardId": "guard-1"}},
	{inAHeist, "What is on this panel?", "examine_panel", args{}},
	{inAHeist, "Try 3, 1, 2 on the panel.", "work_panel", args{"moves": "3 1 2"}},
	{asHandler, "Leave the cameras to me.", "set_routine", args{"cameras": false}},
	{handedOver, "Suggest that I wait a turn.", "propose_plan", args{"steps": []string{"end_turn"}}},
	{inAHeist, "Take the capacitor.", "choose_implant", args{"implantId": "capacitor"}},
	{inAHeist, "Buy the Deadbolt.", "purchase_upgrade", args{"implantId": "deadbolt"}},
}

func behindAGuard(v *heist.View) args {
	for _, guard := range v.Guards {
		if v.CanTakeDown(&guard) && guard.Behind().Steps(v.Operative) <= v.ActionPoints {
			return at(guard.Behind())
		}
	}
	return nil
}
