package main

import (
	"fmt"
	"slices"
)

const tableHead = "| Measure | Measured | Baseline | Target | Holds |\n| --- | --- | --- | --- | --- |"

// A row is one line of the table in docs/performance.md. One without a target is there to be read.
type row struct {
	measure, found, baseline, target string
	holds                            bool
}

func (r row) String() string {
	verdict := ""
	if r.holds {
		verdict = "yes"
	} else if r.target != "" {
		verdict = "**no**"
	}
	return fmt.Sprintf("| %s | %s | %s | %s | %s |", r.measure, r.found, r.baseline, r.target, verdict)
}

// A baseline is what figures are set beside.
type baseline struct {
	name  string
	value float64
	unit  string
}

func (b baseline) format(value float64) string {
	if value >= 100 {
		return fmt.Sprintf("%.0f %s", value, b.unit)
	}
	return fmt.Sprintf("%.3g %s", value, b.unit)
}

// beside is the row of a figure that has no target.
func (b baseline) beside(measure string, found float64) row {
	return row{
		measure:  measure,
		found:    fmt.Sprintf("%s (%.2f×)", b.format(found), found/b.value),
		baseline: b.name + ", " + b.format(b.value),
	}
}

// times is the row of a figure that may be at most so many times the baseline.
func (b baseline) times(most float64, measure string, found float64) row {
	r := b.beside(measure, found)
	r.target = fmt.Sprint("At most ", most, "×")
	r.holds = found <= most*b.value
	return r
}

// under is the row of a figure that has a limit of its own.
func (b baseline) under(limit float64, measure string, found float64) row {
	r := b.beside(measure, found)
	r.target = "Under " + b.format(limit)
	r.holds = found < limit
	return r
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
