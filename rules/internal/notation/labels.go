package notation

import (
	"strconv"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Labels returns what a game's players write beside the board: the files at White's edge and
// at Black's, from the a-file, and the ranks from White's side. An edge that they leave bare has none.
func Labels(v *core.Variant) (whiteFiles, blackFiles, ranks []string) {
	switch v.Template {
	case core.ShogiTemplate:
		s := shogi{game: v}
		for file := range v.Files {
			blackFiles = append(blackFiles, strconv.Itoa(s.file(core.SquareAt(file, 0))))
		}
		for rank := range v.Ranks {
			ranks = append(ranks, longNumeral(s.rank(core.SquareAt(0, rank))))
		}
	case core.XiangqiTemplate:
		x := xiangqi{game: v}
		for file := range v.Files {
			whiteFiles = append(whiteFiles, longNumeral(x.fileNumber(file, core.White)))
			blackFiles = append(blackFiles, strconv.Itoa(x.fileNumber(file, core.Black)))
		}
	case core.JanggiTemplate:
		for file := range v.Files {
			whiteFiles = append(whiteFiles, strconv.Itoa(file+1))
		}
		for rank := range v.Ranks {
			ranks = append(ranks, strconv.Itoa(v.Ranks-rank))
		}
		if v.Ranks == 10 {
			ranks[0] = "0" // so that two digits name any point
		}
	}
	return whiteFiles, blackFiles, ranks
}

// longNumeral is numeral for numbers up to 19.
func longNumeral(n int) string {
	switch {
	case n < 10:
		return numeral(n)
	case n == 10:
		return "十"
	}
	return "十" + numeral(n-10)
}
