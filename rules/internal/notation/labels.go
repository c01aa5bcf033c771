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
		blackFiles = labels(v.Files, func(file int) string { return strconv.Itoa(s.file(core.SquareAt(file, 0))) })
		ranks = labels(v.Ranks, func(rank int) string { return longNumeral(s.rank(core.SquareAt(0, rank))) })
	case core.XiangqiTemplate:
		x := xiangqi{game: v}
		whiteFiles = labels(v.Files, func(file int) string { return longNumeral(x.fileNumber(file, core.White)) })
		blackFiles = labels(v.Files, func(file int) string { return strconv.Itoa(x.fileNumber(file, core.Black)) })
	case core.JanggiTemplate:
		whiteFiles = labels(v.Files, func(file int) string { return strconv.Itoa(file + 1) })
		ranks = labels(v.Ranks, func(rank int) string { return strconv.Itoa(v.Ranks - rank) })
		if v.Ranks == 10 {
			ranks[0] = "0" // so that two digits name any point
		}
	}
	return whiteFiles, blackFiles, ranks
}

func labels(count int, label func(int) string) []string {
	all := make([]string, count)
	for i := range all {
		all[i] = label(i)
	}
	return all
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
