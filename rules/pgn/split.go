package pgn

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// lookahead is how much text must follow a place for its reading to be final.
const lookahead = 512

// seesEnough reports whether what stands before rest can be read for good. No
// look ahead passes a tag's line, so a slow stream need not send all of lookahead.
func seesEnough(rest string) bool {
	return len(rest) >= lookahead || strings.Contains(rest, "\"]\n")
}

// A splitter finds where a game ends. It reads with a Scanner, so that the two
// cannot disagree, but jumps over plain moves.
type splitter struct {
	Scanner
	names   []string        // of the tags since the last gap in the header
	earlier map[string]bool // the names before that gap
}

// An ending says where a game ends.
type ending struct {
	size   int
	closed bool // by a result
	final  bool // more text could not change it
}

// split measures the game that text starts with.
func (s *splitter) split(text string) ending {
	if strings.HasPrefix(text, pgntext.OtherFormat) {
		game, _, ended := strings.Cut(text, "\n"+pgntext.EndOfGame)
		return ending{size: len(game), final: ended}
	}
	if size := tidyGameLen(text); size > 0 {
		return ending{size: size, closed: true, final: seesEnough(text[size:])}
	}
	return s.splitByTokens(text)
}

func (s *splitter) splitByTokens(text string) ending {
	s.Scanner = Scanner{text: text, splitting: true}
	kind, size := s.splitHeader()
	closed := false
	if size == 0 {
		size, closed = s.splitMoves(kind)
	}
	return ending{size: size, closed: closed, final: !s.starved && seesEnough(text[s.pos:])}
}

// splitHeader reads tags and returns the kind of the first token after them.
// If the game has only tags, and another follows, it returns the game's size.
func (s *splitter) splitHeader() (first Kind, size int) {
	s.names = s.names[:0]
	clear(s.earlier)
	gap, afterTag := 0, true
	for {
		previous := s.pos
		kind := s.Next()
		if !s.atTag(kind) {
			// A stray word is most often the rest of a damaged tag, with more tags to come.
			if kind != Move || len(s.names) == 0 || startsWithMove(s.token) || s.token == "--" {
				return kind, 0
			}
			afterTag, s.inMoves = false, false
			continue
		}
		afterBlank := s.start-previous > 1 && lineEndsBefore(s.text[:s.start]) > 1
		if afterBlank && !afterTag && s.tagName == "Event" {
			return kind, s.start // The damage may have hidden this game's own Event.
		}
		if afterBlank || !afterTag {
			gap = s.start
			s.closeGroup()
		}
		if gap > 0 && s.earlier[s.tagName] {
			return kind, gap
		}
		s.names, afterTag = append(s.names, s.tagName), kind == TagPair
	}
}

func (s *splitter) closeGroup() {
	if s.earlier == nil {
		s.earlier = map[string]bool{}
	}
	for _, name := range s.names {
		s.earlier[name] = name != ""
	}
	s.names = s.names[:0]
}

// atTag reports whether the current token is a tag, whole or damaged.
func (s *splitter) atTag(kind Kind) bool {
	return kind == TagPair || kind == Damage && s.text[s.start] == '['
}

// splitMoves reads on from the first token of the movetext.
func (s *splitter) splitMoves(kind Kind) (size int, closed bool) {
	for depth, searched := 0, 0; ; kind = s.Next() {
		switch {
		case kind == End:
			return s.pos, false
		case kind == Result:
			if depth == 0 || !s.variationGoesOn() {
				return s.pos, true
			}
		case kind == VariationStart:
			depth++
		case kind == VariationEnd:
			depth = max(depth-1, 0)
		case s.atTag(kind) && startsTag(s.text[s.start:]):
			return s.start, false
		}
		if s.pos >= searched {
			searched = s.skipPlainMoves()
		}
	}
}

// variationGoesOn tells a side line that ends with a result from a game whose
// side line was never closed.
func (s *splitter) variationGoesOn() bool {
	rest := s.skipNotes(s.pos)
	return rest != "" && !startsTag(rest) &&
		(rest[0] == ')' || lineEndsBefore(s.text[:len(s.text)-len(rest)]) == 0)
}

// skipPlainMoves passes over moves and comments, up to a word or two before the
// next byte that may matter. It returns the offset of that byte.
func (s *splitter) skipPlainMoves() (notableAt int) {
	if !s.inMoves {
		return s.pos // The first move changes how a bracket or a sign is read.
	}
	notableAt = s.pos + skimLen(s.text[s.pos:])
	text, at := s.text, notableAt
	// In "1 - 0" and "<br />" the token starts a word earlier.
	for at > s.pos && text[at-1] == ' ' {
		at--
	}
	for at > s.pos && text[at-1] != ' ' && text[at-1] != '\n' && text[at-1] != '}' {
		at--
	}
	s.pos = at
	return notableAt
}
