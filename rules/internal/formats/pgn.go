package formats

import (
	"io"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// PGN is the format of any text that no other claims.
var PGN = &Format{
	open: func(source io.Reader, settings Settings) Reader {
		reader := pgn.NewReader(pgntext.Source{Reader: source, KeepComments: settings.KeepComments, Lossless: settings.Lossless})
		reader.MaxGameBytes, reader.KeepText = settings.MaxGameBytes, settings.KeepText
		return reader
	},
	NewScanner:   func(int, int) Scanner { return new(pgnScanner) },
	Unterminated: "The game has no closing result, such as 1-0 or *, so it may be cut off.",
}

type pgnScanner struct{ pgn.NoteScanner }

func (s *pgnScanner) Next(notes NoteTaker) Token {
	var kind pgn.Kind
	if notes == nil {
		kind = s.Scanner.Next()
	} else {
		kind = s.NoteScanner.Next()
		for note := range s.Notes {
			notes.TakeNote(note)
		}
	}
	return s.token(kind)
}

func (s *pgnScanner) token(kind pgn.Kind) Token {
	start, end := s.Span()
	if kind != pgn.TagPair {
		return Token{Kind: kind, Text: s.Text(), Start: start, End: end}
	}
	tag := s.Tag()
	return Token{Kind: kind, Name: tag.Name, Text: tag.Value, Start: start, End: end}
}

// A Runner is a [Scanner] with short cuts through the tags, and the moves that there is nothing to say about.
type Runner interface {
	// NextAfterTags is Next with no taker of notes, but hands any tags to take and returns the first other token.
	NextAfterTags(take func(tag pgn.Tag, start, end int)) Token
	// Run fills the start of moves with some of up to 8 bytes. It passes over as many as play accepts, and returns that count.
	// Given as many comments, it puts there the one before each move, and stops at any other note.
	Run(moves, comments []string, play func(moves []string) int) int
}

func (s *pgnScanner) NextAfterTags(take func(tag pgn.Tag, start, end int)) Token {
	kind := s.Scanner.Next()
	for ; kind == pgn.TagPair; kind = s.Scanner.Next() {
		start, end := s.Span()
		take(s.Tag(), start, end)
	}
	return s.token(kind)
}

func (s *pgnScanner) Run(moves, comments []string, play func([]string) int) int {
	before := *s
	count := s.nextMoves(moves, comments)
	if played := play(moves[:count]); played < count {
		*s = before
		return s.nextMoves(moves[:played], comments)
	}
	return count
}

func (s *pgnScanner) nextMoves(moves, comments []string) int {
	if comments != nil {
		return s.NextCommentedMoves(moves, comments)
	}
	return s.Scanner.NextMoves(moves)
}
