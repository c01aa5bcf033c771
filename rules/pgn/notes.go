package pgn

import (
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// A Note is something in a record that is neither a tag, a move nor a result.
type Note struct {
	Kind NoteKind
	// Text is a comment as a [Tree] has it, a line after its %, or a move number with its dots.
	Text string
	// NAG is the number of a [Sign].
	NAG int
	// Offset is the byte at which the note starts.
	Offset int
}

// A NoteKind says what a [Note] is.
type NoteKind int

// The kinds of note.
const (
	// Comment is text in braces, or after a semicolon. A sign that has no number is kept as one.
	Comment NoteKind = iota + 1
	// Escape is a line that starts with %, which programs leave alone.
	Escape
	// Sign is a numeric annotation glyph, written as "$5" or as "!?".
	Sign
	// Number is a move number.
	Number
)

// A NoteScanner is a [Scanner] that keeps what that passes over. It reads only
// the text between the Scanner's tokens, so the two cannot disagree on a game.
type NoteScanner struct {
	Scanner
	// The notes before the current token start at gap, and those after it at nextGap.
	gap, nextGap int
}

// drawOffer is a note, though to a Scanner it is a variation with no move.
const drawOffer = "(=)"

// Reset starts the scanner on the text of a game.
func (s *NoteScanner) Reset(text string) { *s = NoteScanner{Scanner: Scanner{text: text}} }

// Next advances to the next token and returns its kind.
func (s *NoteScanner) Next() Kind {
	kind := s.Scanner.Next()
	for kind == VariationStart && strings.HasPrefix(s.text[s.start:], drawOffer) {
		s.pos = s.start + len(drawOffer)
		kind = s.Scanner.Next()
	}
	s.gap, s.nextGap = s.nextGap, s.pos
	if word := s.text[s.start:s.pos]; kind == Move && !endsPlainly(word) {
		s.nextGap = s.start + bareLen(word)
	}
	return kind
}

// NextMoves is as the [Scanner]'s, and stops before any note but a move number. Those numbers are not kept.
func (s *NoteScanner) NextMoves(moves []string) (count int) {
	if s.nextGap == s.pos {
		if count = s.plainMoves(moves, false); count > 0 {
			s.nextGap = s.pos
		}
	}
	s.gap = s.start
	return count
}

// NextCommentedMoves is [NoteScanner.NextMoves] that also reads on where one tidy comment, such as a clock, stands
// before a move. It puts that at the move's index in comments, which is as long as moves, and "" where there is none.
func (s *NoteScanner) NextCommentedMoves(moves, comments []string) (count int) {
	clear(comments)
	for count < len(moves) && s.nextGap == s.pos {
		start, end := s.Span()
		comment, size := leadingPlainComment(s.text[end:])
		s.pos += size
		read := s.plainMoves(moves[count:], false)
		if read == 0 {
			s.start, s.pos = start, end
			break
		}
		comments[count], s.nextGap = comment, s.pos
		count += read
	}
	s.gap = s.start
	return count
}

// Notes yields those between the token before and the current one, with any signs that were joined to the former.
func (s *NoteScanner) Notes(yield func(Note) bool) {
	for at := s.gap; at < s.start; {
		if classes[s.text[at]]&space != 0 {
			at++
			continue
		}
		note, size := leadingNote(s.text[at:s.start])
		if note.Offset, at = at, at+size; note.Kind != 0 && !yield(note) {
			return
		}
	}
}

// leadingNote reads what the text between two tokens starts with. The note has no kind if that says nothing.
func leadingNote(gap string) (note Note, size int) {
	if digits := digitsLen(gap); digits > 0 {
		size = digits + dotsLen(gap[digits:])
		return Note{Kind: Number, Text: gap[:size]}, size
	}
	if note, size = leadingComment(gap); size > 0 {
		return note, size
	}
	if size = max(spaceLen(gap), dotsLen(gap)); size > 0 {
		return Note{}, size
	}
	nag := unnumbered
	switch gap[0] {
	case drawOffer[0]:
		size = len(drawOffer)
	case '$':
		size = 1 + digitsLen(gap[1:])
		if number, err := strconv.Atoi(gap[1:size]); err == nil && number <= MaxNAG {
			nag = number
		}
	default:
		if nag, size = leadingSign(gap); size == 0 {
			nag, size = unnumbered, wordLen(gap)
		}
	}
	switch nag {
	case boardMark:
		return Note{}, size
	case unnumbered:
		return Note{Kind: Comment, Text: gap[:size]}, size
	}
	return Note{Kind: Sign, NAG: nag}, size
}

// leadingComment reads the comment that text starts with, of any of the three
// forms. Its size is 0 for none.
func leadingComment(text string) (note Note, size int) {
	switch size, _ = noteLen(text); {
	case size == 0:
		return Note{}, 0
	case text[0] == '{':
		return Note{Kind: Comment, Text: readComment(text[1 : size-1])}, size
	case text[0] == ';':
		return Note{Kind: Comment, Text: pgntext.Tidy(text[1:size])}, size
	}
	return Note{Kind: Escape, Text: strings.TrimRightFunc(text[1:size], isBlank)}, size
}

func readComment(text string) string {
	if text = strings.Trim(text, " "); isPlainComment(text) {
		return text
	}
	return unescapeComment(pgntext.Tidy(text))
}

// NotesBetweenGames reads the text that [Kept] has before or after a game. A
// line that is not PGN, such as a title, becomes an [Escape].
//
// The notes that no blank line parts from the game above belong to it. They
// are the first attached ones, and take up size bytes.
//
// Deprecated: It serves package audit, whose Import and Formatter keep these notes. Use those.
func NotesBetweenGames(text string) (notes []Note, attached, size int) {
	parted := false
	for rest := trimLeadingSpace(text); rest != ""; {
		offset := len(text) - len(rest)
		if after, found := strings.CutPrefix(rest, pgntext.EndOfGame); found {
			rest, parted = trimLeadingSpace(strings.TrimPrefix(after, closingResult)), true
			continue
		}
		note, noteSize := leadingComment(rest)
		if noteSize == 0 {
			noteSize = lineLen(rest)
			note = Note{Kind: Escape, Text: " " + strings.TrimRightFunc(rest[:noteSize], isBlank)}
		}
		note.Offset = offset
		notes = append(notes, note)
		if parted = parted || lineEndsBefore(text[:offset]) > 1; !parted {
			attached, size = len(notes), offset+noteSize
		}
		rest = trimLeadingSpace(rest[noteSize:])
	}
	return notes, attached, size
}
