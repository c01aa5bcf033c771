//go:build linux

package main

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
)

// composedEffort is the effort at which the composed positions are compared with other analyzers.
const composedEffort = 1_000_000

var wireColors = map[rules.Color]arbiterv1.Color{rules.White: arbiterv1.Color_COLOR_WHITE, rules.Black: arbiterv1.Color_COLOR_BLACK}

// examiner puts labelled questions to a server, one at a time. A wrong answer is an error.
type examiner struct {
	*server
	client arbiterv1.RulesServiceClient
	report *report
}

// measureEndings reports on the folder of misjudged.txt, fair.txt and composed.tsv, if it was given one.
func (b *bench) measureEndings(ctx context.Context) error {
	folder := b.winnability
	if folder == "" {
		b.report.note("Who can still win", "not measured, since no folder of positions was named")
		return nil
	}
	misjudged, err := readFlagFalls(filepath.Join(folder, "misjudged.txt"), false)
	if err != nil {
		return err
	}
	fair, err := readFlagFalls(filepath.Join(folder, "fair.txt"), true)
	if err != nil {
		return err
	}
	composed, err := readComposed(filepath.Join(folder, "composed.tsv"))
	if err != nil {
		return err
	}
	s, err := b.startServer(ctx)
	if err != nil {
		return err
	}
	defer s.stop()

	e := examiner{server: s, client: arbiterv1.NewRulesServiceClient(s.conn(0)), report: &b.report}
	for _, step := range []func() error{
		func() error { return e.flagFalls(ctx, "Misjudged flag falls drawn by `EndGame`", misjudged, 99.9) },
		func() error { return e.flagFalls(ctx, "Fair flag falls left standing by `EndGame`", fair, 100) },
		func() error { return e.search(ctx, "Fair flag falls proved winnable", fair, 0, 99.9) },
		func() error {
			return e.search(ctx, "Composed positions decided, both sides", composed, composedEffort, 98)
		},
		func() error { return e.deadPositions(ctx, composed) },
		func() error { return b.measureProofCost(ctx, s) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	b.report.note("Wrong answers, and lines that do not replay to the win", "none")
	return nil
}

func (e *examiner) flagFalls(ctx context.Context, what string, questions []question, goal float64) error {
	var right int
	var times sample
	for _, q := range questions {
		request := &arbiterv1.EndGameRequest{Position: q.position, Event: arbiterv1.Event_EVENT_TIMEOUT, Color: wireColors[opponent(q.side)]}
		start := time.Now()
		reply, err := e.client.EndGame(ctx, request)
		if err != nil {
			return err
		}
		times = append(times, milliseconds(time.Since(start)))
		switch drawn := reply.GetState().GetOutcome() == arbiterv1.Outcome_OUTCOME_DRAW; {
		case drawn && q.canWin:
			return q.wrong("the flag fall was drawn")
		case drawn != q.canWin:
			right++
		}
	}
	e.report.note(what, fmt.Sprintf("%s; %.2f ms at the median, %.1f ms at worst", share(right, len(questions), goal), times.median(), times.quantile(1)))
	return nil
}

func (e *examiner) search(ctx context.Context, what string, questions []question, effort int32, goal float64) error {
	before, err := cpuSeconds(e.pid())
	if err != nil {
		return err
	}
	var decided int
	for _, q := range questions {
		reply, err := e.client.GetWinnability(ctx, &arbiterv1.GetWinnabilityRequest{Position: q.position, Color: wireColors[q.side], MaxPositions: effort})
		if err != nil {
			return err
		}
		if reply.GetWinnability() == arbiterv1.Winnability_WINNABILITY_UNDETERMINED {
			continue
		}
		if err := q.verify(reply); err != nil {
			return err
		}
		decided++
	}
	after, err := cpuSeconds(e.pid())
	e.report.note(what, fmt.Sprintf("%s; %.1f s of CPU, %.2f ms each", share(decided, len(questions), goal), after-before, 1000*(after-before)/float64(len(questions))))
	return err
}

// deadPositions takes the questions in pairs, one for each side of a position.
func (e *examiner) deadPositions(ctx context.Context, questions []question) error {
	var dead, drawn int
	for i := 0; i < len(questions); i += 2 {
		q := questions[i]
		reply, err := e.client.GetGameStatus(ctx, &arbiterv1.GetGameStatusRequest{Position: q.position})
		if err != nil {
			return err
		}
		isDead, isDrawn := !q.canWin && !questions[i+1].canWin, reply.GetState().GetOutcome() == arbiterv1.Outcome_OUTCOME_DRAW
		if isDrawn && !isDead {
			return q.wrong("the position was drawn")
		}
		if isDead {
			dead++
		}
		if isDrawn {
			drawn++
		}
	}
	e.report.note("Composed dead positions drawn by `GetGameStatus`", share(drawn, dead, 70))
	return nil
}

// share writes a count as a percentage, beside the least that it should be.
func share(count, of int, goal float64) string {
	percent := 100 * float64(count) / float64(max(of, 1))
	text := fmt.Sprintf("%d of %d, **%.2f%%** (target %g%%", count, of, percent, goal)
	if percent < goal {
		return text + ", **missed**)"
	}
	return text + ")"
}
