package main

import (
	"context"
	"errors"
	"runtime"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/findings"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/output"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/replicas"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
	"github.com/arbiter/arbiter/service"
)

// A recordRun is one use of a command that reads files of games.
type recordRun struct {
	service  *service.Service
	options  service.CheckOptions
	inputs   *source.Set
	printer  *findings.Printer
	progress *terminal.Progress
	// memoryGrows is set for a job that keeps something of every game.
	memoryGrows bool
}

type (
	sendReply = func(*arbiterv1.CheckPgnResponse) error
	// A fileJob is what a command does with each file.
	fileJob func(ctx context.Context, part source.Part, send sendReply) error
)

// readAll gives each file to the job, and prints what that finds. A file that cannot be read is
// counted; an error is returned only for what would fail the next file too.
func (r *recordRun) readAll(ctx context.Context, job fileJob) error {
	defer runtime.KeepAlive(ballast(6 << 20))
	if limits := r.service.Limits(); !r.memoryGrows {
		// Left alone, Go would let garbage grow as large as a zstd window.
		defer limitMemory(32<<20 + int64(limits.WindowBytes) + int64(limits.BulkWorkers)*(4<<20))()
	}

	r.options.Progress = func(games int) { r.progress.Show(r.printer.Totals.Games+int64(games), r.inputs.BytesRead.Load()) }
	for _, link := range r.inputs.Loops {
		r.printer.Notice(link, "this link was not followed, as its folder is searched already")
	}
	for part := range r.inputs.Parts(ctx) {
		err := part.Err
		if err == nil {
			err = job(ctx, part, func(reply *arbiterv1.CheckPgnResponse) error {
				r.progress.Clear()
				return r.printer.Reply(part.Name, reply)
			})
		}
		if err == nil {
			continue
		}
		r.progress.Clear()
		switch {
		case ctx.Err() != nil:
			return errors.New("stopped before the end")
		case errors.As(err, new(replicas.Error)), errors.As(err, new(output.Error)), errors.Is(err, r.printer.Flush()):
			r.printer.Failure(part.Name, err)
			return err
		}
		r.printer.Unreadable(part.Name, err)
	}
	r.printer.Totals.PassedOver = r.inputs.PassedOver
	return r.printer.Finish()
}
