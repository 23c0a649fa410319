// Bench measures the game in real Chromium, each figure beside its baseline in
// the same run, and prints a table. It is a benchmark and not a test: a target
// that is missed is reported, and is no error. Run it on an idle machine.
//
//	go run ./scripts/bench [-only load,calls,memory,playtests]
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
)

// A suite takes some of the measures.
type suite struct {
	name string
	run  func(*rig) ([]row, error)
}

var suites = []suite{{"load", measureLoad}, {"calls", measureCalls}, {"memory", measureMemory}, {"playtests", measurePlaytests}}

// A row is one line of the table.
type row struct {
	measure, found, baseline, target string
	holds                            bool
}

// ratio is the row of a figure that may be at most so many times its baseline.
func ratio(measure, unit string, found, baseline, most float64) row {
	return row{measure, fmt.Sprintf("%.4g %s (%.2f×)", found, unit, found/baseline), fmt.Sprintf("%.4g %s", baseline, unit), fmt.Sprint("at most ", most, "×"), found <= most*baseline}
}

// quantile is the value that a share of the values are at or below.
func quantile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1)+0.5)]
}

func median(values []float64) float64 { return quantile(values, 0.5) }

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	only := flag.String("only", "load,calls,memory,playtests", "the suites to run, with commas between")
	flag.Parse()
	if err := run(strings.Split(*only, ",")); err != nil {
		log.Fatal(err)
	}
}

func run(names []string) error {
	chosen := slices.DeleteFunc(slices.Clone(suites), func(s suite) bool { return !slices.Contains(names, s.name) })
	if len(chosen) != len(names) || flag.NArg() > 0 {
		return errors.New("it takes only -only, with any of load, calls, memory and playtests")
	}
	dir, err := os.MkdirTemp("", "earpiece-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	r, err := newRig(dir)
	if err != nil {
		return err
	}
	defer r.server.Close()
	fmt.Println("| Measure | Measured | Baseline | Target | Holds |\n| --- | --- | --- | --- | --- |")
	for _, s := range chosen {
		rows, err := s.run(r)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		for _, row := range rows {
			fmt.Printf("| %s | %s | %s | %s | %s |\n", row.measure, row.found, row.baseline, row.target, map[bool]string{true: "yes", false: "**no**"}[row.holds])
		}
	}
	return nil
}
