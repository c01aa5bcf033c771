package judge

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
)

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
