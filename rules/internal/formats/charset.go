package formats

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// A charset is the encoding that a format has where it is not valid UTF-8.
type charset struct {
	name string
	// Files are joined from several sources, so the text is judged in blocks. A
	// block ends with the line end that boundary starts with.
	boundary string
}

const (
	blockBytes = 32 << 10
	// noCharacter is none in UTF-8 or Windows-1252, so that a lossless reader stops at it.
	noCharacter = "\x81"
)

// decoded is a stream that starts with head, with its blocks in UTF-8.
func (c charset) decoded(source io.Reader, head []byte, settings Settings) io.Reader {
	if c.name == "" || settings.Decode == nil || pgntext.IsUTF16(head) {
		return source
	}
	blocks := bufio.NewScanner(source)
	blocks.Split(c.split)
	return &pieces{next: func() ([]byte, error) {
		switch {
		case !blocks.Scan():
			return nil, cmp.Or(blocks.Err(), io.EOF)
		case utf8.Valid(blocks.Bytes()):
			return blocks.Bytes(), nil
		}
		return bytes.ReplaceAll(settings.Decode(c.name, blocks.Bytes()), []byte("\uFFFD"), []byte(noCharacter)), nil
	}}
}

func (c charset) split(text []byte, atEOF bool) (size int, block []byte, _ error) {
	switch size = bytes.Index(text[:min(len(text), blockBytes)], []byte(c.boundary)) + 1; {
	case size > 0:
	case len(text) > blockBytes:
		size = wholeCharacters(text[:blockBytes+1])
	case atEOF && len(text) > 0:
		size = len(text)
	default:
		return 0, nil, nil
	}
	return size, text[:size], nil
}

// wholeCharacters is a place before text's last byte at which no character is cut in two.
func wholeCharacters(text []byte) int {
	last := len(text) - 1
	for size := last; size > 0; size-- {
		if text[size-1] < '0' { // part of no longer character, in any of the encodings
			return size
		}
	}
	for size := last; size > last-utf8.UTFMax; size-- {
		if utf8.Valid(text[:size]) {
			return size
		}
	}
	return last
}
