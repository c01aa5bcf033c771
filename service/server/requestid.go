package server

import (
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"regexp"
)

// The request id's name as an HTTP header, and as gRPC metadata.
const (
	requestIDHeader = "X-Request-Id"
	requestIDKey    = "x-request-id"
)

// plainID matches an id that is safe to repeat in a log or a header.
var plainID = regexp.MustCompile(`^[\w.:/+=-]{1,128}$`)

// requestID returns the id that the caller or its proxy chose, or else a new one.
func requestID(from caller) string {
	if given := from.header(requestIDHeader); len(given) > 0 && plainID.MatchString(given[0]) {
		return given[0]
	}
	var random [8]byte
	var id [16]byte
	binary.BigEndian.PutUint64(random[:], rand.Uint64())
	hex.Encode(id[:], random[:])
	return string(id[:])
}
