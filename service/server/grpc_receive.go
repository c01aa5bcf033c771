package server

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

// transportStream is the stream beneath a gRPC call. Requests are read from it, and not by gRPC's
// RecvMsg, which tells a request's size only once it is all in memory, and answers a client's
// malformed frames with INTERNAL. grpc-go does not promise these methods: every gRPC test needs them.
type transportStream interface {
	ReadMessageHeader(header []byte) error
	Read(n int) (mem.BufferSlice, error)
	RecvCompress() string
}

// receiver reads the requests of one gRPC call.
type receiver struct {
	ctx    context.Context
	call   *call
	stream transportStream
	// A message comes after a byte that says whether it is compressed, and its size.
	header [5]byte
	unread int
}

func newReceiver(ctx context.Context, c *call) (*receiver, error) {
	stream, ok := grpc.ServerTransportStreamFromContext(ctx).(transportStream)
	if !ok {
		return nil, fmt.Errorf("requests cannot be read from the streams of grpc-go %s", grpc.Version)
	}
	return &receiver{ctx: ctx, call: c, stream: stream}, nil
}

// only receives the one request of a unary call, and returns when the call may run.
func (r *receiver) only(request proto.Message) error {
	wire, err := r.next()
	if errors.Is(err, io.EOF) {
		return apierror.InvalidRequest("the call has no request")
	} else if err != nil {
		return err
	}
	if err := r.stream.ReadMessageHeader(r.header[:]); err == nil {
		return apierror.InvalidRequest("the call has more than one request")
	} else if !errors.Is(err, io.EOF) {
		return r.blame(err)
	}
	wire, held, err := r.call.method.census.Protobuf(wire)
	if err == nil {
		err = r.call.admit(r.ctx, held)
	}
	if err != nil {
		return err
	}
	return decodeProtobuf(wire, request)
}

// next returns the next message, or io.EOF after the last.
func (r *receiver) next() ([]byte, error) {
	if err := r.stream.ReadMessageHeader(r.header[:]); errors.Is(err, io.EOF) {
		return nil, io.EOF
	} else if err != nil {
		return nil, r.blame(err)
	}
	flag, size := r.header[0], int64(binary.BigEndian.Uint32(r.header[1:]))
	if most := r.call.method.mostRequestBytes(); size > int64(most) {
		return nil, tooLarge(most)
	}
	r.unread = int(size)
	if flag == 0 {
		return r.call.readRequest(r.ctx, r, r.unread, r.blame)
	}
	compressor := encoding.GetCompressor(r.stream.RecvCompress())
	if compressor == nil || flag != 1 {
		return nil, apierror.InvalidRequest("the request's compression flag is %d, and its grpc-encoding is %s", flag, apierror.Quote(r.stream.RecvCompress()))
	}
	return r.unpack(compressor)
}

// Read reads the message whose header came last.
func (r *receiver) Read(buffer []byte) (int, error) {
	if r.unread == 0 {
		return 0, io.EOF
	}
	frames, err := r.stream.Read(min(len(buffer), r.unread))
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	defer frames.Free()
	n := frames.CopyTo(buffer)
	r.unread -= n
	return n, err
}

func (r *receiver) unpack(compressor encoding.Compressor) ([]byte, error) {
	damaged := func(err error) error {
		return cmp.Or(r.ctx.Err(), apierror.InvalidRequest("the request is not valid %s: %v", compressor.Name(), err))
	}
	plain, err := compressor.Decompress(r)
	if err != nil {
		return nil, damaged(err)
	}
	if closer, ok := plain.(io.Closer); ok {
		defer closer.Close()
	}
	return r.call.readRequest(r.ctx, plain, unknownSize, damaged)
}

// blame gives the error for a failed read, which is never the server's fault.
func (r *receiver) blame(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return apierror.InvalidRequest("the request was cut short")
	}
	return cmp.Or(r.ctx.Err(), context.Canceled)
}
