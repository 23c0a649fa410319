// Package tooltest is the harness for tests of tools. It plays the agent and the human at a table with no browser.
package tooltest

import (
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"unicode/utf16"

	"earpiece/engine"
	"earpiece/internal/store"
	"earpiece/internal/table"
	"earpiece/webmcp"
	"earpiece/webmcp/catalog"
)

// A Page is one load of the game, with a test playing the agent and the human.
type Page struct {
	*testing.T
	Disk   store.Memory
	Runner *table.Runner
	Server *webmcp.Server
}

// OnPage runs a test on the title screen. Its clock is fake, and it fails if it leaves a goroutine behind.
func OnPage(t *testing.T, test func(p *Page)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(Load(t, store.Memory{})) })
}

// Load opens the game on a disk, until the test ends.
func Load(t *testing.T, disk store.Memory) *Page {
	p := &Page{T: t, Disk: disk}
	p.Open(disk)
	p.Runner.Do(func(t *table.Table) { t.Arrive("") })
	return p
}

// Open gives the page a new table and server, which are closed when the test ends.
func (p *Page) Open(disk store.Disk) {
	p.Runner = table.Open(disk, nil)
	p.Server = catalog.NewServer(p.Runner)
	p.Cleanup(p.Runner.Close)
}

// Reload opens what has been saved so far. The old page can go on without touching it.
func (p *Page) Reload() *Page { return Load(p.T, p.Saved()) }

func (p *Page) Saved() store.Memory {
	return Ask(p, func(*table.Table) store.Memory { return maps.Clone(p.Disk) })
}

func Ask[T any](p *Page, question func(*table.Table) T) (answer T) {
	p.Helper()
	if err := p.Runner.Do(func(t *table.Table) { answer = question(t) }); err != nil {
		p.Fatal(err)
	}
	return answer
}

func (p *Page) Must(job func(*table.Table) error) {
	p.Helper()
	if err := Ask(p, job); err != nil {
		p.Fatal(err)
	}
}

func (p *Page) Revision() int {
	return Ask(p, func(t *table.Table) int {
		if t.Session() == nil {
			return 0
		}
		return t.Session().Revision()
	})
}

func (p *Page) InScope() []string { return Ask(p, p.Server.InScope) }

func (p *Page) Human(cmd engine.Command) {
	p.Helper()
	p.Must(func(t *table.Table) error {
		_, err := t.Do(engine.Human, cmd)
		return err
	})
}

func (p *Page) HumanSays(text string) { p.Human(engine.Command{Verb: engine.Say, Text: text}) }

func (p *Page) HumanPicks(mode engine.Mode) {
	p.Human(engine.Command{Verb: engine.SetMode, Option: string(mode)})
}

func (p *Page) AnswerWanted(wanted engine.Mode, allow bool) {
	p.Helper()
	p.Must(func(t *table.Table) error { return t.AnswerWantedMode(wanted, allow) })
}

func (p *Page) HumanAsks(cmd engine.Command) { p.Human(engine.Command{Verb: engine.Ask, Then: &cmd}) }

// An Answer is a result as an agent receives it.
type Answer struct {
	Raw                                           string
	OK, IsError, Replayed, More, Pending, Arrived bool
	Code, Message, Reason, Stopped, Outcome       string
	RunID, YourRole, StateHash, Seed              string
	Cue, Hint, Warning, Omitted, Request          string
	Plan, RoutineDid                              string
	Intent                                        *webmcp.Intent
	Phase                                         engine.Phase
	Mode                                          engine.Mode
	Revision, Through, Done, Floor, Bandwidth     int
	Events, Did, Options, Ignored                 []string
	Radio, Unanswered                             []Heard
	NextSteps                                     []webmcp.Step
}

// Heard is a line of the radio.
type Heard struct {
	Text, Cut         string
	Again, EarlierRun bool
}

// readsIn finds a read in a batch, which then has a read's limit.
var readsIn = regexp.MustCompile(`(?i)get_|read_|examine_|list_|assess_|plan_|_ruleset|run_playtest`).MatchString

// Call runs a tool, and holds its result to what the contract promises of them all.
func (p *Page) Call(name, args string) Answer { return p.CallWith(p.Context(), name, args) }

func (p *Page) CallWith(ctx context.Context, name, args string) Answer {
	p.Helper()
	a := Answer{Raw: p.Server.Call(ctx, name, []byte(args)).String()}
	if err := json.Unmarshal([]byte(a.Raw), &a); err != nil {
		p.Errorf("%s: %v in %s", name, err, a.Raw)
	}
	limit := 1500
	isRead := p.Server.Describe(name).Annotations.ReadOnly
	if isRead && name != "wait_for_partner" || name == "do_steps" && readsIn(args) {
		limit = 4000
	}
	if size := len(utf16.Encode([]rune(a.Raw))); size > limit {
		p.Errorf("%s answered in %d characters, over %d: %s", name, size, limit, a.Raw)
	}
	if a.Message == "" || a.OK == (a.Code != "") || a.OK == a.IsError || len(a.NextSteps) < 1 || len(a.NextSteps) > 3 {
		p.Errorf("%s answered out of shape: %s", name, a.Raw)
	}
	p.checkListed(p.Server.Describe(name).Name, a.Raw)
	return a
}

func (p *Page) OK(name, args string) Answer {
	p.Helper()
	a := p.Call(name, args)
	if !a.OK {
		p.Fatalf("%s %s was refused: %s", name, args, a.Raw)
	}
	return a
}

func (p *Page) Follow(s webmcp.Step) Answer {
	p.Helper()
	return p.OK(s.Tool, JSON(s.Args))
}

// Refused checks a refusal's code, and that nothing was changed.
func (p *Page) Refused(code engine.Code, name, args string) Answer {
	p.Helper()
	before := p.Saved()
	a := p.Call(name, args)
	if a.Code != string(code) {
		p.Errorf("%s %.80s answered %s, want %s", name, args, a.Raw, code)
	}
	after := p.Saved()
	isOwnNote := func(key, _ string) bool { return strings.Contains(key, "/note/") && before[key] == "" }
	maps.DeleteFunc(after, isOwnNote)
	if !maps.Equal(before, after) {
		p.Errorf("%s %.80s changed what is saved", name, args)
	}
	return a
}

func (p *Page) Script(name string, args any) (json.RawMessage, error) {
	return json.RawMessage(p.Call(name, JSON(args)).Raw), nil
}

// FirstSeed offers a fresh page and each seed in turn, so that no test depends on what one seed holds.
func (p *Page) FirstSeed(wanted string, suits func(p *Page, seed string) bool) *Page {
	p.Helper()
	for seed := 1; seed <= 30; seed++ {
		if fresh := Load(p.T, store.Memory{}); suits(fresh, strconv.Itoa(seed)) {
			return fresh
		}
	}
	p.Fatalf("none of 30 seeds has %s", wanted)
	return nil
}

func StepsOf(steps ...string) string { return `"steps":` + JSON(steps) }

func Offers(a Answer, tool string) bool {
	return slices.ContainsFunc(a.NextSteps, func(s webmcp.Step) bool { return s.Tool == tool })
}

// TryEach takes each next step on a copy of the game.
func (p *Page) TryEach(a Answer) {
	p.Helper()
	for _, s := range a.NextSteps {
		if !slices.Contains(p.InScope(), s.Tool) {
			p.Errorf("%s is recommended but out of scope: %s", s.Tool, a.Raw)
		}
		p.Reload().Follow(s)
	}
}

func (p *Page) Header() engine.Header {
	return Ask(p, func(t *table.Table) engine.Header { return t.Session().Header() })
}

// Listen opens a wait, and returns once it has parked or answered.
func (p *Page) Listen(ctx context.Context, args string) <-chan Answer {
	answered := make(chan Answer, 1)
	go func() { answered <- p.CallWith(ctx, "wait_for_partner", args) }()
	synctest.Wait()
	return answered
}

func FieldOf[T any](a Answer, key string) (value T) {
	var fields map[string]json.RawMessage
	json.Unmarshal([]byte(a.Raw), &fields)
	json.Unmarshal(fields[key], &value)
	return value
}

func (p *Page) Agree(contract engine.Contract) *Page {
	p.Runner.Do(func(t *table.Table) { t.Store.Profile.Contract = contract })
	return p
}

// JSON writes a value as JavaScript does.
func JSON(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// Without returns the names that are not unwanted.
func Without(names, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(unwanted, name) })
}
