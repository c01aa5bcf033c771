package service

import "runtime"

// Limits bound what a call may ask for. RequestBytes, Streams and HeldBytes concern the transport,
// and are enforced by package server.
type Limits struct {
	RequestBytes   int // a request, or one message of a stream
	PositionBytes  int // a position
	MoveBytes      int // one move
	Plies          int // a request's moves, or any one line of a record
	BatchGames     int // games in one CheckGames
	ReplyBytes     int // the reply of CheckGames
	GameBytes      int // one PGN game
	TagBytes       int // the tags of one PGN game
	VariationDepth int // how deep the variations of one PGN game nest
	Streams        int // CheckPgn streams at once
	HeldBytes      int // unread replies held for one CheckPgn over HTTP
	BulkWorkers    int // records replayed at once, over all calls
}

// DefaultLimits returns the limits that suit most servers.
func DefaultLimits() Limits { return Limits{}.withDefaults() }

func (l Limits) withDefaults() Limits {
	for limit, fallback := range map[*int]int{
		&l.RequestBytes:   4 << 20,
		&l.PositionBytes:  512,
		&l.MoveBytes:      32,
		&l.Plies:          20_000, // The longest legal game of chess has fewer than 18,000.
		&l.BatchGames:     1000,
		&l.ReplyBytes:     4 << 20, // What a gRPC client accepts by default.
		&l.GameBytes:      2 << 20,
		&l.TagBytes:       64 << 10,
		&l.VariationDepth: 512,
		&l.Streams:        8,
		&l.HeldBytes:      64 << 20,
		// Go notices a new request at once only while a core is idle.
		&l.BulkWorkers: max(1, runtime.GOMAXPROCS(0)-1),
	} {
		if *limit <= 0 {
			*limit = fallback
		}
	}
	return l
}
