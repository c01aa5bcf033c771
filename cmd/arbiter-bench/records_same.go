//go:build linux

package main

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
)

// Each program's summary gives the games that it found valid.
var (
	validForUs   = regexp.MustCompile(` in 1 file: (\d+) valid`)
	validForPeer = regexp.MustCompile(`(\d+) games? matched out of`)
)

// expectSameWork fails unless check and pgn-extract replay much the same games of a file to their end.
// Either would look fast if it refused them.
func (b *bench) expectSameWork(ctx context.Context, what, file string) error {
	ours, err := b.check("1", file).output(ctx)
	if err != nil {
		return err
	}
	theirs, err := command{args: []string{b.pgnExtract, "-r", file}}.output(ctx)
	if err != nil {
		return err
	}
	counts, alike := compareValid(ours, theirs)
	if !alike {
		return fmt.Errorf("the times for %s would not be of the same work, as the valid games are %s", what, counts)
	}
	b.report.note("Valid games in "+what, counts)
	return nil
}

// compareValid lets the two programs differ over one game in a hundred.
func compareValid(ourOutput, theirOutput string) (counts string, alike bool) {
	ours, theirs := countIn(ourOutput, validForUs), countIn(theirOutput, validForPeer)
	return fmt.Sprintf("%d for Arbiter and %d for pgn-extract", ours, theirs), 100*min(ours, theirs) > 99*max(ours, theirs)
}

func countIn(output string, pattern *regexp.Regexp) (count int) {
	if match := pattern.FindStringSubmatch(output); match != nil {
		count, _ = strconv.Atoi(match[1]) // It is digits.
	}
	return count
}
