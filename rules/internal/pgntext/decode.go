package pgntext

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	readBytes = 64 << 10
	// sniffBytes is enough to tell UTF-16 from other text.
	sniffBytes = 4
	// ByteOrderMark is dropped wherever it stands.
	ByteOrderMark = '\uFEFF'
)

// A Decoder turns a stream in any encoding that is read into UTF-8 with LF line
// ends and no byte order marks. Its output never depends on where reads are cut.
type Decoder struct {
	Source io.Reader
	// Lossless stops the text at bytes that are no character, with ErrUndecodable.
	Lossless bool

	raw     []byte // a read buffer that starts with the held bytes
	held    int    // bytes of a character that the last read cut in two
	out     []byte
	lostAt  int // where out first has U+FFFD in place of other bytes, or -1
	sniffed bool
	utf16   binary.ByteOrder // nil for 8-bit text
	afterCR bool
}

// ErrUndecodable ends the text of a lossless [Decoder].
var ErrUndecodable = errors.New("some bytes are no character in the encoding that the text is read in, and would be lost")

// Next returns the text of one read, valid until the next call.
func (d *Decoder) Next() ([]byte, error) {
	if d.raw == nil {
		d.raw = make([]byte, readBytes)
	}
	atLeast := 1
	if !d.sniffed {
		atLeast = sniffBytes
	}
	n, err := readAtLeast(d.Source, d.raw[d.held:], atLeast)
	raw := d.raw[:d.held+n]
	if !d.sniffed {
		d.sniffed, d.utf16 = true, sniffUTF16(raw)
	}

	var rest []byte
	if d.out, d.lostAt = d.out[:0], -1; d.utf16 != nil {
		rest = d.decodeUTF16(raw, err != nil)
	} else {
		rest = d.decodeUTF8(raw, err != nil)
	}
	d.held = copy(d.raw, rest)
	// A source that fails may cut a character in two, and is then the cause.
	if d.Lossless && d.lostAt >= 0 && (err == nil || errors.Is(err, io.EOF)) {
		d.out, err = d.out[:d.lostAt], ErrUndecodable
	}
	return d.unifyLineEnds(d.out), err
}

// readAtLeast differs from io.ReadAtLeast in keeping the source's own error,
// which tells a short file from one that was cut off.
func readAtLeast(source io.Reader, buffer []byte, atLeast int) (n int, err error) {
	const patience = 100
	for empty := 0; n < atLeast && err == nil; {
		var more int
		more, err = source.Read(buffer[n:])
		n += more
		if more == 0 && err == nil {
			if empty++; empty == patience {
				err = io.ErrNoProgress
			}
		}
	}
	return n, err
}

// IsUTF16 reports whether a [Decoder] takes a stream that starts with head for UTF-16.
func IsUTF16(head []byte) bool { return sniffUTF16(head) != nil }

func sniffUTF16(head []byte) binary.ByteOrder {
	if len(head) < 2 {
		return nil
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		isASCII := func(at int) bool { return order.Uint16(head[at:])-1 < utf8.RuneSelf-1 }
		if order.Uint16(head) == ByteOrderMark || len(head) >= sniffBytes && isASCII(0) && isASCII(2) {
			return order
		}
	}
	return nil
}

// put adds a character to the text. It is lost if it only stands in for bytes that are none.
func (d *Decoder) put(char rune, lost bool) {
	if lost && d.lostAt < 0 {
		d.lostAt = len(d.out)
	}
	if char != ByteOrderMark {
		d.out = utf8.AppendRune(d.out, char)
	}
}

func (d *Decoder) decodeUTF16(raw []byte, last bool) (rest []byte) {
	for len(raw) >= 2 {
		char, size := rune(d.utf16.Uint16(raw)), 2
		if utf16.IsSurrogate(char) {
			if len(raw) < 4 {
				break
			}
			if paired := utf16.DecodeRune(char, rune(d.utf16.Uint16(raw[2:]))); paired != utf8.RuneError {
				char, size = paired, 4
			}
		}
		d.put(char, utf16.IsSurrogate(char))
		raw = raw[size:]
	}
	if last && len(raw) > 0 {
		d.put(utf8.RuneError, true)
		return nil
	}
	return raw
}

// decodeUTF8 reads each byte that is not UTF-8 as Windows-1252, since files
// joined from several sources mix the two.
func (d *Decoder) decodeUTF8(raw []byte, last bool) (rest []byte) {
	if !last {
		raw, rest = cutPartialRune(raw)
	}
	if utf8.Valid(raw) && !bytes.ContainsRune(raw, ByteOrderMark) {
		// The two buffers change places, which spares a copy.
		d.out, d.raw = raw, slices.Grow(d.out, readBytes)[:readBytes]
		return rest
	}
	for len(raw) > 0 {
		ascii := 0
		for ascii < len(raw) && raw[ascii] < utf8.RuneSelf {
			ascii++
		}
		if ascii > 0 {
			d.out, raw = append(d.out, raw[:ascii]...), raw[ascii:]
			continue
		}
		char, size := utf8.DecodeRune(raw)
		if char == utf8.RuneError && size == 1 {
			char = windows1252(raw[0])
		}
		d.put(char, char == utf8.RuneError && size == 1)
		raw = raw[size:]
	}
	return rest
}

func cutPartialRune(raw []byte) (whole, partial []byte) {
	for at := len(raw) - 1; at >= 0 && at > len(raw)-utf8.UTFMax; at-- {
		if utf8.RuneStart(raw[at]) && !utf8.FullRune(raw[at:]) {
			return raw[:at], raw[at:]
		}
	}
	return raw, nil
}

// windows1252High holds the characters from 0x80, where it differs from Latin-1.
var windows1252High = []rune("€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ")

func windows1252(b byte) rune {
	if at := int(b) - utf8.RuneSelf; at < len(windows1252High) {
		return windows1252High[at]
	}
	return rune(b)
}

// unifyLineEnds rewrites CRLF and CR as LF, in place.
func (d *Decoder) unifyLineEnds(text []byte) []byte {
	if len(text) == 0 {
		return text
	}
	afterCR := d.afterCR
	d.afterCR = text[len(text)-1] == '\r'
	if afterCR && text[0] == '\n' {
		text = text[1:]
	}
	size := bytes.IndexByte(text, '\r')
	if size < 0 {
		return text
	}
	for rest := text[size:]; len(rest) > 0; {
		if len(rest) > 1 && rest[1] == '\n' {
			rest = rest[1:]
		}
		rest[0] = '\n'
		line := bytes.IndexByte(rest, '\r')
		if line < 0 {
			line = len(rest)
		}
		size, rest = size+copy(text[size:], rest[:line]), rest[line:]
	}
	return text[:size]
}
