package input

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/bzip2"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// unpack names the format that source starts with, and returns its decoder.
func unpack(source *bufio.Reader, windowBytes int) (format string, plain io.ReadCloser, err error) {
	// A short or failed source gives its error again when it is read.
	switch head, _ := source.Peek(4); {
	case bytes.HasPrefix(head, []byte{0x1f, 0x8b}):
		return "gzip", io.NopCloser(&gzipMembers{source: source}), nil
	case isBzip2(head):
		return "bzip2", io.NopCloser(paddedBzip2{bzip2.NewReader(source), source}), nil
	case isZstd(head):
		decoder, err := zstd.NewReader(source, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true),
			zstd.WithDecoderMaxWindow(uint64(max(windowBytes, zstd.MinWindowSize))))
		if err != nil {
			return "zstd", nil, err
		}
		return "zstd", decoder.IOReadCloser(), nil
	default:
		return "", io.NopCloser(source), nil
	}
}

func isBzip2(head []byte) bool {
	return len(head) == 4 && string(head[:3]) == "BZh" && head[3] >= '1' && head[3] <= '9'
}

func isZstd(head []byte) bool {
	// pzstd, which packs the Lichess dumps, starts with a frame of the skippable kind.
	skippable := len(head) == 4 && head[0]&0xf0 == 0x50 && string(head[1:]) == "\x2a\x4d\x18"
	return skippable || string(head) == "\x28\xb5\x2f\xfd"
}

// skipPadding passes over the zeros with which a tape or a block device fills up an archive.
func skipPadding(source *bufio.Reader) error {
	for {
		next, err := source.ReadByte()
		if err != nil {
			return err
		}
		if next != 0 {
			return source.UnreadByte()
		}
	}
}

// paddedBzip2 lets zeros follow the last stream.
type paddedBzip2 struct {
	streams io.Reader
	source  *bufio.Reader
}

// errAfterBzip2 is how package bzip2 says that a whole stream is followed by something else.
const errAfterBzip2 = bzip2.StructuralError("bad magic value in continuation file")

func (p paddedBzip2) Read(buffer []byte) (int, error) {
	n, err := p.streams.Read(buffer)
	if errors.Is(err, errAfterBzip2) {
		err = cmp.Or(skipPadding(p.source), err)
	}
	return n, err
}

// gzipMembers reads one member after another, with any padding between them.
type gzipMembers struct {
	source *bufio.Reader
	member gzip.Reader
	inside bool
}

func (g *gzipMembers) Read(buffer []byte) (n int, err error) {
	for n == 0 && err == nil && len(buffer) > 0 {
		if !g.inside {
			if err := g.nextMember(); err != nil {
				return 0, err
			}
		}
		if n, err = g.member.Read(buffer); errors.Is(err, io.EOF) {
			g.inside, err = false, nil
		}
	}
	return n, err
}

func (g *gzipMembers) nextMember() error {
	if err := skipPadding(g.source); err != nil {
		return err
	}
	if err := g.member.Reset(g.source); errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	} else if err != nil {
		return err
	}
	g.member.Multistream(false)
	g.inside = true
	return nil
}
