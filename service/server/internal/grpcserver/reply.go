package grpcserver

import (
	"context"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/mem"

	"github.com/arbiter/arbiter/service/server/internal/admission"
)

// mostCompressedReply is the largest reply that gRPC may compress. It queues its own copy of such a
// reply, which the memory budget cannot follow.
const mostCompressedReply = 1 << 20

// encodeReply encodes the reply of a unary call. gRPC will queue it with no deadline, so unless it is
// tiny it takes over the call's holdings until it has been sent. A client that has not read it
// within timeout loses its connection: gRPC has no other way to drop a queued reply.
func (x *exchange) encodeReply(reply any, timeout time.Duration) (mem.BufferSlice, error) {
	wire, err := protobufCodec.Marshal(reply)
	if err != nil || mem.IsBelowBufferPoolingThreshold(wire.Len()) {
		return wire, err
	}
	if wire.Len() > mostCompressedReply {
		_ = grpc.SetSendCompressor(x.ctx, encoding.Identity) // It fails only if the client has gone.
	}
	queued := &queuedReply{buffer: wire.MaterializeToBuffer(mem.DefaultBufferPool()), holds: x.call.HandOver(wire.Len())}
	wire.Free()

	conn := connectionOf(x.ctx)
	queued.deadline = time.AfterFunc(timeout, conn.hangUp)
	// gRPC does not give back the buffers of a connection that has closed.
	queued.forgetConn = context.AfterFunc(conn.open, queued.release)
	return mem.BufferSlice{mem.NewBuffer(new(queued.buffer.ReadOnlyData()), queued)}, nil
}

// queuedReply poses as the pool of a reply's buffer, in order to hear when gRPC is done with it.
type queuedReply struct {
	mem.NopBufferPool
	buffer     mem.Buffer
	holds      admission.Holdings
	released   sync.Once
	deadline   *time.Timer
	forgetConn func() bool
}

func (q *queuedReply) Put(*[]byte) {
	q.forgetConn()
	q.release()
	q.buffer.Free()
}

func (q *queuedReply) release() {
	q.released.Do(func() {
		q.deadline.Stop()
		q.holds.Release()
	})
}
