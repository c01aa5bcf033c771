package pgn

import (
	"strconv"
	"strings"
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
	notes []Note
	read  int // notes before this offset have been given
}

// Reset starts the scanner on the text of a game.
func (s *NoteScanner) Reset(text string) {
	s.Scanner.Reset(text)
	s.notes, s.read = s.notes[:0], 0
}

// Notes are those between the token before and the current one, with any signs
// that were joined to the former. They are valid until the next call of Next.
func (s *NoteScanner) Notes() []Note { return s.notes }

// Next advances to the next token and returns its kind.
func (s *NoteScanner) Next() Kind {
	const drawOffer = "(=)"
	s.notes = s.notes[:0]
	for {
		kind := s.Scanner.Next()
		for s.read < s.start {
			if classes[s.text[s.read]]&space != 0 {
				s.read++
			} else {
				s.read += s.scanNote(s.text[s.read:s.start])
			}
		}
		if kind == VariationStart && strings.HasPrefix(s.text[s.start:], drawOffer) {
			s.add(Note{Kind: Comment, Text: drawOffer})
			s.pos = s.start + len(drawOffer)
			s.read = s.pos
			continue
		}
		if s.read = s.pos; kind == Move && !endsPlainly(s.text[s.start:s.pos]) {
			s.read = s.start + bareLen(s.text[s.start:s.pos])
		}
		return kind
	}
}

// NextMoves is as the [Scanner]'s, and stops before any note but a move number. Those numbers are not kept.
func (s *NoteScanner) NextMoves(moves []string) (count int) {
	if s.notes = s.notes[:0]; s.read == s.pos {
		if count = s.plainMoves(moves, false); count > 0 {
			s.read = s.pos
		}
	}
	return count
}

func (s *NoteScanner) add(note Note) {
	note.Offset = s.read
	s.notes = append(s.notes, note)
}

// scanNote reads what gap starts with, and returns its size.
func (s *NoteScanner) scanNote(gap string) int {
	if digits := digitsLen(gap); digits > 0 {
		size := digits + dotsLen(gap[digits:])
		s.add(Note{Kind: Number, Text: gap[:size]})
		return size
	}
	if note, size := leadingComment(gap); size > 0 {
		s.add(note)
		return size
	}
	if size := max(spaceLen(gap), dotsLen(gap)); size > 0 {
		return size
	}
	if gap[0] == '$' {
		size := 1 + digitsLen(gap[1:])
		nag, err := strconv.Atoi(gap[1:size])
		if err != nil || nag > MaxNAG {
			nag = unnumbered
		}
		s.addSign(gap[:size], nag)
		return size
	}
	nag, size := leadingSign(gap)
	if size == 0 {
		nag, size = unnumbered, wordLen(gap)
	}
	s.addSign(gap[:size], nag)
	return size
}

func (s *NoteScanner) addSign(text string, nag int) {
	switch {
	case nag >= 0:
		s.add(Note{Kind: Sign, NAG: nag})
	case nag == unnumbered:
		s.add(Note{Kind: Comment, Text: text})
	}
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
		return Note{Kind: Comment, Text: tidy(text[1:size])}, size
	}
	return Note{Kind: Escape, Text: strings.TrimRightFunc(text[1:size], isBlank)}, size
}

func readComment(text string) string {
	if text = strings.Trim(text, " "); isPlainComment(text) {
		return text
	}
	return unescapeComment(tidy(text))
}

// NotesBetweenGames reads the text that [Kept] has before or after a game. A
// line that is not PGN, such as a title, becomes an [Escape].
//
// The notes that no blank line parts from the game above belong to it. They
// are the first attached ones, and take up size bytes.
func NotesBetweenGames(text string) (notes []Note, attached, size int) {
	parted := false
	for rest := trimLeadingSpace(text); rest != ""; {
		offset := len(text) - len(rest)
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
