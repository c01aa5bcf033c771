package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

const kin = `[queenshogi:shogi]
queen = q
commoner = m
customPiece1 = x:KAD
pieceNames = x:lion
promotedPieceType = m:g

[wide:shogi]
maxFile = l
maxRank = 10
startFen = 4k7/12/12/12/12/12/12/12/12/4K7[] w - - 0 1

[roaming:xiangqi]
mobilityRegionWhiteKing = *1 *2 *3

[crowning:xiangqi]
promotionRegionWhite = *10
promotedPieceType = p:r

[straight:janggi]
diagonalLines = -

[makruk:chess]
`

func oneOfKin(t *testing.T, id string) *rules.Variant {
	t.Helper()
	variant, err := Load(t, nil, kin).Lookup(id)
	if err != nil {
		t.Fatal(err)
	}
	return variant
}

func TestPiecesBearTheirCharacters(t *testing.T) {
	for _, test := range []struct{ name, variant, letters, want string }{
		{"the second player has the greater king", "shogi", "K k", "玉 王"},
		{"shogi's pieces", "shogi", "R B G S N L P p", "飛 角 金 銀 桂 香 歩 歩"},
		{"a promoted piece has one character", "shogi", "+R +B +S +N +L +P +p", "龍 馬 全 圭 杏 と と"},
		{"Kyoto's backs are other pieces", "kyotoshogi", "+P +L +N +S", "飛 と 金 角"},
		{"a king that may be taken is a king", "shoshogi", "K k E +E", "玉 王 醉象 太子"},
		{"birds", "torishogi", "K L R S +S +F", "鵬 左鶉 右鶉 燕 鴈 鵰"},
		{"animals", "dobutsu", "L G E C +C", "ラ き ぞ ひ に"},
		{"Red's pieces", "xiangqi", "K A B N R C P", "帥 仕 相 傌 俥 炮 兵"},
		{"Black's pieces", "xiangqi", "k a b n r c p", "將 士 象 馬 車 砲 卒"},
		{"a game without xiangqi's notations has its characters", "manchu", "K M", "帥 旗"},
		{"Cho's pieces", "janggi", "K A B N R C P", "楚 士 象 馬 車 包 卒"},
		{"Han's pieces", "janggimodern", "k a b n r c p", "漢 士 象 馬 車 包 兵"},
		{"a child's own pieces have none", "queenshogi", "Q X +M R", "   飛"},
		{"a promoted soldier does not pass for a chariot", "crowning", "+P R", " 俥"},
	} {
		characters := oneOfKin(t, test.variant).Look().Characters
		var got []string
		for letter := range strings.FieldsSeq(test.letters) {
			got = append(got, characters[letter])
		}
		Equal(t, test.name, strings.Join(got, " "), test.want)
	}
}

func TestEveryBuiltInPieceOfALookHasCharacters(t *testing.T) {
	for _, variant := range rules.Variants() {
		info, look := variant.Info(), variant.Look()
		Equal(t, variant.ID()+" has a look", look != nil, info.Group == "Shogi" || info.Group == "Xiangqi")
		if look != nil {
			Equal(t, variant.ID()+"'s pieces with characters", len(look.Characters), 2*len(info.Pieces))
		}
	}
}

func TestABoardIsMarkedAsItsRulesAre(t *testing.T) {
	const palaces = "d1 d10 d3 d8 e2 e9 f1 f10 f3 f8"
	for _, test := range []struct {
		variant, diagonals string
		river              bool
	}{
		{"shogi", "", false},
		{"xiangqi", palaces, true},
		{"supply", palaces, true},
		{"minixiangqi", "c1 c3 c5 c7 d2 d6 e1 e3 e5 e7", false},
		{"roaming", "d10 d8 e9 f10 f8", true},
		{"janggi", palaces, false},
		{"straight", "", false},
	} {
		look := oneOfKin(t, test.variant).Look()
		Equal(t, test.variant+"'s diagonals", strings.Join(look.Diagonals, " "), test.diagonals)
		Equal(t, test.variant+"'s river", look.HasRiver, test.river)
	}
}

func TestABoardIsLabelledAsItsPlayersCount(t *testing.T) {
	for variant, want := range map[string][3]string{
		"minishogi": {"", "5 4 3 2 1", "五 四 三 二 一"},
		"wide":      {"", "12 11 10 9 8 7 6 5 4 3 2 1", "十 九 八 七 六 五 四 三 二 一"},
		"xiangqi":   {"九 八 七 六 五 四 三 二 一", "1 2 3 4 5 6 7 8 9", ""},
		"janggi":    {"1 2 3 4 5 6 7 8 9", "", "0 9 8 7 6 5 4 3 2 1"},
	} {
		look := oneOfKin(t, variant).Look()
		Equal(t, variant, [3]string{strings.Join(look.WhiteFiles, " "), strings.Join(look.BlackFiles, " "), strings.Join(look.Ranks, " ")}, want)
	}
}

func TestAGameHasItsOwnAndItsFamilysNativeNames(t *testing.T) {
	for variant, name := range map[string]string{
		"shogi": "将棋", "dobutsu": "将棋", "queenshogi": "将棋", "kyotoshogi": "京都将棋", "manchu": "象棋", "janggicasual": "장기", "makpong": "หมากป้อง",
	} {
		if names := oneOfKin(t, variant).Info().NativeNames; !slices.Contains(names, name) {
			t.Errorf("%s is called %v, and not %s", variant, names, name)
		}
	}
	Equal(t, "the names of a file's game with a built-in id", len(oneOfKin(t, "makruk").Info().NativeNames), 0)
}
