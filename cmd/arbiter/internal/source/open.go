package source

import (
	"bufio"
	"context"
	"io"
	"iter"
	"os"
	"sync/atomic"
)

// A Part is a file, or a member of a zip archive, with its content or why that cannot be read.
type Part struct {
	Name    string
	File    File // that holds it
	Content io.Reader
	Err     error
}

// Parts opens the files in turn. A part's content may be read until the next is asked for.
func (s *Set) Parts(ctx context.Context) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for _, file := range s.Files {
			if !s.partsOf(ctx, file, yield) {
				return
			}
		}
	}
}

func (s *Set) partsOf(ctx context.Context, file File, yield func(Part) bool) bool {
	source, err := file.open(ctx, s.stdin)
	if err != nil {
		return yield(Part{Name: file.Name, Err: err})
	}
	defer source.Close()
	content := bufio.NewReader(source)
	if !isZip(content) {
		return yield(Part{Name: file.Name, File: file, Content: io.TeeReader(content, counter{bytes: &s.BytesRead})})
	}

	archive, seekable := source.(*os.File)
	if file.Name == StandardInput && file.IsRegular() && !file.Begun {
		archive, seekable = s.stdin.(*os.File)
	}
	if !seekable {
		// A zip archive lists its members at its end, so one from a pipe is kept until that has come.
		if archive, err = os.CreateTemp("", "arbiter-*.zip"); err == nil {
			// With no name it goes with the process, however that ends. Windows cannot remove an open file.
			if os.Remove(archive.Name()) != nil {
				defer os.Remove(archive.Name())
			}
			defer archive.Close()
			_, err = io.Copy(archive, content)
		}
		if err != nil {
			return yield(Part{Name: file.Name, Err: err})
		}
	}
	return s.zipMembers(file, archive, yield)
}

func (f File) open(ctx context.Context, stdin io.Reader) (io.ReadCloser, error) {
	switch {
	case f.err != nil:
		return nil, f.err
	case f.Name == StandardInput:
		return interruptible(ctx, func() (io.ReadCloser, error) { return io.NopCloser(stdin), nil }), nil
	case f.IsRegular():
		return os.Open(f.Name)
	default:
		return interruptible(ctx, func() (io.ReadCloser, error) { return os.Open(f.Name) }), nil
	}
}

// interruptible lets Ctrl-C end the wait for a pipe or terminal that has no writer, or nothing to say.
func interruptible(ctx context.Context, open func() (io.ReadCloser, error)) io.ReadCloser {
	reader, writer := io.Pipe()
	stop := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		source, err := open()
		if err == nil {
			defer source.Close()
			_, err = io.Copy(writer, source)
		}
		writer.CloseWithError(err)
	}()
	return reader
}

// A counter adds up the bytes that are written to it, or read through it in any order.
type counter struct {
	bytes  *atomic.Int64
	source io.ReaderAt
}

func (c counter) Write(read []byte) (int, error) {
	c.bytes.Add(int64(len(read)))
	return len(read), nil
}

func (c counter) ReadAt(buffer []byte, offset int64) (int, error) {
	n, err := c.source.ReadAt(buffer, offset)
	c.bytes.Add(int64(n))
	return n, err
}
