package heist

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist/dossier"
)

var update = flag.Bool("update", false, "rewrite the catalogue of seeds and the scenarios' expectations")

// BuiltInPlayer is set by builtin_test.go.
var BuiltInPlayer engine.Player

// scaled is a count, or the twenty-fifth of it that a short run can afford.
func scaled(n int) int {
	if testing.Short() {
		return n / 25
	}
	return n
}

// A trial is one command tried on a run. After a refusal, after is before.
type trial struct {
	engine.Turn
	header        engine.Header
	before, after *run
	events        []engine.Event
	refusal       error
}

func (tr trial) saw(kind engine.EventKind) bool {
	return slices.ContainsFunc(tr.events, func(e engine.Event) bool { return e.Kind == kind })
}

// Random play is cut into episodes, each on another floor: enough of them to meet every situation, and none too long.
const minEpisodes, longestEpisode = 45, 250

// playRandomly tries commands, some random and some the built-in player's, over every
// floor and mode. It stops at the first trial that the property finds fault with.
func playRandomly(t *testing.T, commands int, property func(trial) error) {
	t.Helper()
	left, episodeLength := scaled(commands), min(longestEpisode, commands/minEpisodes)
	for episode := 0; left > 0; episode++ {
		header := headerFor(fmt.Sprint(t.Name(), "-", episode), engine.Normal)
		if episode%7 == 3 {
			header.Rules = Game{}.Rules(engine.Expert)
		}
		d := newDice(header.Seed, 0)
		r, opening := beginEpisode(header, episode, d)
		humanSeats, randomShare := engine.Modes()[episode%4].HumanSeats(), []int{30, 60, 85}[episode%3]
		for n := 0; n < episodeLength && left > 0 && r.Now.Phase != engine.Over; n, left = n+1, left-1 {
			tr := trial{Turn: engine.Turn{HumanSeats: humanSeats}, header: header, before: r, after: r.Clone().(*run)}
			switch {
			case n < len(opening):
				tr.Command = opening[n]
			case d.percent(randomShare):
				tr.Command = randomCommand(d, r.Now)
			default:
				tr.Command = sensibleCommand(d, r)
			}
			if tr.events, tr.refusal = tr.after.Apply(tr.Turn); tr.refusal != nil {
				tr.after, tr.events = r, nil
			}
			if err := property(tr); err != nil {
				t.Fatalf("seed %s, floor %d, turn %d, %v: %v", header.Seed, r.Now.Floor, r.Now.Turn, tr.Command, err)
			}
			r = tr.after
		}
	}
}

func headerFor(seed string, difficulty engine.Difficulty) engine.Header {
	return engine.Header{Seed: seed, Rules: Game{}.Rules(difficulty)}
}

func sensibleCommand(d dice, r *run) engine.Command {
	switch {
	case r.Now.AwaitingRewind && d.percent(70):
		return engine.Command{Verb: Rewind}
	case r.Now.Phase == engine.Implant && r.Now.Advised == "":
		return engine.Command{Verb: Advise, Target: pick(d, r.Now.Offer)}
	case r.Now.Held && r.Now.Phase == engine.Playing:
		return engine.Command{Verb: Release}
	case len(r.Now.Undoable) > 0 && d.percent(5):
		return engine.Command{Verb: Undo}
	case len(r.Now.PanelsInReach()) > 0 && d.percent(50):
		return randomArguments(d, r.Now, WorkPanel)
	case r.Now.Call != nil && d.percent(20):
		return randomArguments(d, r.Now, Reply)
	}
	cmd, _ := BuiltInPlayer(r.View(engine.Both), engine.Brief{Seat: engine.Both})
	return cmd
}

// randomCommand picks from the true scene, so that it also names what is under fog.
func randomCommand(d dice, s *Scene) engine.Command {
	verbs := append(slices.Sorted(maps.Keys(verbRules)), "dance", Move, Move, Move, Sprint, Ping, EndTurn, EndTurn)
	return randomArguments(d, s, pick(d, verbs))
}

func randomArguments(d dice, s *Scene, verb engine.Verb) engine.Command {
	cmd := engine.At(verb, randomTile(d, s))
	switch verb {
	case Move, Sprint:
		cmd.Tiles = nil
		for p := s.Operative; len(cmd.Tiles) < d.between(1, 4); {
			p = p.Add(pick(d, grid.Ways[:]))
			cmd.Tiles = append(cmd.Tiles, p)
		}
	case Cycle, WorkDoor:
		nearest := slices.MinFunc(s.Doors, func(a, b Door) int { return a.At.Steps(s.Operative) - b.At.Steps(s.Operative) })
		cmd.Tiles[0], cmd.Option = pick(d, []Door{nearest, pick(d, s.Doors)}).At, pick(d, []string{"", Seal})
	case Loop:
		cmd.Target = pick(d, s.Cameras).ID
	case Reroute:
		cmd.Target = pick(d, s.Guards).ID
	case TakeDown:
		cmd.Target = pick(d, []string{"", pick(d, s.Guards).ID})
	case Ping:
		cmd.Amount = d.between(-1, 4)
	case Ring:
		cmd.Target, cmd.Option = pick(d, s.Guards).ID, string(pick(d, append(dossier.Errands(), "dance")))
		cmd.From, cmd.Tiles = pick(d, s.Dossier.Job.Staff).Name(), nil
		if question := s.Dossier.Question(cmd.Target); question != nil && d.percent(70) {
			cmd.From = question.Chief
		}
	case Reply:
		cmd.Option = pick(d, s.Dossier.Questions).Answer + " " + pick(d, []string{"", "", pick(d, s.Dossier.Questions).Answer})
		if s.Call != nil && d.percent(60) {
			cmd.Option = s.Dossier.Question(s.Call.Guard).Answer
		}
	case WorkPanel:
		cmd.Option = pick(d, []string{"1 2 3", "1 2 3 4", "9"})
		if near := s.PanelsInReach(); len(near) > 0 && d.percent(50) {
			cmd.Option = s.Dossier.Lock(near[0].ID).Answer.String()
		}
	case Hack, Lift, CallCore, Crawl:
		cmd.Target, cmd.Option = pick(d, []string{"", pick(d, s.Things).ID}), string(pick(d, []Verdict{Live, Decoy}))
	case Arm:
		step := randomArguments(d, s, pick(d, append(Abilities(), Move)))
		cmd.Then, cmd.Target = &step, pick(d, []string{"", pick(d, s.Rooms).ID})
		cmd.Option = string(pick(d, []Trigger{OnEnter, OnPass, OnHunted, OnSignal}))
	case Disarm:
		cmd.Target = fmt.Sprint("order-", s.OrdersGiven-d.IntN(3))
	case Choose, Advise:
		cmd.Target = pick(d, s.Rules.allImplants()).ID
	}
	if d.percent(5) {
		cmd.Tiles, cmd.Target = nil, "nonsense"
	}
	return cmd
}

func randomTile(d dice, s *Scene) grid.Point {
	anywhere := grid.Pt(d.between(-1, s.Map.W), d.between(-1, s.Map.H))
	nearby := s.Operative.Add(grid.Pt(d.between(-4, 4), d.between(-4, 4)))
	return pick(d, []grid.Point{anywhere, nearby, pick(d, s.Doors).At, pick(d, s.Guards).At})
}

func viewOf(s *Scene, seats engine.Seat) *View { return newView(s.knownTo(seats), seats) }

func jsonOf(value any) string { return string(must(json.Marshal(value))) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
