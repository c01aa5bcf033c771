package defined

import (
	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// What the parts of a compiled game take in memory. A test holds the sum above what games are measured to take.
const (
	setsBytes     = grid.Limit * 16 // a set for each square
	perGameBytes  = 96 << 10        // its rules and its sentences
	perPieceBytes = 6 * setsBytes   // its origins, its aims and its row of fates
	perGaitBytes  = setsBytes + setsBytes/4

	// What the rule of material may come to remember.
	perVerdictBytes = 224
	perFateBytes    = 192
	perFormBytes    = 64
)

// tableBytes estimates from above the memory of the game once it has been played.
func (v *variant) tableBytes() int {
	bytes := perGameBytes + maxVerdicts*perVerdictBytes
	for _, c := range colors {
		for kind := range v.kinds.All {
			forms := 1
			if v.changesSides || v.promotes(kind, c) {
				forms = maxForms
			}
			// A man that cannot go back has a fate for each square.
			bytes += perPieceBytes + v.board.Count()*(perFateBytes+forms*perFormBytes)
			for _, w := range v.piece(kind, c).ways {
				switch w.Manner {
				case betza.Leap:
				case betza.Lame:
					bytes += perGaitBytes + 2*setsBytes*len(w.Steps)
				default:
					bytes += perGaitBytes
				}
			}
		}
	}
	return bytes
}
