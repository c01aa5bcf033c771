package notation

import (
	"slices"
	"unicode/utf8"
)

// shogiSign is how a piece of shogi is written.
type shogiSign struct {
	kind, promotes string   // what the piece moves as, and what it was
	fen, csa       string   // its letters; those of FEN hold only in shogi itself
	kanji          []string // the first is written
}

var shogiSigns = []shogiSign{
	{"king", "", "K", "OU", []string{"玉", "王"}},
	{"rook", "", "R", "HI", []string{"飛"}},
	{"bishop", "", "B", "KA", []string{"角"}},
	{"gold", "", "G", "KI", []string{"金"}},
	{"silver", "", "S", "GI", []string{"銀"}},
	{"shogi_knight", "", "N", "KE", []string{"桂"}},
	{"lance", "", "L", "KY", []string{"香"}},
	{"shogi_pawn", "", "P", "FU", []string{"歩"}},
	{"bers", "rook", "+R", "RY", []string{"龍", "竜"}},
	{"dragon_horse", "bishop", "+B", "UM", []string{"馬"}},
	{"gold", "silver", "+S", "NG", []string{"成銀", "全"}},
	{"gold", "shogi_knight", "+N", "NK", []string{"成桂", "圭"}},
	{"gold", "lance", "+L", "NY", []string{"成香", "杏"}},
	{"gold", "shogi_pawn", "+P", "TO", []string{"と", "个"}},
}

// ShogiNames returns, for a piece of shogi as FEN writes the first player's, its name in CSA and its single characters, the usual one first.
func ShogiNames(fen string) (csa, characters string) {
	sign := shogiSigns[slices.IndexFunc(shogiSigns, func(sign shogiSign) bool { return sign.fen == fen })]
	return sign.csa, sign.singles()
}

// singles returns those of a piece's names that take one character, as a diagram and the piece itself need.
func (s *shogiSign) singles() (characters string) {
	for _, kanji := range s.kanji {
		if utf8.RuneCountInString(kanji) == 1 {
			characters += kanji
		}
	}
	return characters
}

func shogiSignOf(kind, promotes string) *shogiSign {
	return &shogiSigns[slices.IndexFunc(shogiSigns, func(sign shogiSign) bool { return sign.kind == kind && sign.promotes == promotes })]
}
