// Package input opens a file that may be compressed with gzip or zstd. It tells
// which by content, never by name.
package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// Errors in the compressed data wrap one of these. An error of the source
// itself is returned as it is.
var (
	ErrDamaged        = errors.New("the archive is damaged")
	ErrWindowTooLarge = errors.New("the zstd archive needs more than 32 MiB of memory to unpack")
)

// maxWindowBytes admits every zstd level up to 20, without --long.
const maxWindowBytes = 32 << 20

// Open returns a reader of source's plain content. An archive may have several
// members or frames. Close frees the decoder, and leaves source open.
func Open(source io.Reader) io.ReadCloser {
	r := &reader{source: watched{Reader: source}}
	r.buffered = bufio.NewReader(&r.source)
	return r
}

type reader struct {
	source   watched
	buffered *bufio.Reader
	plain    io.Reader // nil until the first Read
	format   string
	zstd     *zstd.Decoder
}

func (r *reader) Read(buffer []byte) (int, error) {
	if r.plain == nil {
		if err := r.sniff(); err != nil {
			return 0, r.explain(err)
		}
	}
	n, err := r.plain.Read(buffer)
	return n, r.explain(err)
}

func (r *reader) Close() error {
	if r.zstd != nil {
		r.zstd.Close()
	}
	return nil
}

func (r *reader) sniff() error {
	// A short or failed source gives its error again when it is read.
	head, _ := r.buffered.Peek(4)
	switch {
	case bytes.HasPrefix(head, []byte{0x1f, 0x8b}):
		r.format = "gzip"
		decoder, err := gzip.NewReader(r.buffered)
		if err != nil {
			return err
		}
		r.plain = decoder
	case isZstd(head):
		r.format = "zstd"
		decoder, err := zstd.NewReader(r.buffered,
			zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), zstd.WithDecoderMaxWindow(maxWindowBytes))
		if err != nil {
			return err
		}
		r.plain, r.zstd = decoder, decoder
	default:
		r.plain = r.buffered
	}
	return nil
}

func isZstd(head []byte) bool {
	// pzstd, which packs the Lichess dumps, starts with a frame of the skippable kind.
	skippable := len(head) == 4 && head[0]&0xf0 == 0x50 && string(head[1:]) == "\x2a\x4d\x18"
	return skippable || string(head) == "\x28\xb5\x2f\xfd"
}

func (r *reader) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case r.source.err != nil && !errors.Is(r.source.err, io.EOF):
		return r.source.err
	case errors.Is(err, io.EOF):
		return io.EOF
	case errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return fmt.Errorf("%w; unpack it with zstd -d --long=31 first", ErrWindowTooLarge)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%w: the %s data is cut short", ErrDamaged, r.format)
	default:
		return fmt.Errorf("%w: %s says %q", ErrDamaged, r.format, err.Error())
	}
}

// watched keeps its reader's error and repeats it, as a decoder may hide one.
type watched struct {
	io.Reader
	err error
}

func (w *watched) Read(buffer []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.Reader.Read(buffer)
	}
	return n, w.err
}
