package notation_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestXiangqiNotations(t *testing.T) {
	const (
		chariots = "5k3/9/9/9/9/9/9/R2A5/9/R2AK4 w - - 0 1"
		three    = "3k5/9/2P6/2P6/2P6/9/9/9/9/4K4 w - - 0 1"
		twoFiles = "3k5/9/2P3P2/2P3P2/2P6/9/9/9/9/4K4 w - - 0 1"
	)
	RunRules(t, "xiangqi", []Rule{
		{"WXF and Chinese are read unasked", "", "", reads("h3e3", "C2=5", "c2.5", "Ｃ２＝５", "炮二平五", "砲2平5")},
		{"Black counts from its own right", "", "h3e3", All(reads("h10g8", "N8+7", "馬8進7"), writes("chinese", "h10g8", "马８进７"), writes("wxf", "c10e8", "E3+5"))},
		{"two on a file are front and rear", chariots, "", All(
			reads("a3b3", "+R=8", "车前平八"), writes("wxf", "a3b3", "R+=8", "a1a2", "R-+1"), writes("chinese", "a3b3", "前车平八", "a1a2", "后车进一"))},
		{"but advisors keep their file", chariots, "", writes("chinese", "d3e2", "仕六退五", "d1e2", "仕六进五")},
		{"a file will do where one move fits", chariots, "", All(reads("a3a6", "车九进三", "R9+3"), Refuses("车九平八", rules.ReasonAmbiguous, "a1", "a3"))},
		{"three soldiers", three, "", All(writes("chinese", "c7b7", "中兵平八", "c6b6", "后兵平八"), writes("wxf", "c7b7", "27=8"))},
		{"soldiers on two files", twoFiles, "", All(
			reads("c8b8", "前七平八", "前兵七平八", "前兵平八", "+7=8"), writes("chinese", "g7f7", "二兵平四", "c6b6", "五兵平八"), writes("wxf", "g8g9", "13+1"))},
		{"a lone piece is not the front one", "", "", All(Refuses("前炮平五", rules.ReasonNoPiece), Refuses("C3=5", rules.ReasonNoPiece))},
		{"Black's move is not played for Red", "", "", All(
			Refuses("马８进７", rules.ReasonWrongTurn), Refuses("卒7进1", rules.ReasonWrongTurn), Refuses("象3进5", rules.ReasonWrongTurn))},
		{"Red's numerals outweigh Black's elephant", "", "", reads("g1e3", "象三进五")},

		{"ranks count from 1 unless ucci is chosen", "", "", All(reads("a1a2", "a1a2"), under("ucci", reads("a1a2", "a0a1"), Refuses("a1a2", rules.ReasonNoPiece)))},
		{"ucci reads ICCS and WinBoard's SAN", "", "", under("ucci", reads("h3e3", "h2e2", "H2-E2", "Che2", "C2=5"), reads("c4c5", "c4"), reads("h1g3", "Hg2"))},
		{"WinBoard's soldier goes straight unless it names a file", "3k5/9/9/P8/1P7/9/9/9/9/4K4 w - - 0 1", "", under("ucci", reads("b6b7", "b6"), reads("a7b7", "ab6"))},
		{"a capture from 0 must take something", "", "", under("ucci", reads("h3h10", "Cxh9"), Refuses("Chxe2", rules.ReasonIllegalPattern, "e3"))},
		{"a move that would be legal from 0 says so", "", "", All(Says("h2e2", "ucci"), Says("h0g2", "ucci"))},
		{"no other does", "", "", func(t *testing.T, g *rules.Game) {
			Equal(t, "mentions ucci", strings.Contains(g.Push("h2e3").Error(), "ucci"), false)
		}},
		{"resume is written from 0", "", "h3e3", under("ucci", Resumes("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1", "h2e2"))},
		{"but what is named UCI stays UCI", chariots, "", under("ucci", MovesFrom("d3", "d3e2"), Offers("R9=8", "a1b1", "a3b3"))},
		{"text that is no move is shown the chosen form", "", "", under("ucci", func(t *testing.T, g *rules.Game) {
			Equal(t, "message", g.Push("h10g8").Error(), `"h10g8" is not a move on this board. Write one in the form of h2e2.`)
		})},
	})
}
