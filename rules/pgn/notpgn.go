package pgn

import (
	"errors"
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// ErrNotPGN is wrapped by the error for a stream that holds no game.
var ErrNotPGN = errors.New("no PGN game found")

func notPGN(looksLike string) error {
	return fmt.Errorf("%w: this looks like %s", ErrNotPGN, looksLike)
}

// signatures are as the decoder leaves them, with high bytes read as Windows-1252.
var signatures = []struct {
	prefix, format string
}{
	{"PK\x03\x04", "a zip archive or an office document; unpack it, or save the games as plain text"},
	{"Rar!\x1a", "a RAR archive; unpack it first"},
	{"7z¼¯", "a 7-Zip archive; unpack it first"},
	{"ý7zXZ", "an xz archive; unpack it first"},
	{"BZh91AY", "a bzip2 archive; unpack it first"},
	{"\x1f‹", "a gzip archive; unpack it first"},
	{"(µ/ý", "a zstd archive; unpack it first"},
	{"%PDF-", "a PDF document"},
	{`{\rtf`, "a rich text document; save it as plain text"},
	{"SQLite format", "an SQLite database; export its games as PGN"},
	{"Scid.s", "a Scid database; export its games as PGN"},
}

// binaryFormat names the kind of file that starts with head, if it is not text.
func binaryFormat(head string) string {
	if startsTag(head) || strings.HasPrefix(head, pgntext.OtherFormat) {
		return ""
	}
	for _, signature := range signatures {
		if strings.HasPrefix(head, signature.prefix) {
			return signature.format
		}
	}
	switch {
	case strings.Contains(head, "\x00ustar"):
		return "a tar archive; unpack it first"
	case strings.Contains(head, "\x00") && !startsTag(trimLeadingSpace(head)) && !startsMoves(trimLeadingSpace(head)):
		return "a binary file, such as a chess database; export its games as PGN"
	}
	return ""
}

// textFormat describes text that starts with head and holds no game.
func textFormat(head string) string {
	const excerptBytes = 40
	head = trimLeadingSpace(head)
	switch line := head[:lineLen(head)]; {
	case strings.HasPrefix(head, "<"):
		return "a web page or XML"
	case strings.HasPrefix(head, `{"`), strings.HasPrefix(head, "[{"), strings.HasPrefix(head, "{\n"):
		return "JSON"
	case strings.Count(strings.SplitN(line, " ", 2)[0], "/") >= 6 && !strings.Contains(line, "//"):
		return `a position; put it in a tag, as [FEN "…"]`
	default:
		return fmt.Sprintf("other text, starting %q", core.Clip(line, excerptBytes))
	}
}
