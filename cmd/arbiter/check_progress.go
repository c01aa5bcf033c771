package main

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// redrawEvery also delays the first drawing, so that a quick check shows no bar.
const redrawEvery = 200 * time.Millisecond

// checkProgress draws a bar and a rate. Off a terminal it does nothing.
type checkProgress struct {
	bar            *progressbar.ProgressBar // nil off a terminal
	read           atomic.Int64
	started, drawn time.Time
	visible        bool
}

func newCheckProgress(out io.Writer, files []checkFile) *checkProgress {
	progress := &checkProgress{started: time.Now(), drawn: time.Now()}
	if !isTerminalStream(out) {
		return progress
	}
	total := int64(1) // The bar must not finish while the last games are being checked.
	for _, file := range files {
		if file.isRegular() {
			total += file.info.Size()
		} else if file.err == nil {
			total = -1 // A spinner.
			break
		}
	}
	progress.bar = progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(20), progressbar.OptionSetSpinnerChangeInterval(0))
	return progress
}

func isTerminalStream(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// count returns a reader of source that moves the bar.
func (p *checkProgress) count(source io.Reader) io.Reader { return io.TeeReader(source, p) }

// countAt is count for a file that is read in any order.
func (p *checkProgress) countAt(source io.ReaderAt) io.ReaderAt { return countedAt{source, p} }

type countedAt struct {
	source   io.ReaderAt
	progress *checkProgress
}

func (c countedAt) ReadAt(buffer []byte, offset int64) (int, error) {
	n, err := c.source.ReadAt(buffer, offset)
	c.progress.read.Add(int64(n))
	return n, err
}

func (p *checkProgress) Write(read []byte) (int, error) {
	p.read.Add(int64(len(read)))
	return len(read), nil
}

func (p *checkProgress) show(games int64) {
	if p.bar == nil || time.Since(p.drawn) < redrawEvery {
		return
	}
	p.drawn, p.visible = time.Now(), true
	p.bar.Describe(fmt.Sprintf("%d games, %.0f a second", games, float64(games)/time.Since(p.started).Seconds()))
	_ = p.bar.Set64(p.read.Load()) // A bar that cannot be drawn is no reason to stop.
}

// clear takes the bar away, to make room for a line of output.
func (p *checkProgress) clear() {
	if p.visible {
		p.visible = false
		_ = p.bar.Clear()
	}
}
