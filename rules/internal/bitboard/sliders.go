package bitboard

import "github.com/arbiter/arbiter/rules/internal/core"

// A magic finds a slider's attacks with one multiplication, which hashes the
// pieces that could block it to a place in sliderAttacks.
type magic struct {
	blockers                  Set
	multiplier, offset, shift uint64
}

// sliderSlots is rounded up to a power of two, so that a mask can stand in for the bounds check.
const sliderSlots = 1 << 17

var (
	rookMagics, bishopMagics [64]magic
	sliderAttacks            [sliderSlots]Set
)

// Rook returns the squares that a rook attacks, up to and including the first occupied one each way.
func Rook(s core.Square, occupied Set) Set { return *rookMagics[s&63].slot(occupied) }

// Bishop returns the squares that a bishop attacks, up to and including the first occupied one each way.
func Bishop(s core.Square, occupied Set) Set { return *bishopMagics[s&63].slot(occupied) }

func (m *magic) slot(occupied Set) *Set {
	hash := uint64(occupied&m.blockers) * m.multiplier >> (m.shift & 63)
	return &sliderAttacks[(m.offset+hash)%sliderSlots]
}

func fillSliders() {
	var offset uint64
	for from := range board.Squares {
		offset = rookMagics[from].fill(from, core.Straights, rookMultipliers[from], offset)
		offset = bishopMagics[from].fill(from, core.Diagonals, bishopMultipliers[from], offset)
	}
}

// fill stores a square's attacks from offset on, and returns the first free offset after them.
func (m *magic) fill(from core.Square, directions []core.Direction, multiplier uint64, offset uint64) uint64 {
	var rays []Set
	for _, direction := range directions {
		if ray := board.Ray(from, direction); len(ray) > 0 {
			rays = append(rays, setOf(ray))
			m.blockers |= setOf(ray[:len(ray)-1]) // a piece on the edge hides nothing
		}
	}
	m.multiplier, m.offset, m.shift = multiplier, offset, uint64(64-m.blockers.Count())
	for occupied := m.blockers; ; occupied = (occupied - 1) & m.blockers {
		var attacks Set
		for _, ray := range rays {
			if ray&occupied != 0 {
				blocker := (ray & occupied).Nearest(from)
				ray = Between(from, blocker) | Of(blocker)
			}
			attacks |= ray
		}
		*m.slot(occupied) = attacks
		if occupied == 0 {
			return offset + 1<<m.blockers.Count()
		}
	}
}
