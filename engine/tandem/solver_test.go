package tandem

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// prove holds the solver to the session's own rules: its legs win in par, and a lone body's every walk fails.
func prove(t *testing.T, header engine.Header) *Puzzle {
	t.Helper()
	header.Seating = engine.Seating{Mode: engine.Coop, Partner: engine.Agent}
	session, err := engine.Start(Game{}, header)
	if err != nil {
		t.Fatal(err)
	}
	p := play{t, session}
	puzzle := p.view(0).Puzzle
	for _, seat := range Bodies {
		if _, alone := fewestMoves(puzzle.Board, seat, func(at Position) bool { return puzzle.home(at, seat) }); alone {
			t.Errorf("the %s needs no partner", Name(seat))
		}
	}
	handoffs := p.finish()
	if v := p.view(0); !v.Won() || v.Moves != v.Par || handoffs != v.Handoffs || handoffs > maxHandoffs || v.Status().Score != fullScore {
		t.Errorf("%s seed %s: %s It took %d hand-offs for the solver's %d.", header.Level, header.Seed, v.Status().Standing, handoffs, v.Handoffs)
	}
	return puzzle
}

// fewestMoves is the plainest search, to compare the solver's tables with.
func fewestMoves(board Board, seats Seat, done func(Position) bool) (int, bool) {
	depth := map[Position]int{board.Start(): 0}
	for open := []Position{board.Start()}; len(open) > 0; open = open[1:] {
		if done(open[0]) {
			return depth[open[0]], true
		}
		for _, seat := range Bodies {
			for next := range board.moves(open[0], seat) {
				if _, seen := depth[next]; !seen && seat&seats != 0 {
					depth[next], open = depth[open[0]]+1, append(open, next)
				}
			}
		}
	}
	return 0, false
}

func TestEveryDesignedLevelIsProved(t *testing.T) {
	if len(levels()) < 15 {
		t.Errorf("there are %d levels", len(levels()))
	}
	for _, level := range levels() {
		t.Run(level.ID, func(t *testing.T) {
			puzzle := prove(t, engine.Header{Level: level.ID})
			if par, _ := fewestMoves(puzzle.Board, engine.Both, puzzle.won); par != level.Par || par != puzzle.Par {
				t.Errorf("par is listed as %d and solved as %d, and a plain search finds %d", level.Par, puzzle.Par, par)
			}
			if id, err := (Game{}).Level(puzzle.ID()); err != nil || fmt.Sprint(begin(t, id).view(0).Board) != fmt.Sprint(puzzle.Board) {
				t.Errorf("%s does not read back: %v", puzzle.ID(), err)
			}
		})
	}
}

func TestEveryKindOfGeneratedLevelIsProved(t *testing.T) {
	seeds := 200
	if testing.Short() {
		seeds = 10
	}
	// The daily level is the normal recipe with the date for its seed.
	for difficulty, level := range map[engine.Difficulty]string{engine.Easy: Endless, engine.Normal: engine.Daily, engine.Hard: Endless} {
		t.Run(string(difficulty), func(t *testing.T) {
			boards := map[string]bool{}
			for seed := range seeds {
				puzzle := prove(t, engine.Header{Level: level, Seed: strconv.Itoa(seed), Difficulty: difficulty})
				if boards[puzzle.ID()] = true; puzzle.Handoffs < RulesFor(difficulty).Recipe.Handoffs {
					t.Errorf("seed %d needs only %d hand-offs", seed, puzzle.Handoffs)
				}
			}
			if len(boards) != seeds {
				t.Errorf("%d seeds gave %d boards", seeds, len(boards))
			}
		})
	}
}

func TestWhatIsNoLevelIsRefusedWithTheCause(t *testing.T) {
	const open = "............."
	huge := Walled([]string{"R.x.y.!.k...D", open, open, open, open, open, "a............", "######A######", "r...........d"})
	for id, cause := range map[string]string{
		drawn("R.a.Br D.A..d").with(grid.Pt(1, 1), Floor).ID():  "needs one runner, and has 0",
		drawn("R.a.r ##### D.A.d").ID():                         "the runner reaches its goal without the drone",
		drawn("R.B.r ##### D.A.d").ID():                         "no order of moves",
		drawn("R!B.r ##### D.A.d").ID():                         "a sign and a keypad go together",
		drawn("RrDdAAAAAAAAA AAAAAAAAAAAAA A............").ID(): "25 things",
		huge.ID():                          "more than 50000 positions",
		Custom:                             "too short",
		Custom + "2dcb2g":                  `version "2"`,
		Custom + "1dcb2":                   "cut short",
		Custom + "1d2c":                    "stray '2'",
		Custom + "1dcz":                    "stray 'z'",
		Custom + "1zb9b9b8":                "from 3x3 to 15x11",
		Custom + strings.Repeat("1", 1000): "too long",
		"seventy":                          "level must be after-you",
	} {
		if _, err := (Game{}).Level(id); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60s gave %v, want %q", id, err, cause)
		}
	}
}

func FuzzLevel(f *testing.F) {
	for _, d := range designs[:3] {
		f.Add(strings.TrimPrefix(d.board().ID(), Custom))
	}
	f.Fuzz(func(t *testing.T, code string) {
		if id, err := (Game{}).Level(Custom + code); err == nil {
			if again, err := (Game{}).Level(id); again != id || strings.Trim(id[len(Custom):], "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
				t.Errorf("%q became %q and then %q: %v", code, id, again, err)
			}
		}
	})
}
