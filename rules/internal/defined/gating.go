package defined

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// gating remembers which pieces of the castling rank have not moved, for other rules to use.
// Their squares are the gates, and the rights field names their files.
type gating struct {
	on bool
}

func (r *gating) Keys() []definition.Key {
	return []definition.Key{definition.One("gating", definition.ReadBool, &r.on)}
}

func (r *gating) install(v *variant) {
	if !r.on {
		return
	}
	v.gateSlot = reserve(&v.slots.marks)
	v.afterMove(r.leave)
	v.vouch()
	v.addField(field{read: r.read, write: r.write})
}

// gates returns those of both sides. Each holds a piece of its side.
func (r *gating) gates(p *Position) *grid.Set { return &p.marks[p.variant.gateSlot] }

func (r *gating) leave(p *Position, a core.Action, next *Position) change {
	gates := r.gates(next)
	if !gates.Any() || a.Kind() == core.Pass {
		return 0
	}
	left := grid.Of(source(a)).With(p.victim(a))
	if isCastle(a) {
		left = left.With(source(a.Second()))
	}
	if !keepsGates(next, p.turn) {
		left = left.Or(next.side(p.turn))
	}
	if !gates.Meets(left) {
		return 0
	}
	*gates = gates.Minus(left)
	for _, c := range colors {
		if next.rights[c] != p.rights[c] && gates.Has(p.rights[c].king) {
			others := make([]grid.Square, 0, grid.Files)
			for s := range gates.And(next.side(c)).All {
				others = append(others, s)
			}
			r.pair(next, c, p.rights[c].king, others)
		}
	}
	r.closeNameless(next)
	return lastingChange
}

// pair lets a king and a rook castle that both have their gates. Of two rooks on a wing, it is the first of the others.
func (r *gating) pair(p *Position, c core.Color, king grid.Square, others []grid.Square) {
	if !r.gates(p).Has(king) {
		return
	}
	rights := &p.rights[c]
	rights.king = king
	for _, rook := range others {
		if rights.rooks[wingOf(king, rook)] == grid.NoSquare {
			p.grantRight(c, 'A'+byte(rook.File()))
		}
	}
	if rights.rooks == noRights.rooks {
		*rights = noRights
	}
}

// closeNameless closes the gates on file k that no right to castle implies, as a K in the rights is such a right.
func (r *gating) closeNameless(p *Position) {
	if gates := r.gates(p); p.variant.Files > kFile {
		for s := range gates.And(grid.File(kFile)).All {
			if rights := p.rights[p.at(s).Color()]; rights.king != s && !slices.Contains(rights.rooks[:], s) {
				*gates = gates.Without(s)
			}
		}
	}
}

const kFile = 'K' - 'A'

// keepsGates is false of a side that has nothing more to bring through them. A file in its rights then means castling.
func keepsGates(p *Position, c core.Color) bool {
	return !p.variant.spendsGates || p.hands[c&1] != core.Hand{}
}

// read takes the gates out of the rights, with the castling that goes with them. It leaves the letters that the board belies.
func (r *gating) read(p *Position, text *fields) error {
	v, gates := p.variant, r.gates(p)
	var named [2][]grid.Square
	belied, err := v.GrantRights(text.rights, func(c core.Color, letter byte) bool {
		if !keepsGates(p, c) {
			return p.grantRight(c, letter)
		}
		if (letter == 'K' || letter == 'Q') && p.grantRight(c, letter) {
			*gates = gates.With(p.rights[c].king).With(p.rookNamed(c, letter))
			return true
		}
		file := int(letter - 'A')
		if file >= v.Files || file == kFile || !p.side(c).Has(v.homeSquare(c, file)) {
			return false
		}
		*gates, named[c] = gates.With(v.homeSquare(c, file)), append(named[c], v.homeSquare(c, file))
		return true
	})
	if err != nil {
		return err
	}
	text.rights = string(belied)
	for _, c := range colors {
		if king := p.unmovedKing(c, named[c]); king != grid.NoSquare {
			r.pair(p, c, king, named[c])
		}
	}
	return nil
}

// unmovedKing returns the piece that would castle, among the gates that the rights name by their files.
// It is never one that is alone of its kind only because the others have left the rank.
func (p *Position) unmovedKing(c core.Color, named []grid.Square) grid.Square {
	start, king := &p.variant.start, p.castlingKing(c)
	switch rivals := p.rivalKings(c); {
	case p.rights[c].king != grid.NoSquare:
	case rivals.Any():
		// Its file is given first for castling, and again for its gate.
		if len(named) > 0 && rivals.Has(named[0]) && slices.Contains(named[1:], named[0]) {
			return named[0]
		}
		return grid.NoSquare
	case start.homeKings(c).Count() > 1 && king != start.castlingKing(c):
		return grid.NoSquare
	}
	return king
}

// write follows each side's castling letters with the gates that those do not imply.
func (r *gating) write(p *Position, text *fields) {
	var rights []byte
	for _, c := range colors {
		castling := slices.DeleteFunc([]byte(text.rights), func(letter byte) bool {
			return letter == '-' || core.PieceOf(letter).Color() != c
		})
		gates := r.gates(p).And(p.side(c)).Without(p.rights[c].rooks[kingside]).Without(p.rights[c].rooks[queenside])
		if strings.ContainsAny(string(castling), "KQkq") {
			gates = gates.Without(p.rights[c].king)
		}
		rights = append(rights, castling...)
		for s := range gates.All {
			rights = append(rights, "Aa"[c]+byte(s.File()))
		}
	}
	if rights != nil {
		text.rights = string(rights)
	}
}
