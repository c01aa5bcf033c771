package pgn

import "strings"

// A Kind says what a token is.
type Kind int

// The kinds of token. Move numbers, comments and assessments are passed over.
const (
	// End is the end of the text.
	End Kind = iota
	// TagPair is a tag, which [Scanner.Tag] returns.
	TagPair
	// Move is any word that stands where a move does, readable or not. Passing
	// over an unreadable one would change the game.
	Move
	// VariationStart is "(".
	VariationStart
	// VariationEnd is ")".
	VariationEnd
	// Result is a result, in its standard spelling.
	Result
	// Damage is text that breaks PGN's syntax. [Scanner.Text] says how, in a sentence.
	Damage
)

const (
	unclosedTag     = `This tag is never closed: it must end with "] on the same line.`
	malformedTag    = `This tag is damaged: it must have the form [Name "value"].`
	unclosedComment = "This comment is never closed: its } is missing."
	strayBrace      = "This } closes no comment: its { is missing."
)

// A Scanner splits the text of one game into tokens, without allocating. The
// zero value has no text; [Scanner.Reset] gives it one.
type Scanner struct {
	text       string
	start, pos int // of the current token
	token      string
	tagName    string
	escaped    bool // the last tag's value has a backslash

	inMoves   bool
	resultTag string
	// starved is set when the end of the text decided how an earlier part was read.
	starved bool
	// splitting is set when the text may go on to other games.
	splitting bool
}

// Reset starts the scanner on the text of a game, such as [Record.Text].
func (s *Scanner) Reset(text string) { *s = Scanner{text: text} }

// Text is the current move, result or description of damage.
func (s *Scanner) Text() string { return s.token }

// Tag is the current tag.
func (s *Scanner) Tag() Tag {
	if s.escaped {
		return Tag{Name: s.tagName, Value: unescaper.Replace(s.token)}
	}
	return Tag{Name: s.tagName, Value: s.token}
}

// Span gives the byte offsets at which the current token starts and ends.
func (s *Scanner) Span() (start, end int) { return s.start, s.pos }

// Next advances to the next token and returns its kind.
func (s *Scanner) Next() Kind {
	for {
		for s.pos < len(s.text) && classes[s.text[s.pos]]&space != 0 {
			s.pos++
		}
		if s.start = s.pos; s.pos == len(s.text) {
			return End
		}
		if s.text[s.pos] == '[' && s.plainTag() {
			return TagPair
		}
		if move := [1]string{}; s.NextMoves(move[:]) > 0 {
			return Move
		}
		if s.pos == len(s.text) {
			return End
		}
		if kind := s.scanAny(); kind != ignored {
			return kind
		}
	}
}

// ignored is the kind of all that Next passes over.
const ignored Kind = -1

// scanAny reads whatever stands at pos.
func (s *Scanner) scanAny() Kind {
	rest := s.text[s.pos:]
	switch rest[0] {
	case '[':
		return s.scanTag(rest)
	case '{':
		return s.scanComment(rest)
	case '}':
		return s.take(1, Damage, strayBrace)
	case '(':
		return s.take(1, VariationStart, "(")
	case ')':
		return s.take(1, VariationEnd, ")")
	case ';':
		return s.skip(lineLen(rest))
	case '%':
		if s.splitting && endsGameAt(s.text, s.pos) {
			s.text = s.text[:s.pos]
			return End
		}
		if s.pos == 0 || lineEndsBefore(s.text[:s.pos]) > 0 {
			return s.skip(lineLen(rest))
		}
	case '$':
		if size := 1 + digitsLen(rest[1:]); size > 1 {
			return s.skip(size)
		}
	}
	if classes[rest[0]]&digit == 0 {
		if size := max(dotsLen(rest), spaceLen(rest), prefixLen(rest)); size > 0 {
			return s.skip(size)
		}
	}
	if classes[rest[0]]&moveStart != 0 {
		return s.scanWord(rest)
	}
	if result, size := leadingResult(rest); size > 0 && s.closesGame(rest[:size], result) {
		return s.take(size, Result, standardSpelling(result))
	}
	if size := numberLen(rest); size > 0 {
		return s.skip(size)
	}
	return s.scanWord(rest)
}

func (s *Scanner) take(size int, kind Kind, token string) Kind {
	s.pos += size
	s.token = token
	return kind
}

func (s *Scanner) skip(size int) Kind {
	s.pos += size
	return ignored
}

func (s *Scanner) scanTag(rest string) Kind {
	name, opening := tagOpening(rest)
	s.tagName = name
	if opening == 0 {
		if s.inMoves {
			return s.scanWord(rest)
		}
		size := 1
		for size < len(rest) && rest[size] != '\n' && rest[size] != '[' && rest[size-1] != ']' {
			size++
		}
		return s.take(size, Damage, malformedTag)
	}
	value, size := "", 0
	if rest[opening-1] == '"' {
		value, size = strictValue(rest[opening:])
	}
	if size == 0 {
		var closed bool
		if value, size, closed = looseValue(rest[opening:]); !closed {
			return s.take(opening+size, Damage, unclosedTag)
		}
	}
	s.takeTag(opening+size, name, value, strings.Contains(value, `\`))
	return TagPair
}

func (s *Scanner) takeTag(size int, name, value string, escaped bool) {
	s.pos, s.tagName, s.token, s.escaped = s.pos+size, name, value, escaped
	if len(name) == len("Result") && strings.EqualFold(name, "Result") {
		s.resultTag = strings.TrimSpace(value)
	}
}

func (s *Scanner) scanComment(rest string) Kind {
	size, closed, starved := commentLen(rest)
	s.starved = s.starved || starved
	if !closed {
		return s.take(size, Damage, unclosedComment)
	}
	return s.skip(size)
}
