package formats

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/pgn"
)

// An export is read back in package audit. These hold the layout, which other programs depend on.
func TestTheLayoutOfAnExport(t *testing.T) {
	tree := pgn.Tree{
		Variant: "shogi", Position: shogiStart, Result: pgn.BlackWins,
		Tags:  []pgn.Tag{{Name: "Date", Value: "2026.03.01"}, {Name: "White", Value: "甲"}, {Name: "Termination", Value: "time forfeit"}},
		Nodes: []pgn.Node{{Comment: "[%emt 0:01:05] 一\n\n二"}, {Parent: 1}, {Parent: 1}},
	}
	for _, row := range []struct{ notation, moves, want string }{
		{"japanese", "７六歩(77) ３四歩(33) ８四歩(83)", `#KIF version=2.0 encoding=UTF-8
開始日時：2026/03/01
先手：甲
手合割：平手
手数----指手---------消費時間--
   1 ７六歩(77)   ( 1:05/00:01:05)
*一
*二
   2 ３四歩(33)+
   3 切れ負け

変化：2手
   2 ８四歩(83)
`},
		{"csa", "+7776FU -3334FU -8384FU", `'CSA encoding=UTF-8
V3.0
N+甲
$START_TIME:2026/03/01
PI
+
+7776FU
T65
'*一
'*二
-3334FU
%TIME_UP
`},
	} {
		if got := ExportedAs(row.notation).Write(&Game{Tree: tree, Moves: strings.Fields(row.moves)}); got != row.want {
			t.Errorf("got\n%s\nwant\n%s", got, row.want)
		}
	}
}
