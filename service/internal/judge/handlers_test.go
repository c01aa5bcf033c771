package judge

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apijson"
	"github.com/arbiter/arbiter/service/internal/limit"
)

const (
	foolsMate = `"f3", "e5", "g4", "Qh4"`
	shuffle   = `"Nf3", "Nf6", "Ng1", "Ng8"`
	fivefold  = shuffle + "," + shuffle + "," + shuffle + "," + shuffle
)

// invoke calls an RPC by name with a request written as JSON.
func invoke(t *testing.T, j *Judge, rpc, request string) (proto.Message, error) {
	t.Helper()
	handler := reflect.ValueOf(j).MethodByName(rpc)
	message := reflect.New(handler.Type().In(1).Elem())
	if err := apijson.Decode([]byte(request), message.Interface().(proto.Message)); err != nil {
		t.Fatal(err)
	}
	results := handler.Call([]reflect.Value{reflect.ValueOf(t.Context()), message, reflect.ValueOf(Language(nil))})
	err, _ := results[1].Interface().(error)
	return results[0].Interface().(proto.Message), err
}

// holdsFields reports whether got has every field that want sets. A list must match whole, but
// each message in it need only hold the fields of its counterpart.
func holdsFields(got, want protoreflect.Message) bool {
	holds := true
	want.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		switch {
		case field.Message() == nil || field.IsMap():
			holds = got.Get(field).Equal(value)
		case field.IsList():
			list := got.Get(field).List()
			holds = list.Len() == value.List().Len()
			for i := 0; holds && i < list.Len(); i++ {
				holds = holdsFields(list.Get(i).Message(), value.List().Get(i).Message())
			}
		default:
			holds = got.Has(field) && holdsFields(got.Get(field).Message(), value.Message())
		}
		return holds
	})
	return holds
}

// hasField reports whether the field at a path such as "state.resume" is set.
func hasField(message protoreflect.Message, path string) bool {
	name, rest, nested := strings.Cut(path, ".")
	field := message.Descriptor().Fields().ByJSONName(name)
	return message.Has(field) && (!nested || hasField(message.Get(field).Message(), rest))
}

func TestAnswers(t *testing.T) {
	j := New(Options{})
	for _, test := range []struct {
		name, rpc, request, want string
		unset                    string // paths of fields, separated by spaces
	}{
		{"a legal move is described, with its changes and the state after it", "ApplyMove", `{"move": "e4"}`,
			`{"legal": true, "move": {"uci": "e2e4", "san": "e4", "kind": "MOVE_KIND_NORMAL", "piece": "P", "fromSquare": "e2", "toSquare": "e4", "squares": ["e2", "e4"]},
			"changes": [{"square": "e2"}, {"square": "e4", "piece": "P"}],
			"state": {"variant": "standard", "position": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", "turn": "COLOR_BLACK", "outcome": "OUTCOME_ONGOING", "repetitions": 1}}`,
			"rejection legalMoves state.board state.football state.termination state.resume.moves"},
		{"a promotion names what it takes and becomes", "ApplyMove", `{"position": "4k3/8/8/8/8/8/p7/1N2K3 b - - 0 1", "move": "a2b1q"}`,
			`{"move": {"san": "axb1=Q+", "captured": "N", "promotion": "q"}, "state": {"check": true, "checkers": ["b1"]}}`, ""},
		{"an illegal move is an answer with the state before it", "ApplyMove", `{"moves": ["e4", "e6", "d4", "d5", "Nc3", "Bb4"], "move": "Nxd5"}`,
			`{"rejection": {"reason": "REJECTION_REASON_KING_IN_CHECK", "squares": ["b4"]}, "state": {"turn": "COLOR_WHITE"}}`, "legal move changes"},
		{"an ambiguous move has candidates", "ApplyMove", `{"position": "4k3/8/8/8/8/8/4K3/R6R w - - 0 1", "move": "Rd1"}`,
			`{"rejection": {"reason": "REJECTION_REASON_AMBIGUOUS", "candidates": ["a1d1", "h1d1"]}}`, ""},
		{"a move by the side that is not to act is refused", "ApplyMove", `{"move": "e4", "color": "COLOR_BLACK"}`,
			`{"rejection": {"reason": "REJECTION_REASON_WRONG_TURN"}}`, ""},
		{"the next moves are listed on request", "ApplyMove", `{"moves": ["e4", "f5"], "move": "Qh5", "includeLegalMoves": true}`, `{"legalMoves": [{"san": "g6"}]}`, ""},
		{"an automatic draw ends the game", "ApplyMove", `{"moves": [` + fivefold + `], "move": "e4"}`,
			`{"rejection": {"reason": "REJECTION_REASON_GAME_OVER"}, "state": {"termination": "TERMINATION_FIVEFOLD_REPETITION", "repetitions": 5}}`, "state.resume.playOn"},
		{"playOn goes past it, and is resumed", "ApplyMove", `{"moves": [` + fivefold + `], "move": "e4", "playOn": true}`, `{"legal": true, "state": {"resume": {"playOn": true}}}`, ""},
		{"playOn does not carry over to the next call", "ListLegalMoves", `{"moves": [` + fivefold + `]}`, `{"state": {"outcome": "OUTCOME_DRAW"}}`, "legalMoves"},
		{"fromSquare keeps the moves from one square, sorted", "ListLegalMoves", `{"fromSquare": "g1"}`, `{"legalMoves": [{"uci": "g1f3"}, {"uci": "g1h3"}]}`, ""},
		{"a compact list has UCI alone", "ListLegalMoves", `{"position": "7k/8/8/8/8/8/P7/K7 w - - 0 1", "compact": true}`, `{"legalUci": ["a1b1", "a1b2", "a2a3", "a2a4"]}`, "legalMoves"},
		{"a compact list obeys fromSquare", "ListLegalMoves", `{"fromSquare": "g1", "compact": true}`, `{"legalUci": ["g1f3", "g1h3"]}`, "legalMoves"},
		{"the next moves may be compact", "ApplyMove", `{"moves": ["e4", "f5"], "move": "Qh5", "includeLegalMoves": true, "compact": true}`, `{"legalUci": ["g7g6"]}`, "legalMoves"},
		{"compact alone lists nothing", "ApplyMove", `{"move": "e4", "compact": true}`, `{"legal": true}`, "legalMoves legalUci"},
		{"a refusal has a key and arguments, and is English unless asked", "ApplyMove", `{"move": "e4", "color": "COLOR_BLACK"}`,
			`{"rejection": {"key": "wrong_turn", "args": {"color": "white"}, "localizedMessage": "It is White's turn."}}`, ""},
		{"resume starts after the last move that cannot be undone", "GetGameStatus", `{"variant": "From Position", "moves": ["e4", "Nf6"]}`,
			`{"state": {"position": "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2",
			"resume": {"variant": "standard", "position": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", "moves": ["g8f6"]}}}`, ""},
		{"a repetition may be claimed", "GetGameStatus", `{"moves": [` + shuffle + `,` + shuffle + `]}`, `{"state": {"claimableDraws": ["TERMINATION_THREEFOLD_REPETITION"]}}`, ""},
		{"a short position is mended with a warning", "GetGameStatus", `{"position": "4k3/8/8/8/8/8/4P3/4K3"}`, `{"state": {"warnings": [{"code": "WARNING_CODE_FIELDS_ASSUMED"}]}}`, ""},
		{"the board has pieces, hands and promoted squares", "GetGameStatus", `{"variant": "crazyhouse", "position": "4k3/8/8/8/8/8/8/Q~3K3[PPn] w - - 0 1", "includeBoard": true}`,
			`{"state": {"board": {"pieces": {"a1": "Q", "e1": "K", "e8": "k"}, "hands": {"P": 2, "n": 1}, "promoted": ["a1"]}}}`, ""},
		{"the board counts the checks given", "GetGameStatus", `{"variant": "3check", "moves": ["e4", "f5", "Qh5"], "includeBoard": true}`, `{"state": {"board": {"whiteChecks": 1}}}`, "state.board.blackChecks"},
		{"football has a phase, a ball and a score", "GetGameStatus", `{"variant": "football", "position": "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] b defend e6 1-2"}`,
			`{"state": {"football": {"phase": "FOOTBALL_PHASE_DEFEND", "ball": "e6", "attacker": "COLOR_WHITE", "whiteGoals": 1, "blackGoals": 2}}}`, ""},
		{"an accepted event leaves nothing to resume", "EndGame", `{"event": "EVENT_RESIGNATION", "color": "COLOR_WHITE"}`,
			`{"accepted": true, "state": {"outcome": "OUTCOME_BLACK_WINS", "termination": "TERMINATION_RESIGNATION"}}`, "rejection state.resume"},
		{"an event does not carry over to the next call", "GetGameStatus", `{}`, `{"state": {"outcome": "OUTCOME_ONGOING"}}`, ""},
		{"a flag fall against a bare king is a draw", "EndGame", `{"position": "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", "event": "EVENT_TIMEOUT", "color": "COLOR_WHITE"}`,
			`{"accepted": true, "state": {"outcome": "OUTCOME_DRAW", "termination": "TERMINATION_TIMEOUT"}}`, ""},
		{"a flag fall says what decided it", "EndGame", `{"position": "7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - - 0 40", "event": "EVENT_TIMEOUT", "color": "COLOR_WHITE"}`,
			`{"accepted": true, "winnability": "WINNABILITY_UNWINNABLE", "state": {"outcome": "OUTCOME_DRAW"}}`, ""},
		{"an agreement asks nothing about winning", "EndGame", `{"event": "EVENT_AGREEMENT"}`, `{"accepted": true}`, "winnability"},
		{"the move that locks the position draws", "ApplyMove", `{` + wallToClose + `, "move": "g4"}`, `{"legal": true, ` + deadState + `}`, ""},
		{"no move follows it", "ApplyMove", `{` + pawnWall + `, "move": "Kd1"}`, `{"rejection": {"reason": "REJECTION_REASON_GAME_OVER"}}`, "legal"},
		{"unless the game is played on", "ApplyMove", `{` + pawnWall + `, "move": "Kd1", "playOn": true}`, `{"legal": true, ` + deadState + `}`, ""},
		{"a history may pass through a dead position", "ListLegalMoves", `{` + wallToClose + `, "moves": ["g4", "Kd8"]}`, `{` + deadState + `}`, "legalMoves state.warnings"},
		{"a claim that does not hold is refused, and the game resumes", "EndGame", `{"event": "EVENT_DRAW_CLAIM"}`,
			`{"rejection": {"reason": "REJECTION_REASON_NO_CLAIM"}, "state": {"resume": {"variant": "standard"}}}`, "accepted"},
		{"an impasse is offered", "GetGameStatus", `{"variant": "shogi", "position": "+RB5GG/4K4/+P+P+P+P+P+P3/9/9/9/9/4k4/9[RB] w"}`,
			`{"state": {"claimableWins": ["TERMINATION_IMPASSE"]}}`, ""},
		{"and wins when it is claimed", "EndGame", `{"variant": "shogi", "position": "+RB5GG/4K4/+P+P+P+P+P+P3/9/9/9/9/4k4/9[RB] w", "event": "EVENT_WIN_CLAIM", "color": "COLOR_WHITE"}`,
			`{"accepted": true, "state": {"outcome": "OUTCOME_WHITE_WINS", "termination": "TERMINATION_IMPASSE"}}`, "state.claimableWins"},
		{"a game that was drawn by a claim, and ends in a chase, is still exported", "ReplayGame",
			`{"variant": "xiangqi", "position": "3k5/9/9/c8/9/9/9/9/9/1R2K4 w - - 0 1", "moves": ["Ra1", "Cb7", "Rb1", "Ca7", "Ra1", "Cb7", "Rb1", "Ca7"], "result": "1/2-1/2"}`,
			`{"state": {"termination": "TERMINATION_PERPETUAL_CHASE", "warnings": [{"code": "WARNING_CODE_RESULT_MISMATCH"}]}}`, ""},
		{"no event follows mate", "EndGame", `{"moves": [` + foolsMate + `], "event": "EVENT_AGREEMENT"}`,
			`{"rejection": {"reason": "REJECTION_REASON_GAME_OVER"}, "state": {"termination": "TERMINATION_CHECKMATE"}}`, "accepted"},
		{"a variant is found by an alias", "GetVariant", `{"id": "Dragonfly Chess"}`, `{"variant": {"id": "dragonfly", "files": 7, "ranks": 7, "hasHands": true}}`, "variant.hasBall"},
		{"football has a ball", "GetVariant", `{"id": "football"}`, `{"variant": {"files": 8, "ranks": 11, "hasBall": true}}`, ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := invoke(t, j, test.rpc, test.request)
			if err != nil {
				t.Fatal(err)
			}
			want := got.ProtoReflect().New()
			if err := protojson.Unmarshal([]byte(test.want), want.Interface()); err != nil {
				t.Fatal(err)
			}
			if !holdsFields(got.ProtoReflect(), want) {
				t.Errorf("got  %v\nwant %v", got, want.Interface())
			}
			for path := range strings.FieldsSeq(test.unset) {
				if hasField(got.ProtoReflect(), path) {
					t.Errorf("%s is set in %v", path, got)
				}
			}
		})
	}
}

func TestErrorsNameTheFieldAndTheCause(t *testing.T) {
	j := New(Options{Limits: limit.Values{Plies: 4, MoveBytes: 6, PositionBytes: 40}})
	for _, test := range []struct {
		name, rpc, request string
		reason             apierror.Reason
		mentions           string
	}{
		{"an unknown variant lists the ids", "ListLegalMoves", `{"variant": "go"}`, apierror.ReasonUnknownVariant, "dragonfly"},
		{"a position needs its kings", "GetGameStatus", `{"position": "8/8/8/8/8/8/8/8 w - - 0 1"}`, apierror.ReasonInvalidPosition, "position: "},
		{"a history must be legal", "GetGameStatus", `{"moves": ["e4", "e5", "Ke3"]}`, apierror.ReasonIllegalHistory, `moves[2] "Ke3": `},
		{"a move is required", "ApplyMove", `{}`, apierror.ReasonInvalidRequest, "move: "},
		{"an event is required", "EndGame", `{}`, apierror.ReasonInvalidRequest, "event: "},
		{"a flag fall needs a color", "EndGame", `{"event": "EVENT_TIMEOUT"}`, apierror.ReasonInvalidRequest, "color: "},
		{"a color must be known", "EndGame", `{"event": "EVENT_AGREEMENT", "color": 3}`, apierror.ReasonInvalidRequest, "color: "},
		{"chess has no full time", "EndGame", `{"event": "EVENT_FULL_TIME"}`, apierror.ReasonInvalidRequest, "event: "},
		{"fromSquare must be on this board", "ListLegalMoves", `{"variant": "dragonfly", "fromSquare": "h1"}`, apierror.ReasonInvalidRequest, "fromSquare: "},
		{"a position has a limit", "GetGameStatus", `{"position": "` + strings.Repeat("8", 41) + `"}`, apierror.ReasonLimitExceeded, "40 (--max-position-bytes)"},
		{"a history has a limit", "GetGameStatus", `{"moves": [` + shuffle + `, "e4"]}`, apierror.ReasonLimitExceeded, "4 (--max-plies)"},
		{"a move has a limit", "ApplyMove", `{"move": "Ng1-f3+"}`, apierror.ReasonLimitExceeded, "6 (--max-move-bytes)"},
		{"a move in the history has it too", "GetGameStatus", `{"moves": ["e4", "Ng8-f6+"]}`, apierror.ReasonLimitExceeded, "moves[1]: "},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := invoke(t, j, test.rpc, test.request)
			st := status.Convert(err)
			if info := apierror.InfoOf(st); st.Code() != codes.InvalidArgument || info.GetDomain() != "arbiter" ||
				info.GetReason() != string(test.reason) || !strings.Contains(st.Message(), test.mentions) {
				t.Errorf("got %v (%v), want %s mentioning %q", err, info, test.reason, test.mentions)
			}
		})
	}
	if _, err := invoke(t, j, "ApplyMove", `{"position": "startpos`+strings.Repeat(" ", 32)+`", "moves": [`+shuffle+`], "move": "Ng1-f3"}`); err != nil {
		t.Errorf("a request exactly at every limit: %v", err)
	}
}

func TestIllegalHistorySaysWhichMoveAndWhy(t *testing.T) {
	_, err := invoke(t, New(Options{}), "GetGameStatus", `{"moves": ["e4", "e5", "Ke3"]}`)
	got := apierror.InfoOf(status.Convert(err)).GetMetadata()
	if got["ply"] != "3" || got["move"] != "Ke3" || got["rejection"] != "REJECTION_REASON_ILLEGAL_PATTERN" {
		t.Errorf("got %v", got)
	}
}

func TestEveryVariantIsDescribedAndCanBeResumed(t *testing.T) {
	j := New(Options{})
	list, err := j.ListVariants(t.Context(), nil, nil)
	if err != nil || len(list.GetVariants()) != len(rules.Variants()) || list.GetVariants()[0].GetId() != "standard" {
		t.Fatalf("got %v, %v", list, err)
	}
	// The games share the service's pools, so that -race sees any memory that a reply keeps.
	var games sync.WaitGroup
	for _, variant := range slices.Repeat(list.GetVariants(), 2) {
		if variant.GetSummary() == "" || len(variant.GetRules()) == 0 || len(variant.GetPieces()) == 0 || variant.GetStartPosition() == "" {
			t.Errorf("a client could not teach %v", variant)
		}
		games.Go(func() { playByResume(t, j, variant.GetId()) })
	}
	games.Wait()
}

// playByResume plays a game as a backend does, keeping only resume, and checks it against the whole history.
func playByResume(t *testing.T, j *Judge, variant string) {
	var history []string
	resume := &arbiterv1.Resume{Variant: variant}
	for ply := range 80 {
		whole, err := j.ListLegalMoves(t.Context(), &arbiterv1.ListLegalMovesRequest{Variant: variant, Moves: history}, nil)
		if err != nil || len(whole.GetLegalMoves()) == 0 {
			if whole.GetState().GetTermination() == arbiterv1.Termination_TERMINATION_UNSPECIFIED {
				t.Errorf("%s after %v: no moves and no ending: %v", variant, history, err)
			}
			return
		}
		move := whole.GetLegalMoves()[ply*7%len(whole.GetLegalMoves())]
		reply, err := j.ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{
			Variant: resume.GetVariant(), Position: resume.GetPosition(), Moves: resume.GetMoves(), Move: move.GetSan(), Color: whole.GetState().GetTurn(),
		}, nil)
		if err != nil || !proto.Equal(reply.GetMove(), move) || move.GetKind() == arbiterv1.MoveKind_MOVE_KIND_UNSPECIFIED {
			t.Errorf("%s after %v: listed %v, but got %v, %v", variant, history, move, reply, err)
			return
		}
		history, resume = append(history, move.GetUci()), reply.GetState().GetResume()
	}
}
