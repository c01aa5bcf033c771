package main

import (
	"context"
	"errors"
	"io"
	"runtime"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
)

// exitInvalid is the exit code when a game is not valid.
const exitInvalid = 1

// A checkRun is one use of a command that reads files of games.
type checkRun struct {
	service  *service.Service
	options  service.CheckOptions
	stdin    io.Reader
	found    foundFiles
	printer  *checkPrinter
	progress *checkProgress
	totals   checkTotals
	// memoryGrows is set for a job that keeps something of every game.
	memoryGrows bool
}

// checkTotals count the games of the files that were read to their end.
type checkTotals struct {
	games, invalid, withWarnings         int64
	files, empty, unreadable, passedOver int
}

func (t *checkTotals) add(summary *arbiterv1.Summary) {
	t.files++
	if summary.GetGames() == 0 {
		t.empty++
	}
	t.games += int64(summary.GetGames())
	t.invalid += int64(summary.GetInvalid())
	t.withWarnings += int64(summary.GetWithWarnings())
}

func (t *checkTotals) verdict(strict bool) error {
	switch {
	case t.unreadable > 0:
		return exitCode(exitTrouble)
	case t.invalid > 0, strict && (t.withWarnings > 0 || t.empty > 0):
		return exitCode(exitInvalid)
	default:
		return nil
	}
}

type (
	sendReply = func(*arbiterv1.CheckPgnResponse) error
	// A fileJob is what a command does with each file.
	fileJob func(ctx context.Context, part filePart, send sendReply) error
)

// readAll gives each file to the job, and prints what that finds. A file that cannot be read is
// counted; an error is returned only for what would fail the next file too.
func (r *checkRun) readAll(ctx context.Context, job fileJob) error {
	defer runtime.KeepAlive(ballast(6 << 20))
	if limits := r.service.Limits(); !r.memoryGrows {
		// Left alone, Go would let garbage grow as large as a zstd window.
		defer limitMemory(32<<20 + int64(limits.WindowBytes) + int64(limits.BulkWorkers)*(4<<20))()
	}
	defer r.progress.clear()

	r.options.Progress = func(games int) { r.progress.show(r.totals.games + int64(games)) }
	for _, link := range r.found.loops {
		r.printer.notice(link, "this link was not followed, as its folder is searched already")
	}
	for part := range r.found.parts(ctx, r.stdin, r.progress) {
		err := part.err
		if err == nil {
			err = job(ctx, part, func(reply *arbiterv1.CheckPgnResponse) error { return r.take(part.name, reply) })
		}
		if err != nil {
			if err := r.fail(ctx, part.name, err); err != nil {
				return err
			}
		}
	}
	r.progress.clear()
	r.totals.passedOver = r.found.passedOver
	return r.printer.finish(r.totals)
}

func (r *checkRun) take(file string, reply *arbiterv1.CheckPgnResponse) error {
	if summary := reply.GetSummary(); summary != nil {
		r.totals.add(summary)
	}
	r.progress.clear()
	return r.printer.reply(file, reply)
}

func (r *checkRun) fail(ctx context.Context, file string, err error) error {
	r.progress.clear()
	if ctx.Err() != nil {
		return errors.New("stopped before the end")
	}
	_, lost := errors.AsType[replicaError](err)
	if _, broken := errors.AsType[outputError](err); lost || broken {
		r.printer.failure(file, err)
		return err
	}
	r.totals.unreadable++
	r.printer.unreadable(file, err)
	return nil
}
