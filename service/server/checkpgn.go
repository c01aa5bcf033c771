package server

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/grpc-ecosystem/grpc-gateway/v2/utilities"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apijson"
)

// checkPgnRoute serves CheckPgn over HTTP: the file itself in, and a line of JSON for each report
// out. The gateway's streaming routes lose the rest of an upload and end quietly on errors.
type checkPgnRoute struct {
	config      *Config
	rules       arbiterv1.RulesServiceServer
	interceptor *interceptor
}

func (route checkPgnRoute) serve(x *exchange) (err error) {
	options := new(arbiterv1.CheckPgnRequest)
	if err := runtime.PopulateQueryParameters(options, x.query, new(utilities.DoubleArray)); err != nil {
		return apierror.InvalidRequest("%v", err)
	}
	stream := newHTTPStream(x, options, route.config)

	// A panic leaves this error in place, so that the reply does not look whole then either.
	err = internalError(&x.call)
	defer func() {
		if err != nil {
			// If the reply failed, the handler's error is only an echo of that.
			err = route.interceptor.toStatus(&x.call, cmp.Or(context.Cause(stream.ctx), err))
		}
		stream.finish(err)
	}()
	return route.rules.CheckPgn(stream)
}

// httpStream presents an HTTP exchange to the CheckPgn handler as a gRPC stream.
type httpStream struct {
	grpc.ServerStream // The handler uses none of its methods but Context.

	ctx      context.Context
	cancel   context.CancelCauseFunc
	exchange *exchange
	options  *arbiterv1.CheckPgnRequest // the first message, until it is received
	upload   *upload
	replies  *heldReplies

	lines     []byte // reused by each Send
	beginning sync.Once
	begun     bool // the reply has begun, so its status is 200
	writing   sync.WaitGroup
	watched   bool
	watching  sync.WaitGroup
}

func newHTTPStream(x *exchange, options *arbiterv1.CheckPgnRequest, config *Config) *httpStream {
	control := x.fullDuplex()
	// From here on only a stall is timed: a file may be of any length.
	_ = control.SetReadDeadline(time.Time{})
	_ = control.SetWriteDeadline(time.Time{})

	s := &httpStream{exchange: x, options: options}
	// net/http cancels the request when a read fails. Recv tells that better, and in its place.
	ctx := metadata.NewIncomingContext(context.WithoutCancel(x.request.Context()), metadata.MD{strings.ToLower(languageHeader): x.languages()})
	s.ctx, s.cancel = context.WithCancelCause(ctx)
	s.replies = newHeldReplies(x, control, config.Limits.HeldBytes, x.call.method.in.budget.uploads, config.StallTimeout)
	s.upload = newUpload(x.request, control, config.StallTimeout, s.replies.clientIsAlive)
	return s
}

func (s *httpStream) Context() context.Context { return s.ctx }

func (s *httpStream) Recv() (*arbiterv1.CheckPgnRequest, error) {
	if first := s.options; first != nil {
		s.options = nil
		return first, nil
	}
	chunk, err := s.upload.next(s.ctx)
	if err == nil {
		err = s.exchange.call.admitChunk(s.ctx, chunk)
	}
	if !s.watched {
		s.watched = true
		s.watching.Go(s.watchClient)
	}
	if err != nil {
		return nil, err
	}
	return &arbiterv1.CheckPgnRequest{Chunk: chunk}, nil
}

func (s *httpStream) Send(reply *arbiterv1.CheckPgnResponse) error {
	s.lines = s.lines[:0]
	for _, report := range reply.GetReports() {
		s.lines = appendLine(s.lines, "report", report)
	}
	if reply.GetSummary() != nil {
		s.lines = appendLine(s.lines, "summary", reply.GetSummary())
	}
	if len(s.lines) == 0 {
		return nil
	}
	s.begin()
	err := s.replies.add(s.ctx, s.lines, s.upload.ended)
	if err != nil {
		s.cancel(err)
	}
	return err
}

// begin commits the reply to status 200, and starts writing it.
func (s *httpStream) begin() {
	s.beginning.Do(func() {
		s.begun = true
		s.exchange.Header().Set("Content-Type", "application/x-ndjson")
		s.exchange.Header().Set("X-Content-Type-Options", "nosniff")
		s.writing.Go(func() {
			if err := s.replies.writeAll(); err != nil {
				s.cancel(err)
			}
		})
	})
}

// finish ends the reply after the handler has returned err, and waits until the client has it.
func (s *httpStream) finish(err error) {
	s.cancel(nil)
	s.watching.Wait()
	s.exchange.answered = true
	// A client that is still sending may not read before it has finished.
	s.upload.discardRest()
	switch {
	case s.begun && err != nil:
		s.replies.close(fmt.Appendf(nil, "{\"error\":%s}\n", statusJSON(status.Convert(err))))
	case s.begun:
		s.replies.close(nil)
	case err != nil:
		_ = s.replies.timed(func() { writeError(s.exchange, err) })
	}
	s.upload.wait()
	s.writing.Wait()
	s.replies.memory.release()
	// net/http has still to write the end of the body.
	_ = s.replies.control.SetWriteDeadline(time.Now().Add(s.replies.timeout))
}

func appendLine(lines []byte, name string, message proto.Message) []byte {
	lines = append(append(append(lines, `{"`...), name...), `":`...)
	return append(apijson.Append(lines, message), "}\n"...)
}
