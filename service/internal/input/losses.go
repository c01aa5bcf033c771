package input

import (
	"io"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// ExposeLosses is for text from a decoder, which writes U+FFFD for bytes that it does not know. It puts
// a byte that is no character back in each such place, so that a lossless reader of the text stops there.
func ExposeLosses(decoded io.Reader) io.Reader { return transform.NewReader(decoded, lossExposer{}) }

type lossExposer struct{ transform.NopResetter }

func (lossExposer) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	const noCharacter = 0x81 // in UTF-8 or in Windows-1252
	for read < len(src) {
		char, size := utf8.DecodeRune(src[read:])
		switch {
		case !atEOF && !utf8.FullRune(src[read:]):
			return written, read, transform.ErrShortSrc
		case written+size > len(dst):
			return written, read, transform.ErrShortDst
		case char == utf8.RuneError:
			dst[written], written = noCharacter, written+1
		default:
			written += copy(dst[written:], src[read:read+size])
		}
		read += size
	}
	return written, read, nil
}
