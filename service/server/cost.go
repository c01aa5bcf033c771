package server

import (
	"cmp"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service"
	"github.com/arbiter/arbiter/service/internal/census"
)

// What the parts of a call take in memory, in the game with the largest positions. A test holds the
// costs above what calls are measured to take.
const (
	perRequestByte  = 4         // read, decoded, and perhaps echoed
	perValue        = 128       // an element of a list, or an entry of a map
	perPly          = 1 << 10   // a position in a game's history
	perDescribed    = 2 << 10   // a move with its position, as a message and then as text
	perVerdict      = 16 << 10  // a reply of ApplyMove with its board
	perMoveList     = 256 << 10 // the longest lists, of some six hundred moves
	perMoveListByte = 20        // as messages and then as JSON, for a byte of protobuf
	perReportByte   = 4         // likewise
	perRecordByte   = 256       // reports, for a byte of PGN that is all faults
	perSearched     = 256       // a position in the table of a search

	endGameSearch = 4 << 20
	leastPlyBytes = len("e4 ")
)

// memoryCost estimates from above how much memory a call holds at once.
func memoryCost(r *rpc, held census.Tally, limits *service.Limits) int {
	// The games of a batch are replayed one after another.
	cost := held.Bytes*perRequestByte + held.Values*perValue + min(held.Values, limits.Plies)*perPly
	switch r.path {
	case arbiterv1.RulesService_ApplyMoves_FullMethodName:
		cost += min(held.Messages*perVerdict+held.Effort*perMoveList, limits.ReplyBytes*perMoveListByte)
	case arbiterv1.RulesService_EndGame_FullMethodName:
		cost += endGameSearch
	case arbiterv1.RulesService_GetWinnability_FullMethodName:
		cost += min(cmp.Or(held.Effort, rules.DefaultSearchPositions), limits.SearchPositions) * perSearched
	case arbiterv1.RulesService_ReplayGame_FullMethodName:
		cost += held.Values * perDescribed
	case arbiterv1.RulesService_CheckGames_FullMethodName:
		cost += min(held.Bytes*perRecordByte+held.Messages*perDescribed, limits.ReplyBytes*perReportByte) + min(held.Bytes/leastPlyBytes, limits.Plies)*perPly
	case arbiterv1.RulesService_ImportGame_FullMethodName:
		cost += min(held.Bytes/leastPlyBytes, mostNodes) * (perPly + perDescribed)
	case arbiterv1.RulesService_ExportGame_FullMethodName:
		cost += held.Messages * (perPly + perDescribed)
	}
	return cost
}

// rateCost is how many calls a request counts as.
func rateCost(r *rpc, held census.Tally) int {
	if r.path == arbiterv1.RulesService_ApplyMoves_FullMethodName {
		return max(1, held.Messages)
	}
	return 1
}

// uploadCost is what an upload holds, besides a zstd window and unread replies: a few batches of
// games on their way through, each of which may be one game of the largest size.
func uploadCost(limits *service.Limits) int {
	const batches = 4
	return batches * limits.GameBytes
}
