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
	if !gates.Any() {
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
	return lastingChange
}

// keepsGates is false of a side that has nothing more to bring through them. A file in its rights then means castling.
func keepsGates(p *Position, c core.Color) bool {
	return !p.variant.spendsGates || p.hands[c&1] != core.Hand{}
}

// read takes the gates out of the rights, with the castling that goes with them. It leaves the letters that the board belies.
func (r *gating) read(p *Position, text *fields) error {
	v, gates := p.variant, r.gates(p)
	var files [2][]byte
	belied, err := v.GrantRights(text.rights, func(c core.Color, letter byte) bool {
		if !keepsGates(p, c) {
			return p.grantRight(c, letter)
		}
		if (letter == 'K' || letter == 'Q') && p.grantRight(c, letter) {
			*gates = gates.With(p.rights[c].king).With(p.rookNamed(c, letter))
			return true
		}
		if int(letter-'A') >= v.Files || !p.side(c).Has(v.homeSquare(c, int(letter-'A'))) {
			return false
		}
		*gates, files[c] = gates.With(v.homeSquare(c, int(letter-'A'))), append(files[c], letter)
		return true
	})
	if err != nil {
		return err
	}
	text.rights = string(belied)
	// A king and a rook that have not moved may castle. Of two rooks on a wing, it is the one that is named first.
	for _, c := range colors {
		king := p.castlingKing(c)
		for _, letter := range files[c] {
			if rook := v.homeSquare(c, int(letter-'A')); gates.Has(king) && p.rights[c].rooks[wingOf(king, rook)] == grid.NoSquare {
				p.grantRight(c, letter)
			}
		}
	}
	return nil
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
