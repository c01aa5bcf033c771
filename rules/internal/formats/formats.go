// Package formats is the seam between game records and the audit. A format cuts a stream
// into games, and gives each as the tokens that the same game would have in PGN.
package formats

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A Format is a way to write games down.
type Format struct {
	// Claims tells the format by its first bytes. It is asked of a stream, not yet decoded,
	// and again of each game, whose text is all that a replica gets.
	Claims func(head string) bool
	// Open decodes a stream and cuts it into games, as a [pgn.Reader] does.
	Open       func(io.Reader, Settings) Reader
	NewScanner func() Scanner
}

// Settings are those of a [pgn.Reader].
type Settings struct {
	MaxGameBytes       int
	KeepText, Lossless bool
}

// A Reader gives one game after another, and then io.EOF.
type Reader interface{ Read() (pgn.Record, error) }

// A Scanner gives a game's tags, which name its variant and start, then its moves with each
// variation after the move that it replaces, and its result. A [Tree] brings moves into that order.
type Scanner interface {
	// Reset starts on the text of a game, or starts again.
	Reset(text string)
	// Next first passes on the notes before the next token, unless there is no taker.
	Next(notes NoteTaker) Token
}

// A NoteTaker is told of comments, signs and move numbers.
type NoteTaker interface{ TakeNote(pgn.Note) }

// A Token is a part of a game. The zero value is the end.
type Token struct {
	Kind pgn.Kind
	// Name is a tag's. Text is its value, a move in any notation that the game reads, a
	// result in its standard spelling, or a sentence about damage.
	Name, Text string
	// Start and End are the offsets at which it is written.
	Start, End int
}

// Known are the formats, in the order in which they are asked. PGN takes what none claims.
var Known []*Format

const headBytes = 512

// Of tells the format of a text.
func Of(text string) *Format {
	for _, format := range Known {
		if format.Claims(core.Clip(text, headBytes)) {
			return format
		}
	}
	return &portable
}

// Open reads a stream in the format that it starts in.
func Open(source io.Reader, settings Settings) Reader {
	buffered := bufio.NewReaderSize(source, headBytes)
	var head []byte
	// A tag settles it, in any encoding, so that a slow stream's first game need not wait.
	for len(head) < headBytes && !strings.HasPrefix(strings.TrimLeft(string(head), "\uFEFF\uFFFD\x00"), "[") {
		var err error
		if head, err = buffered.Peek(max(len(head)+1, buffered.Buffered())); err != nil {
			return Of(string(head)).Open(io.MultiReader(bytes.NewReader(head), ended{err}), settings)
		}
	}
	return Of(string(head)).Open(buffered, settings)
}

// ended is the rest of a stream that has ended.
type ended struct{ err error }

func (e ended) Read([]byte) (int, error) { return 0, e.err }
