package heisttools_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
	"earpiece/webmcp"
)

// A coop is a run in which a person clicks where they are going, and the agent looks in after every leg.
type coop struct {
	*tooltest.Page
	// heeds is set for an agent that takes its next steps, beside a person who runs its plans.
	heeds bool
	// met counts the cases that the rules are about.
	met     map[string]int
	through int
	// woken has the latest turn of each wake, by its floor, reason and subject.
	woken map[string]int
}

func TestTheRulesOfWakesAndAdviceHoldInCoopPlay(t *testing.T) {
	for name, c := range map[string]struct {
		heeds bool
		off   []string
		cases []string
	}{
		"an agent that only listens": {false, nil,
			[]string{"threat", "stopped", "a click", "a halt", "options", "an order fired", "a standing trouble"}},
		"an agent that takes its advice": {true, nil,
			[]string{"threat", "stopped", "plan", "options", "propose_plan", "advice beside an order"}},
		"an agent that does the work itself": {true, []string{heist.DoorsDuty, heist.CamerasDuty, heist.GuardsDuty},
			[]string{"maglock", "guarded_room", "crossing", "cycle_door", "advice beside an order"}},
	} {
		t.Run(name, func(t *testing.T) {
			met := map[string]int{}
			for _, seed := range []string{"player-42", "1", "2", "3", "4", "5"} {
				tooltest.OnPage(t, func(p *tooltest.Page) {
					p.Start(seed, engine.Coop).WithoutDuties(c.off...)
					run := coop{Page: p, heeds: c.heeds, met: met, woken: map[string]int{}}
					run.play(2)
				})
			}
			for _, wanted := range c.cases {
				if met[wanted] == 0 {
					t.Errorf("no seed had %s: %v", wanted, met)
				}
			}
		})
	}
}

func (c *coop) play(floors int) {
	const mostMoves = 250
	for range mostMoves {
		v := c.View()
		if v.Floor > floors || v.Phase == engine.Over || v.AwaitingRewind || c.Failed() {
			return
		}
		c.armOnce(v)
		c.personActs(v)
		c.lookIn()
	}
}

// armOnce has the agent keep a floor's first known camera looped.
func (c *coop) armOnce(v *heist.View) {
	key := fmt.Sprint(v.Floor, " armed")
	if v.Phase == engine.Playing && len(v.Cameras) > 0 && c.woken[key] == 0 {
		c.woken[key] = 1
		c.Call("set_order", keepBlind("until out", v.Cameras[0].ID))
	}
}

// personActs clicks where all is calm, and otherwise goes a step at a time.
func (c *coop) personActs(v *heist.View) {
	isCalm := v.Phase == engine.Playing && c.Intent().Halt == nil && v.Safe() && !v.Hunted()
	switch {
	case c.IsWalking():
		c.WalkOn()
	case c.HasPlan() && tooltest.Ask(c.Page, (*table.Table).Offer) != nil && c.Intent().Halt == nil:
		c.RunPlan()
	case c.HasPlan():
		c.Must((*table.Table).DeclinePlan)
	case isCalm && len(bot.Way(v)) > 3:
		_, goal := bot.Destination(v)
		c.Click(goal)
	default:
		c.HumanMoves()
	}
}

// lookIn waits until there is nothing new, and holds each result to the rules.
func (c *coop) lookIn() {
	const mostCalls = 12
	var calls []string
	for a := c.wait(); ; {
		if len(calls) == mostCalls {
			c.Fatalf("with the human standing still, the agent goes round in circles: %q", calls)
		}
		c.checkAdvice(a)
		next := a.NextSteps[0]
		calls = append(calls, a.Reason+" "+next.String())
		switch {
		case c.heeds && next.Tool != "wait_for_partner":
			c.met[next.Tool]++
			a = c.Follow(next)
		case a.Reason == "timeout":
			return
		default:
			a = c.wait()
		}
	}
}

func (c *coop) wait() tooltest.Answer {
	a := c.OK("wait_for_partner", fmt.Sprintf(`{"seconds":0,"since":%d}`, c.through))
	c.through = a.Through
	c.met[a.Reason]++
	if a.More || a.Reason == "more" {
		c.Errorf("with nothing said, there is more than fits: %s", a.Raw)
	}
	if slices.ContainsFunc(a.Events, func(text string) bool { return strings.HasSuffix(text, " fires.") }) {
		c.met["an order fired"]++
	}
	if a.Phase == engine.Playing {
		c.checkIntent(a)
		c.checkWake(a)
	}
	return a
}

var subjectIn = regexp.MustCompile(`\b(guard|sentry|hunter|drone|hound|cam|door)-\d+`).FindString

func (c *coop) checkIntent(a tooltest.Answer) {
	intent, v := c.Intent(), c.View()
	if a.Intent == nil || c.IsWalking() && a.Intent.Doing != table.Walking {
		c.Fatalf("it does not say what the human is doing: %s", a.Raw)
	}
	if len(intent.Way) > 0 {
		c.met["a click"]++
		var heading grid.Point
		heading.UnmarshalText([]byte(regexp.MustCompile(`\d+,\d+`).FindString(a.Intent.Heading)))
		if heading.Steps(intent.Way[len(intent.Way)-1]) > 1 || a.Intent.Via == "" {
			c.Errorf("the human is heading for %v: %s", intent.Way[len(intent.Way)-1], a.Raw)
		}
	}
	if intent.Halt == nil {
		return
	}
	if a.Intent.Stopped != intent.Halt.Reason || strings.Contains(a.Message, "Nothing needs you") {
		c.Errorf("the human was told %q: %s", intent.Halt.Reason, a.Raw)
	}
	if g := v.Guard(intent.Halt.Subject); g != nil && !g.Diverted && a.Reason == "timeout" {
		c.met["a halt"]++
		turn := func(reason string) int { return c.woken[fmt.Sprintln(v.Floor, reason, g.ID)] }
		if max(turn("stopped"), turn("threat")) != v.Turn {
			c.Errorf("%s stopped the human, and woke nobody: %s", g.ID, a.Raw)
		}
	}
}

func (c *coop) checkWake(a tooltest.Answer) {
	v, subject := c.View(), subjectIn(a.Message)
	switch a.Reason {
	case "timeout":
		if subject != "" {
			c.met["a standing trouble"]++
		}
		return
	case "order":
		if !strings.Contains(a.Message, "could not fire") {
			c.Errorf("an order that has not failed woke the agent: %s", a.Raw)
		}
		return
	case "threat":
		if a.NextSteps[0].Tool == "wait_for_partner" {
			c.Errorf("a threat suggests only a wait: %s", a.Raw)
		}
		if v.Safe() && !v.Hunted() && v.EscapeFor == 0 {
			c.Errorf("the threat is past: %s", a.Raw)
		}
	case "maglock", "guarded_room":
		c.checkOnTheWay(a, subject)
	case "stopped", "crossing", "held_up":
	default:
		return
	}
	c.checkRemedies(a, subject)
	key := fmt.Sprintln(v.Floor, a.Reason, subject)
	quiet := map[string]int{"stopped": 1, "crossing": 8, "held_up": 8}[a.Reason]
	if last, before := c.woken[key]; before && v.Turn < last+quiet {
		c.Errorf("the same trouble woke the agent on turn %d: %s", last, a.Raw)
	}
	c.woken[key] = v.Turn
}

func (c *coop) checkOnTheWay(a tooltest.Answer, subject string) {
	v, way := c.View(), c.Intent().Way
	if len(way) == 0 {
		way = bot.Way(v)
	}
	isThere := func(p grid.Point) bool {
		if w := v.Watcher(subject); w != nil {
			return v.RoomAt(w.At).Bounds.Has(p) && !v.RoomAt(w.At).Bounds.Has(v.Operative)
		}
		return v.DoorAt(p) != nil && v.DoorAt(p).ID == subject
	}
	if !slices.ContainsFunc(way, isThere) {
		c.Errorf("%s is not on the way %v: %s", subject, way, a.Raw)
	}
}

// checkRemedies holds a wake's options and its first step to the subject that it names.
func (c *coop) checkRemedies(a tooltest.Answer, subject string) {
	c.met["options"] += len(a.Options)
	calls := slices.Clone(a.Options)
	if len(a.Options) > 0 {
		calls = append(calls, a.NextSteps[0].String())
		if first := a.NextSteps[0].Tool; first != "propose_plan" && !strings.HasPrefix(a.Options[0], first) {
			c.Errorf("the first step is neither a plan nor the best option: %s", a.Raw)
		}
	}
	for _, call := range calls {
		name, _ := webmcp.SplitStep(call)
		aimsAtOne := name == "reroute_patrol" || name == "loop_camera" || a.Reason == "maglock"
		if aimsAtOne && subjectIn(call) != subject {
			c.Errorf("%s is no answer to %s: %s", call, subject, a.Raw)
		}
	}
}

// checkAdvice finds advice to do what an order is armed for, or what the routine is about to.
func (c *coop) checkAdvice(a tooltest.Answer) {
	v := c.View()
	if v.Phase != engine.Playing {
		return
	}
	advice := strings.ReplaceAll(tooltest.JSON([]any{a.Options, a.NextSteps}), `\`, "")
	loops := func(camera string) bool { return strings.Contains(advice, `"cameraId":"`+camera+`"`) }
	for _, order := range v.Orders {
		if len(a.NextSteps) > 1 {
			c.met["advice beside an order"]++
		}
		if loops(order.Step.Target) {
			c.Errorf("%s is armed for that: %s", order.ID, a.Raw)
		}
	}
	brief := tooltest.Ask(c.Page, func(t *table.Table) engine.Brief { return t.Brief(heist.Handler) })
	for _, loop := range v.With(heist.SupportOf(brief)).Cover(engine.Command{Verb: heist.EndTurn}) {
		if loops(loop.Target) {
			c.Errorf("the routine is sure to loop %s: %s", loop.Target, a.Raw)
		}
	}
}

func keepBlind(when, camera string) string {
	args, _ := json.Marshal(map[string]string{"when": when, "step": `loop_camera {"cameraId":"` + camera + `"}`})
	return string(args)
}
