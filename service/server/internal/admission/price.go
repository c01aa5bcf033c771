package admission

import (
	"cmp"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/census"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// What the parts of a call take in memory, in the game with the largest positions. A test holds the
// costs above what calls are measured to take.
const (
	perRequestByte  = 4        // read, decoded, and perhaps echoed
	perValue        = 128      // an element of a list, or an entry of a map
	perPly          = 1 << 10  // a position in a game's history
	perDescribed    = 2 << 10  // a move with its position, as a message and then as text
	perVerdict      = 16 << 10 // a reply of ApplyMove with its board
	perMoveList     = 2 << 20  // the longest lists, of some three thousand moves in duck chess
	perMoveListByte = 20       // as messages and then as JSON, for a byte of protobuf
	perReportByte   = 4        // likewise
	perRecordByte   = 256      // reports, for a byte of PGN that is all faults
	perSearched     = 256      // a position in the table of a search

	briefSearch   = 4 << 20 // that of EndGame, before it waits for a long one
	leastPlyBytes = len("e4 ")
)

// price estimates from above how much memory a call holds at once, and says how many calls it counts
// as against a rate. An RPC needs a case only if it holds more than its request and its history.
func price(rpc string, held census.Tally, limits *limit.Values) (memory, calls int) {
	calls = 1
	switch rpc {
	case arbiterv1.RulesService_ApplyMoves_FullMethodName:
		memory, calls = min(held.Messages*perVerdict+held.Effort*perMoveList, limits.ReplyBytes*perMoveListByte), held.Messages
	case arbiterv1.RulesService_EndGame_FullMethodName:
		memory = briefSearch
	case arbiterv1.RulesService_GetWinnability_FullMethodName:
		memory = min(cmp.Or(held.Effort, rules.DefaultSearchPositions), limits.SearchPositions) * perSearched
	case arbiterv1.RulesService_ReplayGame_FullMethodName:
		memory = held.Values * perDescribed
	case arbiterv1.RulesService_CheckGames_FullMethodName:
		memory = min(held.Bytes*perRecordByte+held.Messages*perDescribed, limits.ReplyBytes*perReportByte) + min(held.Bytes/leastPlyBytes, limits.Plies)*perPly
	case arbiterv1.RulesService_ImportGame_FullMethodName:
		memory = min(held.Bytes/leastPlyBytes, audit.DefaultLimits().Nodes) * (perPly + perDescribed)
	case arbiterv1.RulesService_ExportGame_FullMethodName:
		memory = held.Messages * (perPly + perDescribed)
	}
	// The games of a batch are replayed one after another.
	return memory + decodedCost(held) + min(held.Values, limits.Plies)*perPly, calls
}

// decodedCost is what a request itself takes.
func decodedCost(held census.Tally) int { return held.Bytes*perRequestByte + held.Values*perValue }

// priceLongSearch returns the effort to which EndGame goes on, which is GetWinnability's default, and the memory for that.
func priceLongSearch(limits *limit.Values) (positions, memory int) {
	positions = min(rules.DefaultSearchPositions, limits.SearchPositions)
	return positions, positions * perSearched
}

// mayBeSlow reports whether a call can take seconds however little it holds, as a search for fixes can.
func mayBeSlow(rpc string, held census.Tally) bool {
	return held.Effort > 0 && (rpc == arbiterv1.RulesService_CheckGames_FullMethodName || rpc == arbiterv1.RulesService_ImportGame_FullMethodName)
}

// uploadCost is what an upload holds, besides a zstd window and unread replies: a few batches of
// games on their way through, each of which may be one game of the largest size.
func uploadCost(limits *limit.Values) int {
	const batches = 4
	return batches * limits.GameBytes
}
