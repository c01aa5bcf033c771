package grpcserver

import (
	"context"
	"net"

	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/peer"
)

// connection is what a call knows of its connection. It travels as the peer's AuthInfo.
type connection struct {
	credentials.AuthInfo
	open   context.Context // ends when the connection closes
	hangUp func()
}

// connectionOf returns a call's connection. If gRPC has not passed ours on, it returns one that can
// only be given up on, so that a reply's holdings still come back in time.
func connectionOf(ctx context.Context) (conn connection) {
	if from, ok := peer.FromContext(ctx); ok {
		conn, _ = from.AuthInfo.(connection)
	}
	if conn.open == nil {
		conn.open, conn.hangUp = context.WithCancel(context.Background())
	}
	return conn
}

// connCredentials give each peer its connection.
type connCredentials struct {
	credentials.TransportCredentials
}

func (c connCredentials) ServerHandshake(raw net.Conn) (net.Conn, credentials.AuthInfo, error) {
	secured, info, err := c.TransportCredentials.ServerHandshake(raw)
	if err != nil {
		return nil, nil, err
	}
	open, closed := context.WithCancel(context.Background())
	conn := &watchedConn{secured, closed}
	return conn, connection{info, open, func() { conn.Close() }}, nil
}

type watchedConn struct {
	net.Conn
	closed func()
}

func (c *watchedConn) Close() error {
	c.closed()
	return c.Conn.Close()
}
