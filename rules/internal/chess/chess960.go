package chess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Chess960 returns chess with the first rank shuffled.
func Chess960() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "chess960", "Chess960"
	v.Group, v.UnderLaws = core.GroupChess, true
	v.Aliases = []string{"960", "Fischerandom", "Fischer Random", "Fischer Random Chess", "FRC", "Freestyle"}
	v.Summary = "Chess from one of 960 shuffled starting positions."
	v.Rules = []string{
		"The pieces on the first rank are shuffled, with the bishops on opposite colors and the king between the rooks. A number from 0 to 959 names each start.",
		"Castling puts king and rook where it does in chess: on the g- and f-files, or the c- and d-files. It is played by moving the king onto his rook.",
		"Every square that the king or the rook passes or lands on must be free of other pieces, and the king may not be in check, cross an attacked square or land on one.",
		"All else is as in standard chess.",
	}
	v.castling.shuffled = true
	v.readOwnFields = readStartNumber
	return v.build()
}

// readStartNumber lets a number stand for a whole start position.
func readStartNumber(_ *Position, fields []string) ([]string, error) {
	if len(fields) > 1 || strings.Trim(fields[0], "-0123456789") != "" {
		return fields, nil
	}
	number, err := strconv.Atoi(fields[0])
	if err != nil || number < 0 || number >= 960 {
		return nil, fmt.Errorf("the start position number is %s, not one from 0 to 959", core.Quote(fields[0]))
	}
	rank := scharnaglRank(number)
	return []string{strings.ToLower(rank) + "/pppppppp/8/8/8/8/PPPPPPPP/" + rank, "w", "KQkq", "-"}, nil
}

// scharnaglRank returns White's first rank. The number's digits, in bases 4, 4,
// 6 and 10, place the light bishop, the dark bishop, the queen and the knights.
func scharnaglRank(number int) string {
	others := [...]string{"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"}
	light, dark, queen := number%4*2+1, number/4%4*2, number/16%6
	rank := slices.Insert([]byte(others[number/96]), queen, 'Q')
	rank = slices.Insert(rank, min(light, dark), 'B')
	return string(slices.Insert(rank, max(light, dark), 'B'))
}
