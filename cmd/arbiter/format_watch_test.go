package main

import (
	"strings"
	"testing"
)

func TestFormatKnowsAFileThatComesThroughAPipe(t *testing.T) {
	good, bad, old, undecodable := goodGame("Ada"), badGame("Cy"), badGame("Old"), goodGame("\x8dava")
	const args = "-o a.pgn --rejects bad.pgn"
	for name, test := range map[string]struct {
		piped           string
		before, changes folder
		code            int
	}{
		"earlier rejects are not erased":     {good, folder{"a.pgn": good, "bad.pgn": old}, nil, 2},
		"nor are earlier good games":         {bad, folder{"a.pgn": good, "bad.pgn": bad}, nil, 2},
		"nor bytes that do not decode":       {undecodable, folder{"a.pgn": undecodable}, nil, 2},
		"with nothing to lose it is written": {good + bad, folder{"a.pgn": good + bad}, folder{"a.pgn": good, "bad.pgn": bad}, 1},
		"other games replace both files":     {good + bad, folder{"a.pgn": old, "bad.pgn": old}, folder{"a.pgn": good, "bad.pgn": bad}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			test.before.enter(t)
			if got := runFormat(t, test.piped, args); got.code != test.code || strings.Contains(got.stderr, "through a pipe") != (test.code == 2) {
				t.Errorf("got %+v", got)
			}
			expectFolder(t, test.before.with(test.changes))
		})
	}
}

func TestFormatNamesEachInputThatLosesBytes(t *testing.T) {
	folder{"a.pgn": goodGame("\x8d"), "b.pgn": goodGame("Ada"), "c.pgn": badGame("\x8d")}.enter(t)
	got := runFormat(t, "", "--rejects bad.pgn a.pgn b.pgn c.pgn")
	for name, told := range map[string]bool{"a.pgn": true, "b.pgn": false, "c.pgn": true} {
		if strings.Contains(got.stderr, name+": some of its text is no character") != told {
			t.Errorf("%s: got %s", name, got.stderr)
		}
	}
}
