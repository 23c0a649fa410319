package heisttools

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

func sections() map[string]webmcp.Part {
	return map[string]webmcp.Part{
		"":         webmcp.NewPart(readSummary),
		"summary":  webmcp.NewPart(readSummary),
		"map":      webmcp.NewPart(readMap),
		"watchers": webmcp.NewPart(readWatchers),
		"guards":   webmcp.NewPart(readWatchers),
		"cameras":  webmcp.NewPart(readWatchers),
		"things":   webmcp.NewPart(readThings),
		"doors":    webmcp.NewPart(readDoors),
		"rooms":    webmcp.NewPart(readRooms),
	}
}

type summary struct {
	Message     string          `json:"message"`
	Goal        string          `json:"goal"`
	Size        grid.Size       `json:"size"`
	OperativeIn string          `json:"operativeIn"`
	Contract    webmcp.Contract `json:"contract"`
	Story       []string        `json:"story,omitempty"`
	job
	grading
	*webmcp.Market
	NextSecurityLevel string   `json:"nextSecurityLevel,omitempty"`
	OnThisFloor       []string `json:"onThisFloor,omitempty"`
	WingOffNetwork    *wing    `json:"wingOffNetwork,omitempty"`
	Request           string   `json:"request,omitempty"`
	LiveSerials       []string `json:"liveSerials,omitempty"`
	effects
	Watchers []watcher `json:"watchers,omitempty" rest:"section watchers"`
	LastSeen []string  `json:"lastSeen,omitempty" rest:"section watchers"`
	Things   []thing   `json:"things,omitempty" rest:"section things"`
	Doors    []door    `json:"doors,omitempty" rest:"section doors"`
	Rooms    []string  `json:"rooms,omitempty" rest:"section rooms"`
}

type wing struct {
	Area     string     `json:"area"`
	Junction *webmcp.XY `json:"junction,omitempty"`
}

func readSummary(c *webmcp.Call) *summary {
	v := viewOf(c)
	unfinished := slices.DeleteFunc(nearestThings(v), func(t heist.Thing) bool { return t.Done })
	r := &summary{
		Message:     role(c),
		Goal:        v.Goal() + ".",
		Size:        v.Map.Size,
		OperativeIn: v.Where(v.Operative),
		Contract:    c.Contract(),
		job:         jobOf(v),
		grading:     gradingOf(v),
		Watchers:    describeAll(v, nearestWatchers(v), describeWatcher),
		LastSeen:    describeAll(v, v.Marks, describeMark),
		Things:      describeAll(v, unfinished, describeThing),
		Doors:       describeAll(v, notableDoors(v), describeDoor),
		Rooms:       describeAll(v, nearestRooms(v), describeRoom),
	}
	if v.Phase == engine.Over {
		r.Story = v.Story()
		r.Market = c.Market()
		return r
	}
	if turns := v.NextStageIn(); turns > 0 {
		r.NextSecurityLevel = fmt.Sprintf("in %s: %s", engine.Count(turns, "turn"), v.Rules.StageEffect(v.Stage+1))
	}
	r.OnThisFloor = v.Warnings()
	if v.Wing != nil {
		r.WingOffNetwork = &wing{Area: area(*v.Wing), Junction: (*webmcp.XY)(v.Wire)}
	}
	if request := c.Table.Session().Request(); request != nil {
		r.Request = v.Describe(request.Command)
	}
	r.LiveSerials = v.LiveSerials
	r.effects = effectsOf(v)
	return r
}

const toRead = "Begin a floor with read_files: it is how to talk guards away and open panels."

func role(c *webmcp.Call) string {
	switch c.Seats() {
	case heist.Handler:
		return handlerRole(c.Table.Session().RoutineSettings())
	case heist.Operative:
		return "You are the operative. The human is your handler: ask with say for pings and maglocks, " +
			"and describe a locked panel to them."
	case engine.Both:
		return "You hold both seats: ping and open maglocks as the handler, move and hack as the operative. " + toRead
	}
	return "The human holds both seats. You can read and talk."
}

// handlerRole shares the work out between the agent and its routine, as the duties stand.
func handlerRole(settings engine.RoutineSettings) string {
	var routines, agents []string
	for _, work := range []struct{ duty, words string }{
		{heist.ScanDuty, "scan"}, {heist.DoorsDuty, "open maglocks"}, {heist.CamerasDuty, "loop cameras"},
		{heist.GuardsDuty, "turn guards away"}, {heist.BlackoutDuty, "cut the power"},
		{engine.Requests, "meet their requests"},
	} {
		if settings.Has(work.duty) {
			routines = append(routines, work.words)
		} else {
			agents = append(agents, work.words)
		}
	}
	text := "You are the handler. The human moves the operative and ends turns."
	if routines != nil {
		text += " At the last moment your routine will " + strings.Join(routines, ", ") + "."
	}
	if agents != nil {
		text += " It is up to you to " + strings.Join(agents, ", ") + "."
	}
	return text + " " + toRead + " Time a way past the guards' rounds with propose_plan, and talk with say."
}

// notableDoors are those that are locked, and the nearest few.
func notableDoors(v *heist.View) (doors []heist.Door) {
	for i, door := range nearestDoors(v) {
		if i < 3 || !v.Map.At(door.At).Walkable() {
			doors = append(doors, door)
		}
	}
	return doors
}

// A listing is a section that has one kind of thing in full.
type listing struct {
	*webmcp.Reply
	Watchers []watcher `json:"watchers,omitempty" rest:"assess_tile with its id"`
	LastSeen []string  `json:"lastSeen,omitempty" rest:"ping again"`
	Things   []thing   `json:"things,omitempty" rest:"section map"`
	Doors    []door    `json:"doors,omitempty" rest:"section map"`
	Rooms    []string  `json:"rooms,omitempty" rest:"section map"`
}

func heading(v *heist.View) *webmcp.Reply {
	return webmcp.Replyf("Floor %d, nearest to the operative first.", v.Floor)
}

func readWatchers(c *webmcp.Call) *listing {
	v := viewOf(c)
	watchers := describeAll(v, nearestWatchers(v), describeWatcher)
	return &listing{Reply: heading(v), Watchers: watchers, LastSeen: describeAll(v, v.Marks, describeMark)}
}

func readThings(c *webmcp.Call) *listing {
	v := viewOf(c)
	return &listing{Reply: heading(v), Things: describeAll(v, nearestThings(v), describeThing)}
}

func readDoors(c *webmcp.Call) *listing {
	v := viewOf(c)
	return &listing{Reply: heading(v), Doors: describeAll(v, nearestDoors(v), describeDoor)}
}

func readRooms(c *webmcp.Call) *listing {
	v := viewOf(c)
	return &listing{Reply: heading(v), Rooms: describeAll(v, nearestRooms(v), describeRoom)}
}
