package heist

import (
	"errors"
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// An Order is an ability that the handler has armed to fire by itself.
type Order struct {
	ID   string  `json:"id"`
	When Trigger `json:"when"`
	// Room, or else At, is the place that the trigger watches.
	Room string         `json:"room,omitempty"`
	At   grid.Point     `json:"at,omitzero"`
	Step engine.Command `json:"step"`
	// Entered is set once the operative has been inside the Room of a WhileIn.
	Entered bool `json:"entered,omitempty"`
}

// A Trigger is what sets an Order off.
type Trigger string

const (
	OnEnter  Trigger = "enter"  // a room, from its doorway on, or a tile
	OnPass   Trigger = "pass"   // stepping out of a doorway
	OnHunted Trigger = "hunted" // a guard starts hunting
	OnSignal Trigger = "signal"
	// WhileIn keeps a camera looped from a room's doorway on, and ends once the operative has been in and out.
	WhileIn Trigger = "while"
)

func (s *Scene) arm(cmd engine.Command) error {
	if len(s.Orders) >= s.Rules.Handler.MaxOrders {
		return engine.Refuse(TooManyOrders,
			"%s are armed already. Cancel one first.", engine.Count(len(s.Orders), "order"))
	}
	if cmd.Then == nil || !slices.Contains(Abilities(), cmd.Then.Verb) {
		return engine.Refuse(engine.BadArgument, "An order's step must be one of the handler's six abilities.")
	}
	step := engine.Command{Verb: cmd.Then.Verb, Target: cmd.Then.Target, Tiles: cmd.Then.Tiles, Option: cmd.Then.Option}
	if step.Verb == Ping && s.Rules.Handler.MapTiles > 0 {
		step.Amount = cmd.Then.Amount
	}
	order := Order{ID: fmt.Sprint("order-", s.OrdersGiven+1), When: Trigger(cmd.Option), Step: step}
	if err := s.placeTrigger(&order, cmd); err != nil {
		return err
	}
	// Bandwidth, cooldowns and the wing may all have changed by the time it fires.
	var refusal *engine.Refusal
	if errors.As(s.clone().apply(step), &refusal) &&
		slices.Contains([]engine.Code{engine.BadArgument, engine.UnknownTarget, engine.NoRoute}, refusal.Code) {
		return refusal
	}
	s.OrdersGiven++
	s.Orders = append(slices.Clone(s.Orders), order)
	s.emit(OrderChanged, engine.News, order.ID, s.Operative, "%s is armed. %s.", order.ID, s.DescribeOrder(order))
	if order.When == WhileIn {
		s.followRoom(order, nobody)
	}
	return nil
}

func (s *Scene) placeTrigger(order *Order, cmd engine.Command) error {
	switch {
	case order.When == OnHunted || order.When == OnSignal:
		return nil
	case order.When == WhileIn && order.Step.Verb != Loop:
		return engine.Refuse(engine.BadArgument, "Only a camera's loop can be kept up while in a room.")
	case order.When == WhileIn, order.When == OnEnter && cmd.Target != "":
		if find(s.knownRooms(), func(r *Room) bool { return r.ID == cmd.Target }) == nil {
			return engine.Refuse(engine.UnknownTarget, "No mapped room has that id.")
		}
		order.Room = cmd.Target
		return nil
	case order.When != OnEnter && order.When != OnPass || len(cmd.Tiles) == 0:
		return engine.Refuse(engine.BadArgument,
			"An order fires on: enter with a room or tile, pass with a door, while with a room, hunted, or signal.")
	}
	order.At = cmd.Tiles[0]
	if order.When == OnPass {
		_, err := s.knownDoor(order.At)
		return err
	}
	if tile := s.Map.At(order.At); !s.Known.Has(order.At) || tile != Ground && !tile.IsDoor() {
		return engine.Refuse(engine.NoRoute, "%v is not a mapped tile that the operative can step on.", order.At)
	}
	return nil
}

func (s *Scene) disarm(cmd engine.Command) error {
	if find(s.Orders, func(o *Order) bool { return o.ID == cmd.Target }) == nil {
		return engine.Refuse(engine.UnknownTarget, "No armed order has that id.")
	}
	s.dropOrder(cmd.Target)
	s.emit(OrderChanged, engine.Call, cmd.Target, s.Operative, "%s is cancelled.", cmd.Target)
	return nil
}

func (s *Scene) dropOrder(id string) {
	s.Orders = filter(s.Orders, func(o Order) bool { return o.ID != id })
}

// signal fires the oldest order that waits for it, so that several make a sequence.
func (s *Scene) signal(engine.Command) error {
	order := find(s.Orders, func(o *Order) bool { return o.When == OnSignal })
	if order == nil {
		return engine.Refuse(engine.NoEffect, "No order is waiting for a signal.")
	}
	if err := s.clone().apply(order.Step); err != nil {
		return err
	}
	s.fire(*order)
	return nil
}

// fireOnStep runs the orders that the operative's step sets off, before anything can see them.
func (s *Scene) fireOnStep(from, to grid.Point) {
	for _, order := range s.Orders {
		if order.When == WhileIn {
			s.followRoom(order, from)
			continue
		}
		due := order.When == OnPass && from == order.At || order.When == OnEnter && order.Room == "" && to == order.At
		if room := s.Room(order.Room); room != nil {
			walls := room.Bounds.Grow(1)
			due = walls.Has(to) && !walls.Has(from) || room.Bounds.Has(to) && !room.Bounds.Has(from)
		}
		if due {
			s.fire(order)
		}
	}
}

func (s *Scene) fireIfHunted() {
	if find(s.events, func(e *engine.Event) bool { return e.Kind == HuntBegan }) == nil {
		return
	}
	for _, order := range s.Orders {
		if order.When == OnHunted && s.Phase == engine.Playing {
			s.fire(order)
		}
	}
}

// fire runs an order's step. One that cannot run says why and stays armed.
// Every ability checks before it changes anything, so a failure is clean.
func (s *Scene) fire(order Order) {
	at := len(s.events)
	s.emit(OrderFired, engine.Call, order.ID, s.Operative, "%s fires.", order.ID)
	if err := verbRules[order.Step.Verb].apply(s, order.Step); err != nil {
		s.events[at].Kind, s.events[at].Weight = OrderChanged, engine.Danger
		s.events[at].Text = fmt.Sprintf("%s could not fire and stays armed: %v", order.ID, err)
		return
	}
	if order.When != WhileIn {
		s.dropOrder(order.ID)
	}
}

// followRoom keeps a WhileIn order in step with an operative who has just come from a tile.
func (s *Scene) followRoom(order Order, from grid.Point) {
	room := s.Room(order.Room)
	if room == nil {
		return
	}
	walls := room.Bounds.Grow(1)
	if room.Bounds.Has(s.Operative) && !order.Entered {
		s.Orders = slices.Clone(s.Orders)
		find(s.Orders, func(o *Order) bool { return o.ID == order.ID }).Entered = true
	}
	switch inside := walls.Has(s.Operative); {
	case inside && !walls.Has(from):
		s.renewLoop(order)
	case !inside && order.Entered:
		s.dropOrder(order.ID)
		s.emit(OrderChanged, engine.News, order.ID, s.Operative, "%s has ended: the operative is out.", order.ID)
	}
}

// renewLoops runs as a turn begins, when there is sure to be bandwidth.
func (s *Scene) renewLoops() {
	for _, order := range s.Orders {
		if room := s.Room(order.Room); order.When == WhileIn && room != nil && room.Bounds.Grow(1).Has(s.Operative) {
			s.renewLoop(order)
		}
	}
}

// renewLoop fires an order unless its camera will stay blind through this turn's end.
func (s *Scene) renewLoop(order Order) {
	if camera := s.Camera(order.Step.Target); camera != nil && camera.LoopedFor <= 1 {
		s.fire(order)
	}
}

// DescribeOrder words an order: "On the signal, open door-4".
func (s *Scene) DescribeOrder(order Order) string {
	when := "On the signal"
	switch {
	case order.When == OnHunted:
		when = "When a guard starts hunting"
	case order.When == WhileIn:
		return "Until out of the " + Room{ID: order.Room}.Name() + ", keep " + order.Step.Target + " looped"
	case order.When == OnPass:
		when = "After passing " + s.nameAt(order.At)
	case order.Room != "":
		when = "On entering the " + Room{ID: order.Room}.Name()
	case order.When == OnEnter:
		when = "On reaching " + s.nameAt(order.At)
	}
	return when + ", " + s.Describe(order.Step)
}

// Describe words a command as something to do: "loop cam-1".
func (s *Scene) Describe(cmd engine.Command) string {
	place := ""
	if len(cmd.Tiles) > 0 {
		place = s.nameAt(cmd.Tiles[len(cmd.Tiles)-1])
	}
	switch cmd.Verb {
	case Ping:
		return "ping " + place
	case Cycle:
		if cmd.Option == Seal {
			return "seal " + place
		}
		return "open " + place
	case Distract:
		return "set off a distraction at " + place
	case CutPower:
		return "cut the power"
	case Reroute:
		return "reroute " + cmd.Target + " to " + place
	case Move:
		return "go to " + place
	case Ring:
		return "ring " + cmd.Target
	case Reply:
		return "answer the guard"
	case WorkPanel:
		return "work the panel"
	case Crawl:
		return "crawl through the hatch"
	}
	if cmd.Verb == Arm && cmd.Option == string(WhileIn) && cmd.Then != nil {
		return "keep " + cmd.Then.Target + " looped until out of the " + Room{ID: cmd.Target}.Name()
	}
	return cmd.String()
}

func (s *Scene) nameAt(p grid.Point) string {
	if door := s.DoorAt(p); door != nil && s.Known.Has(p) {
		return door.ID
	}
	return s.Where(p)
}
