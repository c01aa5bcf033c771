package terminal

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// redrawEvery also delays the first drawing, so that a quick check shows no bar.
const redrawEvery = 200 * time.Millisecond

// Is reports whether a stream is a terminal.
func Is(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Progress draws a bar and a rate. Off a terminal it does nothing.
type Progress struct {
	bar            *progressbar.ProgressBar // nil off a terminal
	started, drawn time.Time
	visible        bool
}

// NewProgress returns a bar for so many bytes, or a spinner if that is -1.
func NewProgress(out io.Writer, bytes int64) *Progress {
	progress := &Progress{started: time.Now(), drawn: time.Now()}
	if bytes >= 0 {
		bytes++ // The bar must not finish while the last games are being checked.
	}
	if Is(out) {
		progress.bar = progressbar.NewOptions64(bytes,
			progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(20), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	return progress
}

// Show draws how far the run has come, unless it has just done so.
func (p *Progress) Show(games, bytes int64) {
	if p.bar == nil || time.Since(p.drawn) < redrawEvery {
		return
	}
	p.drawn, p.visible = time.Now(), true
	p.bar.Describe(fmt.Sprintf("%d games, %.0f a second", games, float64(games)/time.Since(p.started).Seconds()))
	_ = p.bar.Set64(bytes) // A bar that cannot be drawn is no reason to stop.
}

// Clear takes the bar away, to make room for a line of output.
func (p *Progress) Clear() {
	if p.visible {
		p.visible = false
		_ = p.bar.Clear()
	}
}
