// Playtest measures Heist's balance: it plays seeded runs natively with the
// built-in pair, with no rewinds or unlocks, and prints a table.
//
//	go run ./scripts/playtest [-seeds 1000] [-only normal,hard]
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"earpiece/engine/heist"
	"earpiece/engine/heist/playtest"
)

func main() {
	seeds := flag.Int("seeds", 1000, "how many seeds each trial plays, counting from 1")
	only := flag.String("only", "", "the trials to run, with commas between; the default is all")
	flag.Parse()
	if err := run(*seeds, *only); err != nil {
		fmt.Fprintln(os.Stderr, "playtest:", err)
		os.Exit(1)
	}
}

func run(seeds int, only string) error {
	if seeds < 1 || flag.NArg() > 0 {
		return fmt.Errorf("it takes only -seeds, which must be at least 1, and -only")
	}
	chosen, err := choose(only)
	if err != nil {
		return err
	}
	debug.SetGCPercent(800) // the players make much short-lived garbage on a tiny heap
	printHeading(os.Stdout)
	for _, trial := range chosen {
		summary, err := trial.play(seeds)
		if err != nil {
			return err
		}
		printRow(os.Stdout, trial.name, summary)
	}
	return nil
}

func choose(only string) (chosen []trial, err error) {
	all := trials()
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

// play shares the seeds among the processors. Sums do not depend on the order.
func (t trial) play(seeds int) (summary playtest.Summary, failure error) {
	var mu sync.Mutex
	var workers sync.WaitGroup
	for worker := range runtime.NumCPU() {
		workers.Go(func() {
			for seed := 1 + worker; seed <= seeds; seed += runtime.NumCPU() {
				result, err := playtest.Run(heist.RulesFor(t.difficulty), fmt.Sprint(seed), t.player(uint64(seed)))
				mu.Lock()
				if summary.Add(result); err != nil {
					failure = err
				}
				fmt.Fprintf(os.Stderr, "\r%s: %d of %d ", t.name, summary.Runs, seeds)
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	fmt.Fprintf(os.Stderr, "\r%40s\r", "")
	return summary, failure
}
