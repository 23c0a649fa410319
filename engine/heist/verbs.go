package heist

import "earpiece/engine"

const (
	Operative = engine.First
	Handler   = engine.Second
)

// The operative's verbs.
const (
	Move     engine.Verb = "move"   // along Tiles
	Sprint   engine.Verb = "sprint" // along Tiles
	Hack     engine.Verb = "hack"   // Target, or the machine in reach
	Lift     engine.Verb = "lift"
	WorkDoor engine.Verb = "door"     // at Tiles[0]
	TakeDown engine.Verb = "takedown" // Target, or the guard in reach
	Extract  engine.Verb = "extract"
	EndTurn  engine.Verb = "end"
	Signal   engine.Verb = "signal"
	ReadOut  engine.Verb = "readout"

	WorkPanel engine.Verb = "panel" // the moves in Option, on Target or the panel in reach
	Crawl     engine.Verb = "crawl" // through Target, or the hatch in reach
)

// The handler's verbs.
const (
	Ping     engine.Verb = "ping"     // Tiles[0], with up to Amount more bandwidth for mapping
	Cycle    engine.Verb = "cycle"    // the door at Tiles[0]; Option Seal shuts it
	Loop     engine.Verb = "loop"     // Target
	Distract engine.Verb = "distract" // Tiles[0]
	CutPower engine.Verb = "blackout"
	Reroute  engine.Verb = "reroute" // Target to Tiles[0]
	Arm      engine.Verb = "arm"     // Then, on the Trigger in Option, at the room Target or Tiles[0]
	Disarm   engine.Verb = "disarm"  // the order Target; either seat may
	CallCore engine.Verb = "call"    // the core Target has the Verdict in Option

	Ring  engine.Verb = "ring"  // the guard Target, as From, for the errand in Option; a camera's is at Tiles[0]
	Reply engine.Verb = "reply" // with the answer in Option
)

// The human's verbs.
const (
	Undo    engine.Verb = "undo"
	Rewind  engine.Verb = engine.Rewind
	Concede engine.Verb = "concede"
	Release engine.Verb = "release" // ends a Held turn
)

// The verbs between floors.
const (
	Begin  engine.Verb = "begin"
	Choose engine.Verb = "choose" // the implant Target
	Advise engine.Verb = "advise" // the implant Target
)

// Seal is Cycle's option to seal a door instead of opening it.
const Seal = "seal"

// Heist's own reasons to refuse.
const (
	OffNetwork     engine.Code = "off_network"
	TooManyEffects engine.Code = "too_many_effects"
	CoolingDown    engine.Code = "cooling_down"
	OutOfReach     engine.Code = "out_of_reach"
	DoorLocked     engine.Code = "door_locked"
	TooManyOrders  engine.Code = "too_many_orders"
	AwaitingHuman  engine.Code = "awaiting_human"
	CoresRemain    engine.Code = "cores_remain"
	PanelLocked    engine.Code = "panel_locked"
	PanelJammed    engine.Code = "panel_jammed"
)

const (
	FloorBegan   engine.EventKind = "floor_began"
	Moved        engine.EventKind = "moved" // Tiles is the whole walk, from where it began
	Noise        engine.EventKind = "noise" // Amount is the radius
	Hacked       engine.EventKind = "hacked"
	Lifted       engine.EventKind = "lifted"
	DoorChanged  engine.EventKind = "door"
	Pinged       engine.EventKind = "pinged"
	Looped       engine.EventKind = "looped"
	Distracted   engine.EventKind = "distracted"
	PowerCut     engine.EventKind = "power_cut"
	Rerouted     engine.EventKind = "rerouted"
	Expired      engine.EventKind = "expired"
	Found        engine.EventKind = "found"
	WatcherFound engine.EventKind = "watcher_found"
	GuardMoved   engine.EventKind = "guard_moved" // Tiles as for Moved
	MoodChanged  engine.EventKind = "mood"
	Spotted      engine.EventKind = "spotted" // Amount is the alarm added
	Stunned      engine.EventKind = "stunned"
	TurnBegan    engine.EventKind = "turn_began"
	Extracted    engine.EventKind = "extracted"
	Advised      engine.EventKind = "advised"
	Fitted       engine.EventKind = "fitted"
	HuntBegan    engine.EventKind = "hunt_began"
	OrderChanged engine.EventKind = "order_changed"
	OrderFired   engine.EventKind = "order_fired"
	SerialRead   engine.EventKind = "serial_read"
	CoreCalled   engine.EventKind = "core_called"
	DecoyTripped engine.EventKind = "decoy_tripped"
	Undone       engine.EventKind = "undone"
	Rewound      engine.EventKind = "rewound"
	TurnHeld     engine.EventKind = "turn_held"
	Fell         engine.EventKind = "fell"
	TakenDown    engine.EventKind = "taken_down"
	BodyFound    engine.EventKind = "body_found"
	StageBegan   engine.EventKind = "stage_began" // Amount is the stage
	EscapeBegan  engine.EventKind = "escape_began"
	CloseCall    engine.EventKind = "close_call"
	Warned       engine.EventKind = "warned"
	RunEnded     engine.EventKind = "run_ended"
	Echoed       engine.EventKind = "echoed"
	Rang         engine.EventKind = "rang"
	HungUp       engine.EventKind = "hung_up"
	GuardSpoke   engine.EventKind = "guard_spoke"
	Believed     engine.EventKind = "believed"
	Mistaken     engine.EventKind = "mistaken" // a wrong answer to a guard or a panel; Amount is the alarm added
	PanelOpened  engine.EventKind = "panel_opened"
	Forced       engine.EventKind = "forced"  // Amount is the alarm added
	Crawled      engine.EventKind = "crawled" // Tiles is from where, and to where
	FilesFound   engine.EventKind = "files_found"
	SideJobDone  engine.EventKind = "side_job_done" // Amount is the intel
)

// A rule is all that the engine knows of a verb.
type rule struct {
	right engine.Right
	phase engine.Phase
	// tiles is how many tiles the command needs.
	tiles int
	// apply only checks a verb that changes more than the scene; the run carries those out.
	apply func(*Scene, engine.Command) error
}

// verbRules is filled once, in init, because orders make the table refer to itself.
var verbRules map[engine.Verb]rule

func init() {
	operative := engine.Right{Seat: Operative}
	handler := engine.Right{Seat: Handler}
	either := engine.Right{Seat: engine.Both}
	choice := engine.Right{Seat: engine.Both, Choice: true}
	human := func(seat engine.Seat) engine.Right { return engine.Right{Seat: seat, HumanOnly: true} }
	const playing = engine.Playing
	verbRules = map[engine.Verb]rule{
		Move:     {operative, playing, 1, (*Scene).move},
		Sprint:   {operative, playing, 1, (*Scene).sprint},
		Hack:     {operative, playing, 0, (*Scene).hack},
		Lift:     {operative, playing, 0, (*Scene).lift},
		WorkDoor: {operative, playing, 1, (*Scene).workDoor},
		TakeDown: {operative, playing, 0, (*Scene).takeDown},
		Extract:  {operative, playing, 0, (*Scene).extract},
		EndTurn:  {operative, playing, 0, (*Scene).endTurn},
		Signal:   {operative, playing, 0, (*Scene).signal},
		ReadOut:  {operative, playing, 0, (*Scene).readOut},
		Ping:     {handler, playing, 1, (*Scene).ping},
		Cycle:    {handler, playing, 1, (*Scene).cycle},
		Loop:     {handler, playing, 0, (*Scene).loop},
		Distract: {handler, playing, 1, (*Scene).distract},
		CutPower: {handler, playing, 0, (*Scene).cutPower},
		Reroute:  {handler, playing, 1, (*Scene).reroute},
		Arm:      {handler, playing, 0, (*Scene).arm},
		Disarm:   {either, playing, 0, (*Scene).disarm},
		CallCore: {handler, playing, 0, (*Scene).callCore},
		Undo:     {human(Operative), playing, 0, (*Scene).undo},
		Rewind:   {human(engine.Both), playing, 0, (*Scene).checkRewind},
		Concede:  {choice, playing, 0, (*Scene).concede},
		Release:  {human(Handler), playing, 0, (*Scene).release},
		Begin:    {choice, engine.Briefing, 0, (*Scene).begin},
		Advise:   {either, engine.Implant, 0, (*Scene).advise},
		Choose:   {choice, engine.Implant, 0, (*Scene).checkChoice},

		WorkPanel: {operative, playing, 0, (*Scene).workPanel},
		Crawl:     {operative, playing, 0, (*Scene).crawl},
		Ring:      {handler, playing, 0, (*Scene).ring},
		Reply:     {handler, playing, 0, (*Scene).reply},
	}
}

// Abilities lists the handler's verbs that cost bandwidth.
func Abilities() []engine.Verb { return []engine.Verb{Ping, Cycle, Loop, Distract, CutPower, Reroute} }
