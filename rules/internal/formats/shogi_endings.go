package formats

import (
	"slices"

	"github.com/arbiter/arbiter/rules/pgn"
)

// An ending is a word that closes a line of moves. Its name is the Termination tag's value,
// unless the result says as much.
type ending struct {
	kif, csa, name string
	verdict        verdict
}

// A verdict is how a game ends for the side to move.
type verdict int

const (
	undecided verdict = iota
	drawn
	loses
	wins
)

var (
	interruption = ending{"中断", "CHUDAN", "", undecided}
	ownFoul      = ending{"反則負け", "ILLEGAL_MOVE", "rules infraction", loses}
	// CSA writes this one after the sign of the side at fault.
	opponentsFoul = ending{"反則勝ち", "ILLEGAL_ACTION", "rules infraction", wins}
)

// endings has the spelling that is written ahead of any other, and each word ahead of one that is part of it.
var endings = []ending{
	interruption, ownFoul, opponentsFoul,
	{"投了", "TORYO", "", loses},
	{"引き分け", "HIKIWAKE", "", drawn},
	{"不詰", "FUZUMI", "no mate", undecided},
	{"詰み", "TSUMI", "checkmate", loses},
	{"詰", "", "checkmate", loses},
	{"千日手", "SENNICHITE", "repetition", drawn},
	{"持将棋", "JISHOGI", "impasse", drawn},
	{"最大手数", "MAX_MOVES", "move limit", drawn},
	{"切れ負け", "TIME_UP", "time forfeit", loses},
	{"時間切れ", "", "time forfeit", loses},
	{"Time-up", "", "time forfeit", loses},
	{"入玉勝ち", "KACHI", "declaration", wins},
	{"宣言勝ち", "", "declaration", wins},
	{"不戦勝", "", "abandoned", wins},
	{"不戦敗", "", "abandoned", loses},
	{"封じ手", "", "adjourned", undecided},
	{"待った", "MATTA", "takeback", undecided},
	{"エラー", "ERROR", "error", undecided},
}

func findEnding(fits func(ending) bool) (_ ending, found bool) {
	if at := slices.IndexFunc(endings, fits); at >= 0 {
		return endings[at], true
	}
	return ending{}, false
}

func (v verdict) result(secondToMove bool) string {
	switch {
	case v == undecided:
		return pgn.NoResult
	case v == drawn:
		return pgn.Draw
	case (v == wins) == secondToMove:
		return pgn.BlackWins
	}
	return pgn.WhiteWins
}
