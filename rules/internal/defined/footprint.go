package defined

import (
	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// What the parts of a compiled game take in memory. A test holds the sum above what games are measured to take.
const (
	setsBytes     = grid.Limit * 16 // a set for each square
	perGameBytes  = 256 << 10       // its rules, its sentences, and the verdicts on material that it remembers
	perPieceBytes = 8 * setsBytes   // its origins, and what the rule of material learns of it
	perGaitBytes  = setsBytes + setsBytes/4
)

// tableBytes estimates from above the memory of the game once it has been played.
func (v *variant) tableBytes() int {
	bytes := perGameBytes
	for _, c := range colors {
		for kind := range v.kinds.All {
			bytes += perPieceBytes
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
