package chess

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

const checksToWin = 3

// ThreeCheck returns chess in which the third check wins.
func ThreeCheck() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "threecheck", "Three-check"
	v.Aliases = []string{"3check", "3-check chess", "three-check chess", "three checks"}
	v.Summary = "Chess in which giving check three times also wins."
	v.Rules = []string{
		"Give check three times, or checkmate, to win. A double check counts once.",
		"Any piece can give check, so only a bare king cannot win. All else is as in standard chess.",
	}
	v.Start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1"
	v.CountsChecks, v.afterMove = true, countCheck
	v.ending = thirdCheck
	v.cannotWin = func(p *Position, c core.Color) bool { return p.army(c) == 0 }
	v.readOwnFields, v.appendOwnFields = readChecks, appendChecks
	v.shuffledAs = "threecheck960"
	v.aims = &Aims{Checks: true}
	return v.build()
}

func countCheck(p *Position, _ core.Action, next *Position) {
	if next.checkers(next.turn) != 0 {
		next.checks[p.turn]++
	}
}

func thirdCheck(p *Position) core.Ending {
	return core.WinFor(p.checks[core.White] == checksToWin, p.checks[core.Black] == checksToWin, core.ThreeChecks)
}

// readChecks reads the checks still needed (3+2) after en passant, or the checks given (+0+1) at the end.
func readChecks(p *Position, fields []string) ([]string, error) {
	const afterEnPassant = 4
	var counts [][2]uint8
	if last := len(fields) - 1; last > 0 && strings.HasPrefix(fields[last], "+") {
		given, err := parseCheckCounts(fields[last][1:])
		if err != nil {
			return nil, err
		}
		counts, fields = append(counts, given), fields[:last]
	}
	if len(fields) > afterEnPassant && strings.Contains(fields[afterEnPassant], "+") {
		needed, err := parseCheckCounts(fields[afterEnPassant])
		if err != nil {
			return nil, err
		}
		counts = append(counts, [2]uint8{checksToWin - needed[0], checksToWin - needed[1]})
		fields = slices.Delete(fields, afterEnPassant, afterEnPassant+1)
	}
	if len(slices.Compact(counts)) > 1 {
		return nil, errors.New("the checks still needed and the checks given disagree")
	}
	if len(counts) > 0 {
		p.checks = counts[0]
	}
	return fields, nil
}

func parseCheckCounts(field string) ([2]uint8, error) {
	if len(field) != len("3+3") || field[1] != '+' || field[0]-'0' > checksToWin || field[2]-'0' > checksToWin {
		return [2]uint8{}, fmt.Errorf("the checks field is %s, not two counts from 0 to 3 such as 3+2", core.Quote(field))
	}
	return [2]uint8{field[0] - '0', field[2] - '0'}, nil
}

func appendChecks(p *Position, dst []byte) []byte {
	return append(dst, '0'+checksToWin-p.checks[core.White], '+', '0'+checksToWin-p.checks[core.Black])
}
