package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// seirawanGating lets a piece from hand enter on a gate, in the move that leaves it.
func seirawanGating() rule {
	return whenSet("seirawanGating", true, func(v *variant) {
		v.doubt(func(w *review) { w.needs("gating", v.HasGates, "seirawanGating") })
		v.HasHands = true
		r := &entering{gating: settingsOf[*gating](v), drops: settingsOf[*drops](v), screens: v.hasHoppers()}
		if !r.gating.on {
			return
		}
		v.HasGates, v.placer, v.spendsGates = true, r, !settingsOf[*capturesToHand](v).on
		v.vouch()
		v.tell(aboutHands, func(l *lesson) {
			l.say("When a piece of the back rank first moves, a piece from hand may enter on the square that it leaves, in the same move. " +
				"In castling, one may enter on either of the two squares. The move must be legal without it.")
		})
	})
}

// entering is the placer of pieces from hand on gates.
type entering struct {
	gating  *gating
	drops   *drops // whose regions hold for gates too
	screens bool   // a piece that enters can give an enemy something to hop over
}

func (v *variant) hasHoppers() bool {
	return slices.ContainsFunc(v.pieces[:], func(pc *piece) bool {
		return pc != nil && slices.ContainsFunc(pc.ways, func(w way) bool { return w.Manner == betza.Hop || w.Manner == betza.Grasshop })
	})
}

// opened returns the gates that a bare move leaves empty. A move that may choose a promotion
// opens none, as the letter after it is spoken for.
func (r *entering) opened(p *Position, a core.Action) grid.Set {
	left := grid.Of(source(a))
	switch rook := a.Second(); {
	case isCastle(a):
		left = left.With(source(rook)).Without(destination(rook))
	case a.Promotion() != core.NoRole, p.entersZone(source(a), destination(a)):
		return grid.Set{}
	}
	return left.Without(destination(a)).And(*r.gating.gates(p))
}

// entersZone reports whether a piece that chooses its promotion would go where it does so.
func (p *Position) entersZone(from, to grid.Square) bool {
	v := p.variant
	return v.def.Promotion.Region[p.turn&1].Has(to) && v.choosesPromotion(p.pieceOn(from).kind, p.turn)
}

// regionOf returns where a piece from hand may enter. Unlike a drop, it need not be able to move again.
func (r *entering) regionOf(p *Position, role core.Role) grid.Set {
	pc := p.variant.pieces[role.Of(p.turn)]
	return r.drops.regionOf(p, pc).Minus(r.drops.fullFiles(p, pc))
}

func (r *entering) expand(p *Position, moves []core.Action) []core.Action {
	v, gates := p.variant, r.gating.gates(p).And(p.side(p.turn))
	if !gates.Any() {
		return moves
	}
	type entrant struct {
		role   core.Role
		region grid.Set
	}
	entrants := make([]entrant, 0, core.Promoted)
	for _, role := range v.Order {
		if !role.IsPromoted() && p.hands[p.turn&1][role] > 0 {
			entrants = append(entrants, entrant{role, r.regionOf(p, role)})
		}
	}
	bare := len(moves)
	for _, a := range moves[:bare] {
		if !gates.Has(source(a)) {
			continue
		}
		for rest := r.opened(p, a); rest.Any(); rest = rest.Rest() {
			on := rest.First()
			for _, e := range entrants {
				if e.region.Has(on) {
					moves = append(moves, a.Placing(e.role, on.Core()))
				}
			}
		}
	}
	if !r.screens && !v.sifts {
		return moves
	}
	return moves[:bare+len(slices.DeleteFunc(moves[bare:], p.failsTrial))]
}

// entrant returns the piece that an intent brings in, or NoRole. Its letter is a promotion's wherever there is one to be had.
func (r *entering) entrant(p *Position, in *core.Intent) core.Role {
	if in.Promotion.IsPromoted() || in.Promotion == core.Demoted {
		return core.NoRole
	}
	if in.Promotion == core.NoRole || in.Places || in.Form != core.FormMove || !in.Within(p.variant.Size) {
		return in.Promotion
	}
	to := grid.FromCore(in.To)
	for from := range p.sourcesOf(p.variant.FirstLeg(in)).All {
		if p.entersZone(from, to) || p.mayLandAs(from, to, in.Promotion) {
			return core.NoRole
		}
		var room [2]core.Action
		promotions, _ := p.appendPromotions(room[:0], from, grid.Of(to))
		if slices.ContainsFunc(promotions, func(a core.Action) bool { return p.variant.FitsPromotion(in.Promotion, a) }) {
			return core.NoRole
		}
	}
	return in.Promotion
}

// rookToKing returns the wing of a castling that is written from the rook to the king, for a piece to enter where the rook stood.
func (r *entering) rookToKing(p *Position, in *core.Intent) (wing, bool) {
	from, named := in.From()
	rights := p.rights[p.turn]
	w := slices.Index(rights.rooks[:], grid.FromCore(from))
	return wing(w), named && w >= 0 && in.Form == core.FormMove && in.To == rights.king.Core()
}

func (r *entering) strip(p *Position, in *core.Intent) core.Intent {
	bare := *in
	if r.entrant(p, in) == core.NoRole {
		return bare
	}
	if w, castles := r.rookToKing(p, in); castles {
		return core.Intent{Leg: core.Leg{File: core.Any, Rank: core.Any}, Form: [...]core.Form{core.FormShortCastle, core.FormLongCastle}[w]}
	}
	bare.Promotion, bare.Places = core.NoRole, false
	return bare
}

// gateAsked returns where an intent has its piece enter after a move. It is NoSquare for O-O/H, which does not say.
func (r *entering) gateAsked(p *Position, in *core.Intent, a core.Action) core.Square {
	switch _, fromRook := r.rookToKing(p, in); {
	case in.Places:
		return in.Second.To
	case fromRook:
		return a.Second().From()
	case in.Form == core.FormMove:
		return a.From()
	}
	return core.NoSquare
}

func (r *entering) fits(p *Position, in *core.Intent, a core.Action) bool {
	entrant := r.entrant(p, in)
	if entrant == core.NoRole || !a.Places() {
		return entrant == core.NoRole && !a.Places()
	}
	role, on := a.Placed()
	asked := r.gateAsked(p, in, a)
	return role == entrant && (asked == on || asked == core.NoSquare)
}

func (r *entering) explain(p *Position, in *core.Intent, bare core.Action) core.Refusal {
	v, role := p.variant, r.entrant(p, in)
	if role == core.NoRole {
		return core.Refusal{}
	}
	if bare.Kind() == core.Drop {
		return v.RefuseStrayPromotion([]core.Action{bare})
	}
	opened, on := r.opened(p, bare), r.gateAsked(p, in, bare)
	if on == core.NoSquare {
		if on = bare.From(); opened.Any() {
			on = opened.First().Core()
		}
	}
	switch {
	case p.hands[p.turn][role] == 0:
		return v.RefuseNotInHand(p, role)
	case !opened.Has(grid.FromCore(on)):
		return core.Refuse(core.NoRight, say.NoGate, on).At(on)
	case !r.regionOf(p, role).Has(grid.FromCore(on)):
		return core.Refuse(core.SquareForbidden, say.OutsideDropRegion, v.RoleName(role), on).At(on)
	}
	return p.explainDuties(bare.Placing(role, on))
}

func (r *entering) amendRefusal(_ *Position, _ *core.Intent, refusal core.Refusal) core.Refusal {
	return refusal
}
