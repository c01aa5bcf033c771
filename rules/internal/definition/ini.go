package definition

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// The limits of one file.
const (
	MaxBytes    = 1 << 20
	MaxSections = 1000
)

const maxIDLength = 64

// Section is the text of one game, split into keys and values.
type Section struct {
	ID, Parent string
	Line       int
	entries    []entry
	faults     []*Fault // of the lines that could not be split
	garbled    []entry  // what those seem to say
}

type entry struct {
	key, value string
	line       int
	commented  bool
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read splits a file into its sections. A bad line spoils only its own section.
func Read(r io.Reader) ([]*Section, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxBytes>>20)
	case bytes.IndexByte(data, 0) >= 0:
		return nil, errors.New("the file is not text in UTF-8")
	}
	var sections []*Section
	number := 0
	for line := range strings.Lines(lineEnds.Replace(string(data))) {
		number++
		switch line = strings.TrimFunc(line, isBlank); {
		case line == "" || line[0] == '#' || line[0] == ';':
		case line[0] == '[' && len(sections) == MaxSections:
			return nil, fmt.Errorf("the file has more than the limit of %d sections", MaxSections)
		case line[0] == '[':
			sections = append(sections, newSection(line, number))
		case sections == nil:
			return nil, &Fault{number, fmt.Errorf("%s stands before the first section, such as [mygame:chess]", core.Quote(line))}
		default:
			sections[len(sections)-1].add(line, number)
		}
	}
	return sections, nil
}

// isBlank also counts the byte order mark, which files joined end to end have in their middle.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

// cutComment takes a comment off a line's end. No value but prose holds either mark.
func cutComment(text string) string {
	if i := strings.IndexAny(text, "#;"); i >= 0 {
		text = text[:i]
	}
	return strings.TrimSpace(text)
}

func newSection(line string, number int) *Section {
	header, closed := strings.CutSuffix(cutComment(line[1:]), "]")
	id, parent, inherits := strings.Cut(header, ":")
	s := &Section{ID: strings.TrimSpace(id), Parent: strings.TrimSpace(parent), Line: number}
	switch {
	case !closed || inherits && s.Parent == "":
		s.refuse(number, fmt.Errorf("%s is not a heading such as [mygame] or [mygame:chess]", core.Quote(line)))
	case !isID(s.ID):
		s.refuse(number, fmt.Errorf("the id %s is not up to %d letters, digits and _.+-, with a letter or digit first", core.Quote(s.ID), maxIDLength))
	}
	s.ID = strings.ToValidUTF8(core.Clip(s.ID, maxIDLength), "\uFFFD")
	return s
}

func isID(id string) bool {
	for i, r := range id {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && (i == 0 || !strings.ContainsRune("_.+-", r)) {
			return false
		}
	}
	return id != "" && len(id) <= maxIDLength
}

func (s *Section) add(line string, number int) {
	key, value, found := strings.Cut(line, "=")
	if key = strings.TrimSpace(key); !found || key == "" {
		s.refuse(number, fmt.Errorf("%s is not a line of the form key = value", core.Quote(line)))
		key, value, _ = strings.Cut(strings.Replace(line, ":", " ", 1), " ")
		s.garbled = append(s.garbled, entry{key: key, value: strings.TrimSpace(value)})
		return
	}
	value = strings.Join(strings.Fields(value), " ")
	whole := value
	if key == "title" || key == "summary" {
		value, _, _ = strings.Cut(value, " # ")
	} else {
		value = cutComment(value)
	}
	s.entries = append(s.entries, entry{key, value, number, value != whole})
}

func (s *Section) refuse(line int, cause error) {
	if len(s.faults) <= MaxFaults {
		s.faults = append(s.faults, &Fault{line, cause})
	}
}

// Garbled reports whether a line of the section could not be split, and whether its heading is one.
func (s *Section) Garbled() (anyLine, heading bool) {
	return s.faults != nil, s.faults != nil && s.faults[0].Line == s.Line
}

// find returns the entry that counts for a key.
func (s *Section) find(key string) entry {
	for _, e := range slices.Backward(s.entries) {
		if e.key == key {
			return e
		}
	}
	return entry{}
}

// Value returns what the section itself gives a key, or "".
func (s *Section) Value(key string) string { return s.find(key).value }

// LineOf returns the line of the first of some keys that the section sets, or else that of the heading.
func (s *Section) LineOf(keys ...string) int {
	for _, key := range keys {
		if line := s.find(key).line; line != 0 {
			return line
		}
	}
	return s.Line
}

// text returns the section without its comments and stray spaces.
func (s *Section) text() string {
	var text strings.Builder
	text.WriteString("[" + strings.TrimSuffix(s.ID+":"+s.Parent, ":") + "]\n")
	for _, e := range s.entries {
		text.WriteString(strings.TrimSpace(e.key+" = "+e.value) + "\n")
	}
	return strings.ToValidUTF8(text.String(), "\uFFFD")
}
