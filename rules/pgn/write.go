package pgn

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// ErrInvalidGame is wrapped by the error for a [Game] that PGN cannot hold.
var ErrInvalidGame = errors.New("cannot be written as PGN")

// A Game is a game to write.
type Game struct {
	// Tags are written in this order, after the seven standard ones, which are
	// always written. The Result tag comes from Result.
	Tags  []Tag
	Plies []Ply
	// Result is in any spelling that [ParseResult] reads. Empty is [NoResult].
	Result string
}

// A Ply is one move of a [Game].
type Ply struct {
	// Label is the move's number, such as "31." or "31...". One with three dots
	// is written only where the game starts.
	Label string
	SAN   string
}

// roster is the seven standard tags, with the values that mean unknown.
var roster = []Tag{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"},
	{"White", "?"}, {"Black", "?"}, {"Result", NoResult},
}

const maxLineBytes = 79

// Write writes a game in export format, followed by a blank line, so that
// games can be joined. Line ends and other control characters in a tag's value
// become spaces. If the game is refused, nothing is written.
func Write(w io.Writer, game Game) error {
	result, ok := ParseResult(game.Result)
	if game.Result == "" {
		result = NoResult
	} else if !ok {
		return fmt.Errorf("the result %q %w", core.Clip(game.Result, maxLineBytes), ErrInvalidGame)
	}
	tags, err := exportOrder(append(slices.Clip(game.Tags), Tag{"Result", result}))
	if err != nil {
		return err
	}
	var out strings.Builder
	for _, tag := range tags {
		fmt.Fprintf(&out, "[%s \"%s\"]\n", tag.Name, escaper.Replace(strings.Map(onOneLine, tag.Value)))
	}
	out.WriteByte('\n')
	if err := writeMovetext(&out, game.Plies, result); err != nil {
		return err
	}
	_, err = io.WriteString(w, out.String())
	return err
}

func exportOrder(given []Tag) ([]Tag, error) {
	tags := slices.Clone(roster)
	for _, tag := range given {
		if !isTagName(tag.Name) {
			return nil, fmt.Errorf("the tag name %q %w: a name is up to %d letters, digits and underscores, starting with a letter",
				core.Clip(tag.Name, maxLineBytes), ErrInvalidGame, maxNameBytes)
		}
		at := slices.IndexFunc(roster, func(standard Tag) bool { return standard.Name == tag.Name })
		if at < 0 {
			tags = append(tags, tag)
		} else if tag.Value != "" {
			tags[at] = tag
		}
	}
	return tags, nil
}

func isTagName(name string) bool {
	for _, b := range []byte(name) {
		if !isLetter(b) && classes[b]&digit == 0 && b != '_' {
			return false
		}
	}
	return name != "" && isLetter(name[0]) && len(name) <= maxNameBytes
}

func onOneLine(char rune) rune {
	if unicode.IsControl(char) || char == '\u2028' || char == '\u2029' {
		return ' '
	}
	return char
}

func writeMovetext(out *strings.Builder, plies []Ply, result string) error {
	lineStart := out.Len()
	write := func(words string) {
		if used := out.Len() - lineStart; used+1+len(words) > maxLineBytes {
			out.WriteByte('\n')
			lineStart = out.Len()
		} else if used > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(words)
	}
	var scanner Scanner
	for i, ply := range plies {
		words := ply.SAN
		if ply.Label != "" && (i == 0 || !strings.HasSuffix(ply.Label, "...")) {
			words = ply.Label + " " + ply.SAN
		}
		scanner.Reset(ply.SAN)
		if scanner.Next() != Move || scanner.Text() != ply.SAN || numberLen(ply.Label) != len(ply.Label) {
			return fmt.Errorf("the move %q %w", core.Clip(words, maxLineBytes), ErrInvalidGame)
		}
		write(words)
	}
	write(result)
	out.WriteString("\n\n")
	return nil
}
