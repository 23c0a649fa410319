package heist

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist/dossier"
)

// A Scene is a floor at one moment, with the run's progress. The true Scene
// never leaves this package: a View holds another, built from what its seats
// know, and the same rules run on both.
type Scene struct {
	// Rules has the run's implants fitted.
	Rules *Rules `json:"-"`
	Progress

	Turn         int  `json:"turn"`
	ActionPoints int  `json:"actionPoints"`
	Bandwidth    int  `json:"bandwidth"`
	HandlerActed bool `json:"handlerActed,omitempty"`
	Alarm        int  `json:"alarm"`
	// SeenOn is the last turn in which anything saw the operative, or 0.
	SeenOn int `json:"seenOn"`
	// DarkFor counts a blackout down, and then CooldownFor the wait for the next.
	DarkFor     int `json:"darkFor"`
	CooldownFor int `json:"cooldownFor"`
	// Clock is the security clock's points, and Stage the level that it has reached.
	Clock int `json:"clock"`
	Stage int `json:"stage"`
	// EscapeFor is the turns left to get out of the last floor, once its cores are taken.
	EscapeFor int `json:"escapeFor,omitempty"`
	Reprieves int `json:"reprieves"`
	Rewinds   int `json:"rewinds"`
	// AwaitingRewind is set while a loss waits for the human to rewind or concede.
	AwaitingRewind bool `json:"fallen,omitempty"`
	// Held is set while a dangerous turn waits for a human handler to end it.
	Held     bool        `json:"held,omitempty"`
	Undoable []UndoPoint `json:"undoable,omitempty"`

	Operative grid.Point `json:"operative"`
	Facing    grid.Point `json:"facing"`
	// Trodden is where the operative has been since the last hack, and IdleFor
	// the turns since they stood anywhere else. Advice grows bolder with it.
	Trodden grid.Set `json:"trodden"`
	IdleFor int      `json:"idleFor"`

	Map   Map      `json:"map"`
	Known grid.Set `json:"known"`
	Rooms []Room   `json:"rooms"`
	// Wing is the part of the floor, walls included, that is off the network; nil once spliced.
	Wing    *grid.Rect `json:"wing,omitempty"`
	Doors   []Door     `json:"doors"`
	Things  []Thing    `json:"things"`
	Guards  []Guard    `json:"guards"`
	Cameras []Camera   `json:"cameras"`
	// Reserve is the guard that the clock will bring on.
	Reserve *Guard `json:"reserve,omitempty"`
	// Marks are where guards were last seen; Pings, the scans that still track.
	Marks []Trace `json:"marks,omitempty"`
	Pings []Trace `json:"pings,omitempty"`

	Orders      []Order `json:"orders,omitempty"`
	OrdersGiven int     `json:"ordersGiven,omitempty"`

	// Wire is where the wing's junction is. It and LiveSerials are the handler's alone.
	Wire        *grid.Point `json:"wire,omitempty"`
	LiveSerials []string    `json:"liveSerials,omitempty"`

	// Swept is where pings have looked for things, where they do not map all that they reach.
	Swept grid.Set `json:"swept,omitzero"`
	// Par is the turns that the floor should take, and PeakAlarm the highest that the alarm has been.
	Par       int `json:"par,omitempty"`
	PeakAlarm int `json:"peakAlarm,omitempty"`

	// Dossier is the floor's paperwork, or nil under rules that have none. A view has its seats' share.
	Dossier *dossier.Dossier `json:"-"`
	// Office is the tile that has to be mapped for its files.
	Office *grid.Point `json:"office,omitempty"`
	// Phones are the guards on the rota, and Obliged those that have believed a call.
	Phones  []string `json:"phones,omitempty"`
	Obliged []string `json:"obliged,omitempty"`
	Call    *Call    `json:"call,omitempty"`
	// Mistakes has a guard's or a thing's id for each wrong answer on this floor. A rewind keeps it.
	Mistakes    []string            `json:"mistakes,omitempty"`
	SideJobKind dossier.SideJobKind `json:"sideJobKind,omitempty"`
	SideJobDone bool                `json:"sideJobDone,omitempty"`

	events []engine.Event // of the command being applied
}

// Progress is what a run carries from floor to floor.
type Progress struct {
	Phase   engine.Phase   `json:"phase"`
	Outcome engine.Outcome `json:"outcome,omitempty"`
	// Ending says why the run is over.
	Ending string `json:"ending,omitempty"`
	Floor  int    `json:"floor"`
	// Level is Training, or empty for a generated run.
	Level    string   `json:"level,omitempty"`
	Modifier string   `json:"modifier,omitempty"`
	Intel    int      `json:"intel"`
	Implants []string `json:"implants,omitempty"`
	// Offer holds the implants to choose from, and Advised the one that the partner likes.
	Offer    []string      `json:"offer,omitempty"`
	Advised  string        `json:"advised,omitempty"`
	Tally    Tally         `json:"tally"`
	Chapters []FloorResult `json:"chapters,omitempty"`
	// Unbanked is set under changed rules, where intel is only a score.
	Unbanked bool `json:"unbanked,omitempty"`
}

// A Tally counts what has happened in a run.
type Tally struct {
	Turns     int `json:"turns"`
	Sightings int `json:"sightings"`
	Cores     int `json:"cores"`
	Caches    int `json:"caches"`
	Takedowns int `json:"takedowns"`
	Abilities int `json:"abilities"`
	Rewinds   int `json:"rewinds"`
	SideJobs  int `json:"sideJobs,omitempty"`
}

// A Room is a named area. Bounds is its floor, without its walls.
type Room struct {
	ID     string    `json:"id"`
	Kind   RoomKind  `json:"kind"`
	Bounds grid.Rect `json:"bounds"`
}

// A RoomKind says what a room is for, and so how it is furnished.
type RoomKind string

const (
	Hall    RoomKind = "hall"
	Vault   RoomKind = "vault"
	Servers RoomKind = "servers"
	Lab     RoomKind = "lab"
	Office  RoomKind = "office"
	Records RoomKind = "records"
	Stores  RoomKind = "stores"
	Lounge  RoomKind = "lounge"
	Loading RoomKind = "loading"
)

// A Door names a door tile. Its state is the tile's.
type Door struct {
	ID        string     `json:"id"`
	At        grid.Point `json:"at"`
	SealedFor int        `json:"sealedFor,omitempty"`
	// CoolingFor is the wait before it can be sealed again.
	CoolingFor int `json:"coolingFor,omitempty"`
}

// A Thing is something for the operative to reach.
type Thing struct {
	ID   string     `json:"id"`
	Kind ThingKind  `json:"kind"`
	At   grid.Point `json:"at"`
	// Done is set once it is hacked or lifted.
	Done bool `json:"done,omitempty"`
	// Prize marks the cache that pays more for being watched.
	Prize bool `json:"prize,omitempty"`
	// Serial is on a core's casing, on floors with decoys. The operative has Read it, and Told the handler.
	Serial string `json:"serial,omitempty"`
	Read   bool   `json:"read,omitempty"`
	Told   bool   `json:"told,omitempty"`
	// Verdict is the handler's word on a core or, once it is hacked, the truth.
	Verdict Verdict    `json:"verdict,omitempty"`
	Panel   PanelState `json:"panel,omitempty"`
	// Exit is where a hatch comes out. It is known once the hatch is open.
	Exit grid.Point `json:"exit,omitzero"`
}

// A ThingKind says what a Thing is.
type ThingKind string

// The kinds of thing. The first three are machines, hacked from the next tile.
const (
	Core     ThingKind = "core"
	Junction ThingKind = "junction"
	Terminal ThingKind = "terminal"
	Cache    ThingKind = "intel"
	Pad      ThingKind = "pad"
	Hatch    ThingKind = "hatch"
	Safe     ThingKind = "safe"
	Locker   ThingKind = "locker"
)

// IsLifted reports whether things of this kind are worked with Lift.
func (k ThingKind) IsLifted() bool { return k == Cache || k == Locker }

// IsMachine reports whether things of this kind are solid and hacked.
func (k ThingKind) IsMachine() bool { return k == Core || k == Junction || k == Terminal }

// A Trace is something that happened at a place.
type Trace struct {
	ID   string     `json:"id,omitempty"`
	At   grid.Point `json:"at"`
	Turn int        `json:"turn"`
}

// Status tells the session how the run stands.
func (s *Scene) Status() engine.Status {
	status := engine.Status{Phase: s.Phase, Outcome: s.Outcome, Score: s.Intel, Standing: s.Ending}
	if s.Outcome == engine.Lost {
		status.Score = s.Intel * s.Rules.Intel.KeptOnLoss / 100
	}
	if s.Phase != engine.Over {
		status.Standing = fmt.Sprintf("Floor %d of %d, turn %d.", s.Floor, len(s.Rules.Floors), s.Turn)
	} else if s.Level != Training && !s.Unbanked {
		status.Banked = status.Score
	}
	return status
}

// clone copies what commands change in place. Other slices are only ever replaced.
func (s *Scene) clone() *Scene {
	c := *s
	c.Known = s.Known.Clone()
	c.Doors, c.Things = slices.Clone(s.Doors), slices.Clone(s.Things)
	c.Guards, c.Cameras = slices.Clone(s.Guards), slices.Clone(s.Cameras)
	c.Marks, c.Pings = slices.Clone(s.Marks), slices.Clone(s.Pings)
	c.events = nil
	return &c
}

// emit records an event that both seats perceive, and returns it for further detail.
func (s *Scene) emit(kind engine.EventKind, weight engine.Weight, subject string, at grid.Point,
	format string, args ...any) *engine.Event {
	s.events = append(s.events, engine.Event{
		Kind: kind, Seats: engine.Both, Weight: weight, Subject: subject,
		Tiles: []grid.Point{at}, Text: fmt.Sprintf(format, args...),
	})
	return &s.events[len(s.events)-1]
}
