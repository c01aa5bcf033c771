//go:build !js || arbiter_grpc

package judge

import (
	"context"
	"errors"
	"io"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
)

// Stream is the service's end of a CheckPgn call.
type Stream interface {
	Recv() (*arbiterv1.CheckPgnRequest, error)
	Send(*arbiterv1.CheckPgnResponse) error
}

// CheckPgn checks a file of any length that arrives in chunks.
func (j *Judge) CheckPgn(ctx context.Context, stream Stream, language Language) error {
	first, err := stream.Recv()
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	upload := &chunkReader{receive: stream.Recv, chunk: first.GetChunk(), err: err}
	return j.AuditFile(ctx, File{Content: upload, Options: first, Pass: audit.CheckPGN, Send: stream.Send}, language)
}

// chunkReader reads the chunks of a CheckPgn stream as one file.
type chunkReader struct {
	receive func() (*arbiterv1.CheckPgnRequest, error)
	chunk   []byte
	err     error
}

func (r *chunkReader) Read(buffer []byte) (int, error) {
	for len(r.chunk) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		var next *arbiterv1.CheckPgnRequest
		next, r.err = r.receive()
		r.chunk = next.GetChunk()
	}
	n := copy(buffer, r.chunk)
	r.chunk = r.chunk[n:]
	return n, nil
}
