// Playtest measures balance: it plays seeded runs natively with the built-in
// players, with no rewinds or unlocks, and prints a table.
//
//	go run ./scripts/playtest [-game heist] [-seeds 1000] [-only normal,hard]
//
// Given a ruleset file, it prints the report that the Workshop would.
//
//	go run ./scripts/playtest -rules FILE [-seeds 200] [-seed TEXT] [-level small-short] [-base]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"earpiece/engine/heist"
	"earpiece/engine/turf"
	"earpiece/engine/workshop"
	"earpiece/internal/dev/stats"
)

// A table is a game's trials under a heading.
type table struct {
	columns []string
	trials  []trial
}

// A trial plays so many seeds, and returns its row of the table.
type trial struct {
	name string
	play func(seeds int) (row, error)
}

// A row is a trial's cells, with any figures that the table has no column for.
type row struct {
	cells    []string
	footnote string
}

func (t trial) String() string { return t.name }

var tables = map[string]func() table{heist.ID: heistTable, turf.ID: turfTable}

func main() {
	game := flag.String("game", heist.ID, "heist or turf")
	seeds := flag.Int("seeds", 1000, "how many seeds each trial plays, counting from 1; with -rules the default is 200")
	only := flag.String("only", "", "the trials to run, with commas between; the default is all")
	rules := flag.String("rules", "", "a ruleset `file` from the Workshop, to report on in place of the trials")
	seed := flag.String("seed", "", "with -rules: the playtest's seed")
	level := flag.String("level", "", "with -rules: Turf's map and length")
	base := flag.Bool("base", false, "with -rules: play the built-in ruleset beside it")
	flag.Parse()
	debug.SetGCPercent(800) // the players make much short-lived garbage on a tiny heap
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	forTrials := given["game"] || given["only"]
	forRuleset := given["seed"] || given["level"] || given["base"]
	var err error
	switch {
	case flag.NArg() > 0:
		err = errors.New("it takes only flags; -help lists them")
	case *seeds < 1:
		err = errors.New("-seeds must be at least 1")
	case given["rules"] && forTrials, !given["rules"] && forRuleset:
		err = errors.New("-seed, -level and -base go with -rules, and -game and -only without it")
	case given["rules"]:
		plan := workshop.Plan{Seed: *seed, Level: *level}
		if given["seeds"] {
			plan.Runs = *seeds
		}
		err = reportOn(os.Stdout, *rules, plan, *base)
	default:
		err = run(*game, *seeds, *only)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "playtest:", err)
		os.Exit(1)
	}
}

func run(game string, seeds int, only string) error {
	if tables[game] == nil {
		return fmt.Errorf("-game must be one of %v", slices.Sorted(maps.Keys(tables)))
	}
	table := tables[game]()
	chosen, err := choose(table.trials, only)
	if err != nil {
		return err
	}
	printRow("Trial", table.columns)
	printRow("---", slices.Repeat([]string{"---"}, len(table.columns)))
	var footnotes []string
	for _, trial := range chosen {
		row, err := trial.play(seeds)
		if err != nil {
			return err
		}
		printRow(trial.name, row.cells)
		if row.footnote != "" {
			footnotes = append(footnotes, "\nIn "+trial.name+", "+row.footnote+"\n")
		}
	}
	fmt.Print(strings.Join(footnotes, ""))
	return nil
}

func printRow(name string, cells []string) {
	fmt.Printf("| %s | %s |\n", name, strings.Join(cells, " | "))
}

func percent(part, whole int) string {
	return fmt.Sprintf("%.1f%%", stats.Ratio(100*part, whole))
}

func choose(all []trial, only string) (chosen []trial, err error) {
	if only == "" {
		return all, nil
	}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.IndexFunc(all, func(t trial) bool { return t.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no trial %q; there are %v", name, all)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

// playAll shares seeds 1 to n among the processors, and returns their results in order.
func playAll[Result any](n int, play func(seed int) (Result, error)) ([]Result, error) {
	results := make([]Result, n)
	workers, failed := errgroup.WithContext(context.Background())
	workers.SetLimit(runtime.NumCPU())
	var played atomic.Int64
	progress := io.Discard
	if isTerminal(os.Stderr) { // a log would keep every count
		progress = os.Stderr
	}
	for i := 0; i < n && failed.Err() == nil; i++ {
		workers.Go(func() (err error) {
			results[i], err = play(i + 1)
			fmt.Fprintf(progress, "\r%d of %d ", played.Add(1), n)
			return err
		})
	}
	err := workers.Wait()
	fmt.Fprintf(progress, "\r%20s\r", "")
	return results, err
}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
