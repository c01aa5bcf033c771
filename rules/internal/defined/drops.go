package defined

import (
	"sync/atomic"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// drops lets a side put a piece from its hand on the board.
type drops struct {
	on, checks, promoted               bool
	region                             [2]grid.Set
	firstRankPawns, promotionZonePawns bool
	noDoubled                          definition.Kind
	noDoubledCount                     int
	pawnMateIllegal                    bool
}

func newDrops() *drops {
	return &drops{checks: true, region: definition.Both(grid.Everywhere()), noDoubledCount: 1}
}

func (r *drops) Keys() []definition.Key {
	return []definition.Key{
		definition.One("pieceDrops", definition.ReadBool, &r.on),
		definition.One("dropChecks", definition.ReadBool, &r.checks),
		definition.One("dropPromoted", definition.ReadBool, &r.promoted),
		definition.One("whiteDropRegion", definition.ReadRegion, &r.region[core.White]),
		definition.One("blackDropRegion", definition.ReadRegion, &r.region[core.Black]),
		definition.Sided("dropRegion", definition.ReadRegion, &r.region),
		definition.One("firstRankPawnDrops", definition.ReadBool, &r.firstRankPawns),
		definition.One("promotionZonePawnDrops", definition.ReadBool, &r.promotionZonePawns),
		definition.One("dropNoDoubled", definition.ReadKind, &r.noDoubled),
		definition.One("dropNoDoubledCount", definition.ReadCount, &r.noDoubledCount),
		definition.One("shogiPawnDropMateIllegal", definition.ReadBool, &r.pawnMateIllegal),
	}
}

func (r *drops) install(v *variant) {
	v.doubt(r.doubt)
	if !r.on {
		return
	}
	v.HasHands, v.TurnsOver = true, v.TurnsOver || r.promoted
	v.addMoves(core.FormDrop, r.appendTo, func(p *Position, in *core.Intent) (core.Refusal, bool) {
		if in.Form != core.FormDrop {
			return core.Refusal{}, false
		}
		return r.explain(p, in), true
	})
	v.vouch()
	if settingsOf[*capturesToHand](v).on {
		v.recycles = true
	}
	v.zones, v.progress = append(v.zones, zone{"drop zone", r.region}), append(v.progress, "drop")
	v.tell(aboutHands, func(l *lesson) {
		pawn, single := v.kindWords(definition.Pawn.Set()), v.kindWords(r.noDoubled.Set())
		l.say("Instead of moving, a player may drop a piece from hand on %s, if it is empty.", v.placeWords(r.region))
		l.sayIf(r.promoted && v.HasPromotedPieces(), "A piece that can be turned over may be dropped with either side up.")
		l.sayIf(pawn != "" && !r.firstRankPawns, "No %s is dropped on its first rank.", pawn)
		l.sayIf(pawn != "" && !r.promotionZonePawns, "No %s is dropped in its promotion zone.", pawn)
		l.sayIf(single != "", "No %s is dropped on a file where its side already has %d.", single, r.noDoubledCount)
		l.sayIf(!r.checks, "A drop may not give check.")
		l.sayIf(r.pawnMateIllegal && v.kinds.Has(definition.ShogiPawn), "No %s is dropped to give checkmate.", v.def.Pieces[definition.ShogiPawn].Name)
	})
}

func (r *drops) doubt(w *review) {
	w.needs("capturesToHand, or a hand in startFen", w.changesSides || w.TwoBoards || w.start.hands != [2]core.Hand{}, "pieceDrops")
	w.needs("pieceDrops", r.on || w.HasGates, "dropRegion", "whiteDropRegion", "blackDropRegion", "firstRankPawnDrops", "promotionZonePawnDrops")
	w.needs("pieceDrops", r.on, "dropPromoted", "dropNoDoubled", "dropNoDoubledCount", "shogiPawnDropMateIllegal")
	if !r.on {
		if !r.checks {
			w.idle("dropChecks", "pieceDrops")
		}
		return
	}
	w.needs("promotedPieceType", w.HasPromotedPieces(), "dropPromoted")
	w.needs("dropNoDoubled", r.noDoubled != definition.NoKind, "dropNoDoubledCount")
	w.needs("a pawn", w.kinds.Has(definition.Pawn), "firstRankPawnDrops", "promotionZonePawnDrops")
	w.needs("a shogiPawn", w.kinds.Has(definition.ShogiPawn), "shogiPawnDropMateIllegal")
	for c, older := range [...]string{"whiteDropRegion", "blackDropRegion"} {
		w.misplaced(core.Color(c), "drop zone", r.region[c], sided(core.Color(c), "dropRegion", older))
	}
}

// regionOf returns where the side to move may drop a piece on an empty board.
func (r *drops) regionOf(p *Position, pc *piece) grid.Set {
	region := r.region[p.turn&1].And(pc.region)
	if pc.kind == definition.Pawn && !r.promotionZonePawns {
		region = region.Minus(p.variant.def.Promotion.Region[p.turn&1])
	}
	if pc.kind == definition.Pawn && !r.firstRankPawns {
		region = region.Minus(grid.Rank(p.variant.rankOf(p.turn, 0)))
	}
	return region
}

// fullFiles returns the files on which the side to move has as many of a piece as it may drop up to.
func (r *drops) fullFiles(p *Position, pc *piece) grid.Set {
	var full grid.Set
	if pc.kind == r.noDoubled {
		fellows := p.find(p.turn, pc.kind.Set())
		for file := range p.variant.Files {
			if fellows.And(grid.File(file)).Count() >= r.noDoubledCount {
				full = full.Or(grid.File(file))
			}
		}
	}
	return full
}

func dropOf(role core.Role, to core.Square) core.Action {
	return core.NewAction(core.Drop, role, core.NoSquare, to)
}

func isDrop(a core.Action) bool { return a.Kind() == core.Drop }

// holds reports whether a hand has a piece that may be dropped as a role.
func (r *drops) holds(hand *core.Hand, role core.Role) bool {
	return (r.promoted || !role.IsPromoted()) && hand[role.Demote()] > 0
}

func (r *drops) appendTo(p *Position, moves []core.Action, asked scope) []core.Action {
	v, held := p.variant, &p.hands[p.turn&1]
	if *held == (core.Hand{}) {
		return moves
	}
	for _, role := range v.Order {
		if !r.holds(held, role) {
			continue
		}
		// Where a piece may be dropped goes by what it is in the hand, whichever side is up.
		pc, inHand := v.pieces[role.Of(p.turn)], v.pieces[role.Demote().Of(p.turn)]
		targets := asked.open.And(r.regionOf(p, inHand)).And(pc.alive).Minus(r.fullFiles(p, inHand))
		for to := range targets.And(r.doubtful(p, pc)).All {
			if r.forbids(p, dropOf(role, to.Core())) {
				targets = targets.Without(to)
			}
		}
		moves = targets.AppendToward(moves, dropOf(role, 0))
	}
	return moves
}

// doubtful returns the squares on which dropping a piece might give a check or a mate that it may not.
func (r *drops) doubtful(p *Position, pc *piece) grid.Set {
	var squares grid.Set
	switch {
	case !r.checks:
		return grid.Everywhere()
	case r.pawnMateIllegal && pc.kind == definition.ShogiPawn:
		for king := range p.kings.Minus(p.side(p.turn)).All {
			squares = squares.With(king.Step(forward(p.turn.Other())))
		}
	}
	return squares
}

// forbids reports whether a drop on a doubtful square does so.
func (r *drops) forbids(p *Position, a core.Action) bool {
	if !r.checks {
		return p.givesCheck(a)
	}
	next := spare.Swap(nil)
	if next == nil {
		next = new(Position)
	}
	defer spare.Store(next)
	p.movePieces(a, next)
	// The pawn touches the king, so no drop would answer it.
	return next.kingChecked() && !next.canMove(grid.Everywhere(), grid.Everywhere())
}

// spare saves an allocation, for a position whose moves are generated is handed to hooks and cannot stay on the stack.
var spare atomic.Pointer[Position]

// explain speaks of the piece that gets furthest, for a letter may also name the other side of one in hand.
func (r *drops) explain(p *Position, in *core.Intent) core.Refusal {
	v := p.variant
	furthest := v.RefuseNotInHand(p, in.Mover())
	for _, role := range v.Order {
		if !r.holds(&p.hands[p.turn], role) || role != in.Mover() && v.MovesAs(role) != in.Mover() {
			continue
		}
		refusal := r.explainAs(p, in, role)
		if !refusal.Refused() {
			return refusal
		}
		furthest = core.Furthest(furthest, refusal)
	}
	return furthest
}

func (r *drops) explainAs(p *Position, in *core.Intent, role core.Role) core.Refusal {
	v, to := p.variant, grid.FromCore(in.To)
	pc, inHand, name, a := v.pieces[role.Of(p.turn)], v.pieces[role.Demote().Of(p.turn)], v.RoleName(role), dropOf(role, in.To)
	switch {
	case p.occupied().Has(to):
		return v.RefuseOccupied(p, in.To, say.DropOccupied)
	case !r.regionOf(p, inHand).Has(to):
		return core.Refuse(core.SquareForbidden, say.OutsideDropRegion, name, in.To).At(in.To)
	case !pc.alive.Has(to):
		return core.Refuse(core.SquareForbidden, say.DeadEnd, in.To, name).At(in.To)
	case r.fullFiles(p, inHand).Has(to):
		fellows := p.find(p.turn, inHand.kind.Set()).And(grid.File(to.File()))
		file := in.To.String()[:1]
		refusal := core.Refuse(core.DropForbidden, say.DoubledDrop, p.turn, name, file).At(fellows.Squares()...)
		if r.noDoubledCount != 1 {
			return refusal
		}
		return v.wordPawnDrop(refusal, pc, name, say.Nifu, p.turn, file)
	case !r.doubtful(p, pc).Has(to) || !r.forbids(p, a):
		return p.explainDuties(a)
	case !r.checks:
		return core.Refuse(core.DropForbidden, say.DropChecks, v.Name).At(in.To)
	}
	return v.wordPawnDrop(core.Refuse(core.DropForbidden, say.DropMates, name).At(in.To), pc, name, say.Uchifuzume)
}
