package service

import "github.com/arbiter/arbiter/service/internal/limit"

// Limits bound what a call may ask for. RequestBytes, Streams, HeldBytes and MemoryBytes concern the
// transport, and are enforced by package server.
type Limits struct {
	RequestBytes    int // a request, or one message of a stream
	PositionBytes   int // a position
	MoveBytes       int // one move
	Plies           int // a request's moves, or any one line of a record
	BatchGames      int // games in one CheckGames
	ReplyBytes      int // the reply of CheckGames, ApplyMoves, ImportGame or CheckDefinition
	GameBytes       int // one PGN game
	TagBytes        int // the tags of one PGN game
	VariationDepth  int // how deep the variations of one PGN game nest
	Streams         int // CheckPgn streams at once
	HeldBytes       int // unread replies held for one CheckPgn over HTTP
	BulkWorkers     int // records replayed and searches run at once, over all calls
	BatchMoves      int // requests in one ApplyMoves
	SearchPositions int // positions that one GetWinnability may ask to search
	WindowBytes     int // the window of a zstd file
	MemoryBytes     int // what large calls and uploads may hold between them
	DefinitionBytes int // a request's definition; if it is negative, none is taken
}

// DefaultLimits returns the limits that suit most servers.
func DefaultLimits() Limits { return Limits(limit.Values{}.WithDefaults()) }

// VisitFlags calls visit for each limit, with the name of the flag that errors cite for it and a
// phrase that says what it bounds.
//
// Deprecated: It serves the arbiter command. Set the fields of [Limits].
func (l *Limits) VisitFlags(visit func(value *int, flag, meaning string)) {
	for _, each := range limit.All() {
		visit(each.In((*limit.Values)(l)), each.Flag, each.Meaning)
	}
}
