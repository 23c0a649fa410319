package webmcp

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"unicode/utf16"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/dev/scripted"
	"earpiece/internal/store"
	"earpiece/internal/table"
)

// A page is one load of the game, with a test playing the agent and the human.
type page struct {
	*testing.T
	disk   store.Memory
	runner *table.Runner
	server *Server
}

// onPage runs a test on the title screen. Its clock is fake, and it fails if it leaves a goroutine behind.
func onPage(t *testing.T, test func(p *page)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(load(t, store.Memory{})) })
}

// inRun runs a test at the start of the first floor.
func inRun(t *testing.T, mode engine.Mode, test func(p *page)) {
	t.Helper()
	onPage(t, func(p *page) { test(p.start("1", mode)) })
}

func load(t *testing.T, disk store.Memory) *page {
	runner := table.Open(disk, nil)
	runner.Do(func(t *table.Table) { t.Arrive("") })
	return &page{t, disk, runner, NewServer(runner)}
}

// reload opens what has been saved so far. The old page can go on without touching it.
func (p *page) reload() *page { return load(p.T, p.saved()) }

func (p *page) saved() store.Memory {
	return ask(p, func(*table.Table) store.Memory { return maps.Clone(p.disk) })
}

func ask[T any](p *page, question func(*table.Table) T) (answer T) {
	p.Helper()
	if err := p.runner.Do(func(t *table.Table) { answer = question(t) }); err != nil {
		p.Fatal(err)
	}
	return answer
}

func (p *page) must(job func(*table.Table) error) {
	p.Helper()
	if err := ask(p, job); err != nil {
		p.Fatal(err)
	}
}

func (p *page) start(seed string, mode engine.Mode) *page {
	p.must(func(t *table.Table) error {
		return t.Start(table.Setup{Seed: seed, Mode: mode, Partner: engine.Agent, Direct: true})
	})
	return p
}

func (p *page) view() *heist.View {
	return ask(p, func(t *table.Table) *heist.View { return t.View(engine.Agent).(*heist.View) })
}

func (p *page) revision() int { return ask(p, revision) }

func (p *page) inScope() []string { return ask(p, p.server.inScope) }

// here is the operative's tile as arguments: a place that every floor has mapped.
func (p *page) here() string {
	return fmt.Sprintf(`"x":%d,"y":%d`, p.view().Operative.X, p.view().Operative.Y)
}

func (p *page) human(cmd engine.Command) {
	p.Helper()
	p.must(func(t *table.Table) error {
		_, err := t.Do(engine.Human, cmd)
		return err
	})
}

func (p *page) humanSays(text string) { p.human(engine.Command{Verb: engine.Say, Text: text}) }

func (p *page) humanPicks(mode engine.Mode) {
	p.human(engine.Command{Verb: engine.SetMode, Option: string(mode)})
}

func (p *page) answerWanted(wanted engine.Mode, allow bool) {
	p.Helper()
	p.must(func(t *table.Table) error { return t.AnswerWantedMode(wanted, allow) })
}

func (p *page) humanAsks(cmd engine.Command) { p.human(engine.Command{Verb: engine.Ask, Then: &cmd}) }

// humanMoves plays what the built-in player would in the human's seats, if anything.
func (p *page) humanMoves() {
	p.Helper()
	cmd := ask(p, func(t *table.Table) engine.Command {
		seats := t.Session().Seating().Seats(engine.Human)
		if seats == 0 || !t.Live() {
			return engine.Command{}
		}
		return likeAPerson(t.View(engine.Human).(*heist.View), seats)
	})
	if cmd.Text = ""; cmd.Verb != "" {
		p.human(cmd)
	}
}

// likeAPerson is the built-in player's move, or else what an operative is waiting for from a person.
func likeAPerson(v *heist.View, seats engine.Seat) engine.Command {
	if cmd, ok := bot.Play(v, engine.Brief{Seat: seats}); ok {
		return cmd
	}
	if v.Held {
		return engine.Command{Verb: heist.Release}
	}
	if plea, _ := bot.Play(v, engine.Brief{Seat: heist.Operative, WithHuman: true}); plea.Verb == engine.Say && v.Check(engine.At(heist.Cycle, plea.Tiles...)) == nil {
		return engine.At(heist.Cycle, plea.Tiles...)
	}
	return engine.Command{}
}

// An answer is a result as an agent receives it.
type answer struct {
	raw                                           string
	OK, IsError, Replayed, More, Pending, Arrived bool
	Code, Message, Reason, Stopped, Outcome       string
	RunID, YourRole, StateHash, Seed              string
	Cue, Hint, Warning, Omitted, Request          string
	Phase                                         engine.Phase
	Mode                                          engine.Mode
	Revision, Through, Done, Floor, Bandwidth     int
	Events, Did, Options, Ignored                 []string
	Radio, Unanswered                             []heard
	NextSteps                                     []step
}

type heard struct {
	Text, Cut         string
	Again, EarlierRun bool
}

// readsIn finds a read in a batch, which then has a read's limit.
var readsIn = regexp.MustCompile(`get_|list_|assess_|plan_|_ruleset|run_playtest`).MatchString

// call runs a tool, and holds its result to what the contract promises of them all.
func (p *page) call(name, args string) answer { return p.callWith(p.Context(), name, args) }

func (p *page) callWith(ctx context.Context, name, args string) answer {
	p.Helper()
	a := answer{raw: string(marshal(p.server.Call(ctx, name, []byte(args))))}
	if err := json.Unmarshal([]byte(a.raw), &a); err != nil {
		p.Errorf("%s: %v in %s", name, err, a.raw)
	}
	limit := 1500
	if tool, _ := p.server.lookUp(name); tool.Annotations.ReadOnly && name != "wait_for_partner" || name == "do_steps" && readsIn(args) {
		limit = 4000
	}
	if size := len(utf16.Encode([]rune(a.raw))); size > limit {
		p.Errorf("%s answered in %d characters, over %d: %s", name, size, limit, a.raw)
	}
	if a.Message == "" || a.OK == (a.Code != "") || a.OK == a.IsError || len(a.NextSteps) < 1 || len(a.NextSteps) > 3 {
		p.Errorf("%s answered out of shape: %s", name, a.raw)
	}
	return a
}

func (p *page) ok(name, args string) answer {
	p.Helper()
	a := p.call(name, args)
	if !a.OK {
		p.Fatalf("%s %s was refused: %s", name, args, a.raw)
	}
	return a
}

func (p *page) follow(s step) answer {
	p.Helper()
	return p.ok(s.Tool, string(marshal(s.Args)))
}

// refused checks a refusal's code, and that nothing was changed.
func (p *page) refused(code engine.Code, name, args string) answer {
	p.Helper()
	before := p.saved()
	a := p.call(name, args)
	if a.Code != string(code) {
		p.Errorf("%s %.80s answered %s, want %s", name, args, a.raw, code)
	}
	after := p.saved()
	maps.DeleteFunc(after, func(key, _ string) bool { return strings.Contains(key, "/note/") && before[key] == "" }) // the refusal's own
	if !maps.Equal(before, after) {
		p.Errorf("%s %.80s changed what is saved", name, args)
	}
	return a
}

func (p *page) script(name string, args any) (json.RawMessage, error) {
	return json.RawMessage(p.call(name, string(marshal(args))).raw), nil
}

// firstSeed offers a fresh page and each seed in turn, so that no test depends on what one seed holds.
func (p *page) firstSeed(wanted string, suits func(p *page, seed string) bool) *page {
	p.Helper()
	for seed := 1; seed <= 30; seed++ {
		if fresh := load(p.T, store.Memory{}); suits(fresh, strconv.Itoa(seed)) {
			return fresh
		}
	}
	p.Fatalf("none of 30 seeds has %s", wanted)
	return nil
}

// floors keeps the saves that onFloor has played for.
var floors = map[int]store.Memory{}

// onFloor is a page in agent mode at the start of a later floor.
func (p *page) onFloor(floor int) *page {
	if floors[floor] == nil {
		reached := p.firstSeed(fmt.Sprint("a way to floor ", floor), func(p *page, seed string) bool {
			outcome, err := scripted.Play(p.script, seed, floor-1)
			if err != nil {
				p.Fatal(err)
			}
			return outcome.Outcome == ""
		})
		reached.follow(reached.ok("get_situation", "").NextSteps[0])
		floors[floor] = reached.saved()
	}
	return load(p.T, maps.Clone(floors[floor]))
}

func stepsOf(steps ...string) string { return `"steps":` + string(marshal(steps)) }

func offers(a answer, tool string) bool {
	return slices.ContainsFunc(a.NextSteps, func(s step) bool { return s.Tool == tool })
}
