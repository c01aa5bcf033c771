//go:build linux

package main

import (
	"fmt"
	"os"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
)

// question is a position, a side, and whether that side can win.
type question struct {
	position string
	side     rules.Color
	canWin   bool
}

// verify holds a decided answer against the label, and replays its line.
func (q question) verify(reply *arbiterv1.GetWinnabilityResponse) error {
	if winnable := reply.GetWinnability() == arbiterv1.Winnability_WINNABILITY_WINNABLE; winnable != q.canWin {
		return q.wrong("the answer was " + reply.GetWinnability().String())
	}
	if !q.canWin {
		return nil
	}
	end, err := positionAfter(q.position, reply.GetMoves())
	if err != nil {
		return q.wrong("the line fails: " + err.Error())
	}
	game, err := newGame("standard", end)
	if err == nil && (game.Status().Termination != rules.Checkmate || game.Turn() == q.side) {
		return q.wrong("the line does not end in its win")
	}
	return err
}

func (q question) wrong(what string) error {
	return fmt.Errorf("for %s in %s, %s", q.side, q.position, what)
}

func opponent(side rules.Color) rules.Color {
	if side == rules.White {
		return rules.Black
	}
	return rules.White
}

// readFlagFalls reads a position a line. The side to move ran out of time, so the question is about the other.
func readFlagFalls(path string, canWin bool) ([]question, error) {
	return readQuestions(path, func(position string) ([]question, error) {
		game, err := newGame("standard", position)
		if err != nil {
			return nil, err
		}
		return []question{{position, opponent(game.Turn()), canWin}}, nil
	})
}

// readComposed reads lines of who can win (WB, W-, -B or --), a tab, and a position.
func readComposed(path string) ([]question, error) {
	return readQuestions(path, func(line string) ([]question, error) {
		winners, position, ok := strings.Cut(line, "\t")
		if !ok || len(winners) != len("WB") {
			return nil, fmt.Errorf("%q is not who can win, a tab and a position", line)
		}
		return []question{{position, rules.White, winners[0] == 'W'}, {position, rules.Black, winners[1] == 'B'}}, nil
	})
}

func readQuestions(path string, read func(line string) ([]question, error)) ([]question, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var questions []question
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		more, err := read(line)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		questions = append(questions, more...)
	}
	if len(questions) == 0 {
		return nil, fmt.Errorf("%s holds no position", path)
	}
	return questions, nil
}
