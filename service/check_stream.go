package service

import (
	"context"
	"errors"
	"io"

	"google.golang.org/grpc"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/input"
)

// CheckPgn checks a file of any length that arrives in chunks.
func (s *Service) CheckPgn(stream grpc.BidiStreamingServer[arbiterv1.CheckPgnRequest, arbiterv1.CheckPgnResponse]) error {
	first, err := stream.Recv()
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	upload := &chunkReader{receive: stream.Recv, chunk: first.GetChunk(), err: err}
	return s.CheckFile(stream.Context(), upload, checkOptionsOf(first), stream.Send)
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

// CheckOptions are the options of [Service.CheckFile]. The first four are those of CheckPgn.
type CheckOptions struct {
	Variant       string
	ProblemsOnly  bool
	IncludeMoves  bool
	IncludeSource bool
	// Replicas, if set, replay the games, in as many calls at once as Limits.BulkWorkers.
	// The replies are the same as without them.
	Replicas arbiterv1.RulesServiceClient
	// Progress, if set, is told now and then how many games have been checked.
	Progress func(games int)
}

// messageBytes is where a message of reports is cut, well below what a gRPC client accepts.
const messageBytes = 512 << 10

// CheckFile is CheckPgn without a transport: it reads a plain, gzip or zstd file, and passes each
// reply to send, on the caller's goroutine. Only a file that was read to its end gets a summary.
func (s *Service) CheckFile(ctx context.Context, file io.Reader, asked CheckOptions, send func(*arbiterv1.CheckPgnResponse) error) error {
	options, err := s.auditOptions(asked)
	if err != nil {
		return err
	}
	plain := input.Open(file)
	defer plain.Close()

	summary, err := audit.CheckPGN(ctx, plain, options, func(progress audit.Progress) error {
		if asked.Progress != nil {
			defer asked.Progress(progress.Summary.Games)
		}
		return sendReports(progress.Reports, send)
	})
	if err != nil {
		return checkError("", err)
	}
	return send(&arbiterv1.CheckPgnResponse{Summary: summaryToProto(summary)})
}

func sendReports(reports []audit.Report, send func(*arbiterv1.CheckPgnResponse) error) error {
	for len(reports) > 0 {
		message := new(arbiterv1.CheckPgnResponse)
		for size := 0; len(reports) > 0 && size < messageBytes; reports = reports[1:] {
			report := reportToProto(&reports[0])
			message.Reports = append(message.Reports, report)
			size += wireSize(report)
		}
		if err := send(message); err != nil {
			return err
		}
	}
	return nil
}

// onReplicas replays batches of games through CheckGames, which is safe to retry.
func onReplicas(asked CheckOptions) audit.Remote {
	return func(ctx context.Context, texts []string, problemsOnly bool) ([]audit.Report, error) {
		reply, err := asked.Replicas.CheckGames(ctx, &arbiterv1.CheckGamesRequest{
			Games:   convertAll(texts, func(record *arbiterv1.GameRecord, text *string) { record.Pgn = *text }),
			Variant: asked.Variant, ProblemsOnly: problemsOnly, IncludeMoves: asked.IncludeMoves,
		})
		if err != nil {
			return nil, err
		}
		reports := make([]audit.Report, len(reply.GetReports()))
		for i, report := range reply.GetReports() {
			reports[i] = reportFromProto(report)
		}
		return reports, nil
	}
}
