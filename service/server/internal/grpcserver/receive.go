package grpcserver

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"

	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/census"
	"github.com/arbiter/arbiter/service/internal/limit"
	"github.com/arbiter/arbiter/service/server/internal/admission"
)

// transportStream is the stream beneath a gRPC call. Requests are read from it, and not by gRPC's
// RecvMsg, which tells a request's size only once it is all in memory, and answers a client's
// malformed frames with INTERNAL. grpc-go does not promise these methods: see fallback.go.
type transportStream interface {
	ReadMessageHeader(header []byte) error
	Read(n int) (mem.BufferSlice, error)
	RecvCompress() string
}

// frameReader reads one message after another from a transport stream.
type frameReader struct {
	stream transportStream
	// A message comes after a byte that says whether it is compressed, and its size.
	header [5]byte
	unread int
}

// Read reads the message whose header came last.
func (r *frameReader) Read(buffer []byte) (int, error) {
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

// receiveOnly receives the one request of a unary call, and returns when the call may run.
func (x *exchange) receiveOnly(request any) error {
	wire, err := x.next()
	if errors.Is(err, io.EOF) {
		return apierror.InvalidRequest("the call has no request")
	} else if err != nil {
		return err
	}
	if x.frames.stream != nil { // Otherwise gRPC has looked.
		if err := x.nextHeader(); !errors.Is(err, io.EOF) {
			return cmp.Or(err, apierror.InvalidRequest("the call has more than one request"))
		}
	}
	if err := x.call.Admit(x.ctx, func(c *census.Census) (held census.Tally, err error) {
		wire, held, err = c.Protobuf(wire)
		return held, err
	}); err != nil {
		return err
	}
	if err = decodeProtobuf(wire, request.(proto.Message)); err == nil {
		x.sendRequestID()
	}
	return err
}

// nextHeader returns io.EOF after the last message.
func (x *exchange) nextHeader() error {
	err := x.frames.stream.ReadMessageHeader(x.frames.header[:])
	if err == nil || errors.Is(err, io.EOF) {
		return err
	}
	return x.blame(err)
}

// next returns the next message, or io.EOF after the last.
func (x *exchange) next() ([]byte, error) {
	if x.frames.stream == nil {
		return x.nextByGRPC()
	}
	if err := x.nextHeader(); err != nil {
		return nil, err
	}
	flag, size := x.frames.header[0], int64(binary.BigEndian.Uint32(x.frames.header[1:]))
	if most := x.call.MostBytes(); size > int64(most) {
		return nil, limit.TooLarge(most)
	}
	x.frames.unread = int(size)
	if flag == 0 {
		return x.call.Read(x.ctx, &x.frames, int(size), x.blame)
	}
	name := x.frames.stream.RecvCompress()
	compressor := encoding.GetCompressor(name)
	if compressor == nil || flag != 1 {
		return nil, apierror.InvalidRequest("the request's compression flag is %d, and its grpc-encoding is %s", flag, apierror.Quote(name))
	}
	return x.unpack(compressor)
}

func (x *exchange) unpack(compressor encoding.Compressor) ([]byte, error) {
	damaged := func(err error) error {
		return cmp.Or(x.ctx.Err(), apierror.InvalidRequest("the request is not valid %s: %v", compressor.Name(), err))
	}
	plain, err := compressor.Decompress(&x.frames)
	if err != nil {
		return nil, damaged(err)
	}
	if closer, ok := plain.(io.Closer); ok {
		defer closer.Close()
	}
	return x.call.Read(x.ctx, plain, admission.UnknownSize, damaged)
}

// blame gives the error for a failed read, which is never the server's fault.
func (x *exchange) blame(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return apierror.InvalidRequest("the request was cut short")
	}
	return cmp.Or(x.ctx.Err(), context.Canceled)
}
