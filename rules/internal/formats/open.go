package formats

import (
	"bufio"
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// headBytes is more than the header of any real record.
const headBytes = 16 << 10

// firstTagsEnd matches where PGN's first moves begin, so that a slow stream's first game need not wait for more.
var firstTagsEnd = regexp.MustCompile(`(?m)"\]\s*(\n\r?\n|[^\s\[])|^\d+\.[. ]*[A-Za-z]`)

// Open reads a stream in the format that it starts in.
func Open(source io.Reader, settings Settings) Reader {
	head, source := peek(source)
	if len(head) == headBytes {
		head = head[:wholeCharacters(head)]
	}
	for _, format := range slices.Concat(all, []*Format{&chinesePGN}) {
		text := head
		if !utf8.Valid(head) || pgntext.IsUTF16(head) {
			text, _ = io.ReadAll(plainText(format.charset.decoded(bytes.NewReader(head), head, settings)))
		}
		if format.claims(string(text)) {
			return format.open(format.charset.decoded(source, head, settings), settings)
		}
	}
	return PGN.open(source, settings)
}

// peek returns enough of a stream to tell its format by, however its reads are cut, and the whole stream.
func peek(source io.Reader) (head []byte, whole io.Reader) {
	buffered := bufio.NewReaderSize(source, headBytes)
	for whole = buffered; len(head) < headBytes && whole == buffered; {
		var err error
		// Growing by a part keeps the repeated work linear.
		if head, err = buffered.Peek(max(min(len(head)+1+len(head)/8, headBytes), buffered.Buffered())); err != nil {
			whole = io.MultiReader(bytes.NewReader(head), ended{err})
		}
		if at := firstTagsEnd.FindIndex(head); at != nil {
			return head[:at[1]], whole
		}
		// UTF-16 has a zero beside each letter.
		if pgntext.IsUTF16(head) && firstTagsEnd.MatchString(strings.ReplaceAll(string(head), "\x00", "")) {
			break
		}
	}
	return head, whole
}

// ended is the rest of a stream that has ended.
type ended struct{ err error }

func (e ended) Read([]byte) (int, error) { return 0, e.err }

// plainText reads a stream as a [pgn.Reader] would.
func plainText(source io.Reader) io.Reader {
	return &pieces{next: (&pgntext.Decoder{Source: source}).Next}
}

// pieces reads a text that comes a piece at a time.
type pieces struct {
	next func() ([]byte, error)
	rest []byte
	err  error
}

func (p *pieces) Read(buffer []byte) (int, error) {
	for len(p.rest) == 0 {
		if p.err != nil {
			return 0, p.err
		}
		p.rest, p.err = p.next()
	}
	n := copy(buffer, p.rest)
	p.rest = p.rest[n:]
	return n, nil
}
