// Package input opens a file that may be compressed with gzip, zstd or bzip2. It tells
// which by content, never by name.
package input

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

// Errors in the compressed data wrap one of these. An error of the source
// itself, or of the context, is returned as it is.
var (
	ErrDamaged        = errors.New("the archive is damaged")
	ErrWindowTooLarge = errors.New("the zstd archive needs more memory to unpack")
)

// Open returns a reader of source's plain content, which fails once ctx has ended. An archive may
// have several members or frames, and a zstd one a window of up to windowBytes. Close frees the
// decoder, and leaves source open.
func Open(ctx context.Context, source io.Reader, windowBytes int) io.ReadCloser {
	return &reader{source: watched{Reader: source, ctx: ctx}, windowBytes: windowBytes}
}

type reader struct {
	source      watched
	windowBytes int
	plain       io.ReadCloser // nil until the first Read
	format      string
}

func (r *reader) Read(buffer []byte) (n int, err error) {
	// A few bytes can unpack to gigabytes, so the source may not be asked again for minutes.
	if err := r.source.ctx.Err(); err != nil {
		return 0, err
	}
	if r.plain == nil {
		if r.format, r.plain, err = unpack(bufio.NewReaderSize(&r.source, sourceBytes), r.windowBytes); err != nil {
			return 0, r.explain(err)
		}
	}
	n, err = r.plain.Read(buffer)
	return n, r.explain(err)
}

// sourceBytes is how much is asked of the source at once.
const sourceBytes = 32 << 10

func (r *reader) Close() error {
	if r.plain == nil {
		return nil
	}
	return r.plain.Close()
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
		return fmt.Errorf("%w than the limit of %d bytes", ErrWindowTooLarge, r.windowBytes)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%w: the %s data is cut short", ErrDamaged, r.format)
	default:
		return fmt.Errorf("%w: %s says %q", ErrDamaged, r.format, err.Error())
	}
}

// watched keeps its reader's error and repeats it, as a decoder may hide one. It also ends with
// ctx, as a decoder may read on and on without returning anything.
type watched struct {
	io.Reader
	ctx context.Context
	err error
}

func (w *watched) Read(buffer []byte) (n int, err error) {
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	if w.err == nil {
		n, w.err = w.Reader.Read(buffer)
	}
	return n, w.err
}
