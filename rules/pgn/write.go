package pgn

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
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
	// A penalty score or a double forfeit stays in the tag, and the moves end with "*".
	Result string
}

// A Ply is one move of a [Game].
type Ply struct {
	// Label is the move's number, such as "31." or "31...". One with three dots
	// is written only where the game starts.
	Label string
	SAN   string
}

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
	var tags []Tag
	for _, tag := range game.Tags {
		if err := checkTagName(tag.Name); err != nil {
			return err
		}
		// A standard tag that is empty is written as unknown.
		if at := singleIndex(tag.Name); at < 0 || at >= len(roster) || tag.Value != "" && roster[at].Name != "Result" {
			tags = append(tags, tag)
		}
	}
	var out Builder
	out.Tags(append(tags, Tag{"Result", pgntext.TaggedResult(game.Result, result)}))
	for _, ply := range game.Plies {
		if !readsBack(ply) {
			return fmt.Errorf("the move %q %w", core.Clip(strings.TrimSpace(ply.Label+" "+ply.SAN), maxLineBytes), ErrInvalidGame)
		}
		out.Move([]byte(ply.Label), []byte(ply.SAN))
	}
	out.Result(result)
	out.EndParagraph()
	_, err := w.Write(out.Bytes())
	return err
}

func readsBack(ply Ply) bool {
	move, duck, hasDuck := strings.Cut(ply.SAN, ",")
	return isOneMove(move) && (!hasDuck || isOneMove(duck)) && numberLen(ply.Label) == len(ply.Label)
}

func isOneMove(text string) bool {
	var scanner Scanner
	scanner.Reset(text)
	return scanner.Next() == Move && scanner.Text() == text
}

// checkTagName refuses a name that would not read back.
func checkTagName(name string) error {
	if read, size := tagOpening("[" + name + ` "`); size > 0 && read == name && utf8.ValidString(name) {
		return nil
	}
	return fmt.Errorf("the tag name %q %w: a name is one word of up to %d bytes, with no quotes or brackets, starting with a letter or digit",
		core.Clip(name, maxLineBytes), ErrInvalidGame, maxNameBytes)
}
