package service

import (
	"errors"
	"io"

	"google.golang.org/grpc"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
)

// CheckPgn checks a file of any length that arrives in chunks.
func (s *Service) CheckPgn(stream grpc.BidiStreamingServer[arbiterv1.CheckPgnRequest, arbiterv1.CheckPgnResponse]) error {
	first, err := stream.Recv()
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	upload := &chunkReader{receive: stream.Recv, chunk: first.GetChunk(), err: err}
	options := checkOptionsOf(first)
	options.Encoding = first.GetEncoding()
	return s.auditFile(stream.Context(), fileAudit{file: upload, asked: options, send: stream.Send, run: audit.CheckPGN})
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
