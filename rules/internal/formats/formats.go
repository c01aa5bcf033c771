// Package formats is the seam between game records and the audit. A format cuts a stream
// into games, and gives each as the tokens that the same game would have in PGN.
package formats

import (
	"io"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A Format is a way to write games down.
type Format struct {
	// claims tells the format by how a text begins. It is asked of a stream's head,
	// and again of each game, whose text is all that a replica gets.
	claims func(head string) bool
	// open cuts a stream into games, as a [pgn.Reader] does.
	open func(io.Reader, Settings) Reader
	// NewScanner is told the limits on a game's tags and main line. A scanner may leave out the tags or moves after the one that passes them.
	NewScanner func(maxTagBytes, maxPlies int) Scanner
	// Unterminated says that a game has no result.
	Unterminated string

	// Notation is that of its moves, if it has one of its own.
	Notation string
	// Write, if set, writes the games that are exported in that, or in the notation exportedAs.
	Write      func(*Game) string
	exportedAs string

	charset charset
}

// Settings are those of a [pgn.Reader] and a [pgntext.Source], and a decoder.
type Settings struct {
	MaxGameBytes                     int
	KeepText, KeepComments, Lossless bool
	// Decode, if set, gives the UTF-8 of text in a format's own encoding, with U+FFFD for bytes that are no character.
	Decode func(encoding string, text []byte) []byte
}

// A Reader gives one game after another, and then io.EOF.
type Reader interface{ Read() (pgn.Record, error) }

// A Scanner gives a game's tags, which name its variant and start, then its moves with each
// variation after the move that it replaces, and its result. A walk brings moves into that order.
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
	// Name is a tag's, or that of a move's notation if it is not the format's usual one. Text is a tag's
	// value, a move in any notation that the game reads, a result in its standard spelling, or a sentence about damage or skipped text.
	Name, Text string
	// Start and End are the offsets at which it is written.
	Start, End int
}

// Skipped is the kind of a token among the tags, for text that is no part of the game.
const Skipped = pgn.Damage + 1

// A Game is a game to write, with legal moves.
type Game struct {
	// Tree has the tags of an export, and its result in the standard spelling.
	pgn.Tree
	// Moves are those of the nodes, in the format's notation.
	Moves []string
}

// all has the formats, in the order in which they are asked. [PGN] takes what none claims.
var all = []*Format{&kakinoki, &csa}

// Of tells the format of a game's text.
func Of(text string) *Format {
	if strings.HasPrefix(text, "[") {
		return PGN
	}
	text = strings.TrimPrefix(text, pgntext.OtherFormat)
	for _, format := range all {
		if format.claims(text) {
			return format
		}
	}
	return PGN
}

// ExportedAs is the format of games that are exported in a notation.
func ExportedAs(notation string) *Format {
	for _, format := range all {
		if format.Write != nil && (notation == format.exportedAs || notation == format.Notation) {
			return format
		}
	}
	return PGN
}
