package census

import (
	"bytes"
	"encoding/json"
)

// JSON counts a request in JSON. It cuts a list in place, by writing spaces over the excess.
func (c *Census) JSON(text []byte) (Tally, error) {
	s := scanner{count: c.begin(len(text)), text: text}
	s.object(c.root)
	return s.end()
}

// scanner follows a request's shape through its text. Its methods report whether to go on. They
// accept all that the decoder does, and more.
type scanner struct {
	count
	text []byte
	at   int
}

func (s *scanner) object(m *message) bool {
	if !s.take('{') {
		return s.skipValue()
	}
	for !s.take('}') {
		f := m.byName[string(unquote(s.token()))]
		if f == nil || !s.take(':') || !s.member(f) {
			return false
		}
		s.take(',')
	}
	return true
}

func (s *scanner) member(f *field) bool {
	switch {
	case f.repeated && s.take('['):
		return s.elements(f, ']')
	case f.repeated && s.take('{'):
		return s.elements(f, '}')
	case f.inner != nil:
		return s.object(f.inner)
	case f.Effort:
		s.effortText(string(unquote(s.token())))
		return true
	}
	return s.skipValue()
}

// elements reads a list or a map up to its closing bracket.
func (s *scanner) elements(f *field, closing byte) bool {
	for start := s.at; !s.take(closing); start = s.at {
		s.take(',')
		kept := s.element(f)
		if closing == '}' && (!s.skipValue() || !s.take(':')) {
			return false
		}
		if kept && f.inner != nil {
			whole := s.object(f.inner)
			if s.closeLists(f.inner); !whole {
				return false
			}
		} else if !s.skipValue() {
			return false
		}
		for i := start; !kept && i < s.at; i++ {
			s.text[i] = ' '
		}
	}
	return true
}

func (s *scanner) skipValue() bool {
	for depth := 0; ; {
		token := s.token()
		switch {
		case len(token) == 0:
			return false
		case token[0] == '{', token[0] == '[':
			depth++
		case token[0] == '}', token[0] == ']':
			depth--
		}
		if depth <= 0 {
			return depth == 0
		}
	}
}

// take passes over a mark, if it comes next.
func (s *scanner) take(mark byte) bool {
	s.skipSpace()
	found := s.at < len(s.text) && s.text[s.at] == mark
	if found {
		s.at++
	}
	return found
}

func (s *scanner) skipSpace() {
	for s.at < len(s.text) && s.text[s.at] <= ' ' {
		s.at++
	}
}

// token returns the next string, mark or word, or nothing at the end of the text.
func (s *scanner) token() []byte {
	s.skipSpace()
	rest, size := s.text[s.at:], 1
	switch {
	case len(rest) == 0:
		return nil
	case rest[0] == '"':
		for ; size < len(rest) && rest[size] != '"'; size++ {
			if rest[size] == '\\' {
				size++
			}
		}
		size = min(size+1, len(rest))
	case !isMark(rest[0]):
		for size < len(rest) && rest[size] > ' ' && !isMark(rest[size]) {
			size++
		}
	}
	s.at += size
	return rest[:size]
}

func isMark(b byte) bool {
	return b == ',' || b == ':' || b == '{' || b == '}' || b == '[' || b == ']'
}

// unquote returns the content of a string, and any other token as it is.
func unquote(token []byte) []byte {
	if bytes.IndexByte(token, '\\') < 0 {
		return bytes.Trim(token, `"`)
	}
	var content string
	_ = json.Unmarshal(token, &content) // A broken string names nothing.
	return []byte(content)
}
