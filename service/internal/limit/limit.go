// Package limit is the table of the service's limits: the flag, default and meaning of each.
package limit

import (
	"reflect"
	"runtime"
	"slices"

	"github.com/arbiter/arbiter/rules/audit"
)

// Values are the limits in force. service.Limits documents them, and the compiler holds the two alike.
type Values struct {
	RequestBytes, PositionBytes, MoveBytes, Plies, BatchGames, ReplyBytes, GameBytes, TagBytes             int
	VariationDepth, Streams, HeldBytes, BulkWorkers, BatchMoves, SearchPositions, WindowBytes, MemoryBytes int
	DefinitionBytes                                                                                        int
}

// WithDefaults gives each limit that is not positive its default. Only definitions can be turned off, by a negative one.
func (v Values) WithDefaults() Values {
	for _, each := range all {
		if value := each.In(&v); *value == 0 || *value < 0 && value != &v.DefinitionBytes {
			*value = each.Default()
		}
	}
	return v
}

// Limit describes one field of Values.
type Limit struct {
	Field   string
	Flag    string
	Default func() int
	Meaning string
}

// In returns the limit's field of values.
func (l Limit) In(values *Values) *int {
	return reflect.ValueOf(values).Elem().FieldByName(l.Field).Addr().Interface().(*int)
}

// String returns the flag as it is typed, for a message that tells the reader what to raise.
func (l Limit) String() string { return "--" + l.Flag }

// The limits. Those on one record are package audit's.
var (
	Streams     = define("Streams", "max-streams", fixed(8), "CheckPgn streams at once")
	BulkWorkers = define("BulkWorkers", "bulk-workers", allCoresButOne, "cores that checking records and searching for wins may use")
	MemoryBytes = define("MemoryBytes", "memory-budget", fixed(512<<20), "memory that large calls and uploads share")

	RequestBytes    = define("RequestBytes", "max-request-bytes", fixed(4<<20), "a request, or one message of a stream")
	PositionBytes   = define("PositionBytes", "max-position-bytes", fixed(record.PositionBytes), "a position")
	DefinitionBytes = define("DefinitionBytes", "max-definition-bytes", fixed(32<<10), "a definition in a request; 0 takes none")
	MoveBytes       = define("MoveBytes", "max-move-bytes", fixed(record.MoveBytes), "one move")
	Plies           = define("Plies", "max-plies", fixed(record.Plies), "moves in a request, or in any one line of a record")
	BatchMoves      = define("BatchMoves", "max-batch-moves", fixed(1000), "requests in one ApplyMoves")
	BatchGames      = define("BatchGames", "max-batch-games", fixed(1000), "games in one CheckGames")
	SearchPositions = define("SearchPositions", "max-search-positions", fixed(1_000_000), "positions that one GetWinnability may ask to search")
	ReplyBytes      = define("ReplyBytes", "max-reply-bytes", fixed(grpcClientBytes), "the reply of CheckGames, ApplyMoves, ImportGame or CheckDefinition")
	GameBytes       = define("GameBytes", "max-game-bytes", fixed(record.GameBytes), "one PGN game")
	TagBytes        = define("TagBytes", "max-tag-bytes", fixed(record.TagBytes), "the tags of one PGN game")
	VariationDepth  = define("VariationDepth", "max-variation-depth", fixed(record.VariationDepth), "nesting of the variations in a PGN game")
	WindowBytes     = define("WindowBytes", "max-window-bytes", fixed(32<<20), "the window of a zstd upload")
	HeldBytes       = define("HeldBytes", "max-held-bytes", fixed(64<<20), "unread replies held for one CheckPgn over HTTP")
)

// grpcClientBytes is the largest reply that a gRPC client accepts by default.
const grpcClientBytes = 4 << 20

var (
	record = audit.DefaultLimits()
	all    []Limit
)

func define(field, flag string, fallback func() int, meaning string) Limit {
	l := Limit{field, flag, fallback, meaning}
	all = append(all, l)
	return l
}

func fixed(n int) func() int { return func() int { return n } }

// Go notices a new request at once only while a core is idle.
func allCoresButOne() int { return max(1, runtime.GOMAXPROCS(0)-1) }

// All returns every limit.
func All() []Limit { return slices.Clone(all) }

// Named returns the limit of a field of Values.
func Named(field string) (Limit, bool) {
	if i := slices.IndexFunc(all, func(l Limit) bool { return l.Field == field }); i >= 0 {
		return all[i], true
	}
	return Limit{}, false
}
