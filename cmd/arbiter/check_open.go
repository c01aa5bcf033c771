package main

import (
	"bufio"
	"context"
	"io"
	"iter"
	"os"
)

// A filePart is a file, or a member of a zip archive, with its content or why that cannot be read.
type filePart struct {
	name    string
	content io.Reader
	err     error
}

// parts opens the files in turn. A part's content may be read until the next is asked for.
func (f *foundFiles) parts(ctx context.Context, stdin io.Reader, progress *checkProgress) iter.Seq[filePart] {
	return func(yield func(filePart) bool) {
		for _, file := range f.files {
			if !f.partsOf(ctx, file, stdin, progress, yield) {
				return
			}
		}
	}
}

func (f *foundFiles) partsOf(ctx context.Context, file checkFile, stdin io.Reader, progress *checkProgress, yield func(filePart) bool) bool {
	source, err := file.open(ctx, stdin)
	if err != nil {
		return yield(filePart{name: file.name, err: err})
	}
	defer source.Close()
	content := bufio.NewReader(source)
	if !isZip(content) {
		return yield(filePart{name: file.name, content: progress.count(content)})
	}

	archive, seekable := source.(*os.File)
	if file.name == standardInput && file.isRegular() && !file.begun {
		archive, seekable = stdin.(*os.File)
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
			return yield(filePart{name: file.name, err: err})
		}
	}
	return f.zipMembers(file.name, archive, progress, yield)
}

func (f checkFile) open(ctx context.Context, stdin io.Reader) (io.ReadCloser, error) {
	if f.err != nil {
		return nil, f.err
	}
	switch {
	case f.name == standardInput:
		return interruptible(ctx, func() (io.ReadCloser, error) { return io.NopCloser(stdin), nil }), nil
	case f.isRegular():
		return os.Open(f.name)
	default:
		return interruptible(ctx, func() (io.ReadCloser, error) { return os.Open(f.name) }), nil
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
