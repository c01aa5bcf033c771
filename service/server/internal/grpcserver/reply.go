package grpcserver

import (
	"context"
	"net"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/peer"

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

	from, _ := peer.FromContext(x.ctx)
	conn := from.AuthInfo.(connInfo).conn
	queued.deadline = time.AfterFunc(timeout, func() { conn.Close() })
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

// connCredentials let a call find its connection, by way of the peer's AuthInfo.
type connCredentials struct {
	credentials.TransportCredentials
}

func (c connCredentials) ServerHandshake(raw net.Conn) (net.Conn, credentials.AuthInfo, error) {
	secured, info, err := c.TransportCredentials.ServerHandshake(raw)
	if err != nil {
		return nil, nil, err
	}
	conn := &watchedConn{Conn: secured}
	conn.open, conn.closed = context.WithCancel(context.Background())
	return conn, connInfo{info, conn}, nil
}

type connInfo struct {
	credentials.AuthInfo
	conn *watchedConn
}

// watchedConn is a connection with a context that ends when it closes.
type watchedConn struct {
	net.Conn
	open   context.Context
	closed context.CancelFunc
}

func (c *watchedConn) Close() error {
	c.closed()
	return c.Conn.Close()
}
