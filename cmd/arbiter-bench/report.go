//go:build linux

package main

import (
	"fmt"
	"io"
)

// report gathers the rows of two Markdown tables.
type report struct{ ratios, notes []string }

// A target is the bound that a ratio is meant to keep.
type target struct {
	bound   float64
	ceiling bool
}

func atLeast(bound float64) target { return target{bound: bound} }
func atMost(bound float64) target  { return target{bound: bound, ceiling: true} }

func (t target) judge(value float64) string {
	sign, met := "≥", value >= t.bound
	if t.ceiling {
		sign, met = "≤", value <= t.bound
	}
	if !met {
		return fmt.Sprintf("%s %g×, **missed**", sign, t.bound)
	}
	return fmt.Sprintf("%s %g×", sign, t.bound)
}

// compare adds a row. The format writes one figure with its unit.
func (r *report) compare(work, against, format string, ours, theirs sample, goal target) {
	ratio := ratioOf(ours, theirs)
	r.ratios = append(r.ratios, fmt.Sprintf("| %s | %s | %s, %s | **%.2f×** | %.2f–%.2f | %s |",
		work, fmt.Sprintf(format, ours.median()), against, fmt.Sprintf(format, theirs.median()),
		ratio.value, ratio.low, ratio.high, goal.judge(ratio.value)))
}

func (r *report) note(what, figure string) {
	r.notes = append(r.notes, fmt.Sprintf("| %s | %s |", what, figure))
}

func (r *report) print(w io.Writer) {
	fmt.Fprint(w, "| Work | Arbiter | Against | Ratio | Spread | Target |\n|---|---|---|---|---|---|\n")
	for _, row := range r.ratios {
		fmt.Fprintln(w, row)
	}
	fmt.Fprint(w, "\n| What | Figure |\n|---|---|\n")
	for _, row := range r.notes {
		fmt.Fprintln(w, row)
	}
}
