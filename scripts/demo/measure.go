package main

import (
	"fmt"
	"io"

	"earpiece/internal/dev/scripted/native"
)

func measure(out io.Writer, seeds int) error {
	budget, err := native.MeasureBudget(seeds)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Both seats: %d of %d runs won. The median cleared floor takes %d calls.\n",
		budget.Won, seeds, native.Median(budget.Calls...))
	for i, calls := range budget.Calls {
		fmt.Fprintf(out, "  floor %d: cleared %d times, in %d calls at the median\n",
			i+1, len(calls), native.Median(calls))
	}
	return nil
}
