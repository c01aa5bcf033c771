package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// The bounds on what is reasoned about. Past either, a side is taken to be able to win.
const (
	maxMen   = 20
	maxForms = 10
)

// inHand stands for the square of a man that is on none.
const inHand grid.Square = grid.Limit - 1

// fate is all that could ever become of a man, if nothing stood in its way and it always had something to capture.
// It holds by induction: any move, promotion or change of sides leads from one of its forms to another.
type fate struct {
	lineage
	forms  []form // its own first
	mighty bool
}

// boundless is the fate of a man about which nothing can be said.
var boundless = &fate{mighty: true}

// lineage is a piece, and where it could stand as that.
type lineage struct {
	piece core.Piece
	reach grid.Set
}

// form is a piece that a man could be, and where.
type form struct {
	lineage
	kind definition.Kind
	aims *aims
}

// aims holds, for each square, those from which a piece might attack it.
type aims [grid.Limit]grid.Set

// army is the men of both sides, in an order that does not depend on where they stand.
type army struct {
	men   [maxMen]*fate
	count int
}

func (a *army) all() []*fate { return a.men[:a.count] }

// enlist adds a man, and reports whether it can be reasoned about.
func (a *army) enlist(man *fate) bool {
	if a.count == maxMen || man == boundless {
		return false
	}
	i := a.count
	for ; i > 0 && man.precedes(a.men[i-1].lineage); i-- {
		a.men[i] = a.men[i-1]
	}
	a.men[i] = man
	a.count++
	return true
}

func (l lineage) precedes(other lineage) bool {
	if l.piece != other.piece {
		return l.piece < other.piece
	}
	difference := l.reach.Or(other.reach).Minus(l.reach.And(other.reach))
	return difference.Any() && l.reach.Has(difference.First())
}

// followsTables reports whether the tables tell all that the men can do. They know nothing of castling, walls or a pawn's mark.
func (p *Position) followsTables() bool {
	return p.rights == [2]rights{noRights, noRights} && !p.walls.Any() && !p.promoted.Any()
}

// fates yields that of each man on the board and in hand.
func (p *Position) fates(yield func(*fate) bool) {
	v := p.variant
	if !p.followsTables() {
		yield(boundless)
		return
	}
	for s := range p.occupied().All {
		if !yield(v.fateOf(p.at(s), s)) {
			return
		}
	}
	if !v.HasHands {
		return
	}
	for _, c := range colors {
		for role, held := range p.hands[c] {
			for range held {
				if !yield(v.fateOf(core.Role(role).Of(c), inHand)) {
					return
				}
			}
		}
	}
}

// destiny works out a fate.
type destiny struct {
	*variant
	reach   [2 * core.RoleLimit]grid.Set
	pieces  []core.Piece // those that have any reach
	waiting []lineage
}

// formsOf returns the forms of a man, its own first, and whether they can be reasoned about.
func (v *variant) formsOf(piece core.Piece, s grid.Square) ([]lineage, bool) {
	d := destiny{variant: v}
	if s == inHand {
		d.hold(piece)
	} else {
		d.grant(piece, grid.Of(s))
	}
	for len(d.waiting) > 0 && len(d.pieces) <= maxForms {
		next := d.waiting[0]
		d.waiting = d.waiting[1:]
		d.follow(next.piece, next.reach)
	}
	forms := make([]lineage, len(d.pieces))
	for i, piece := range d.pieces {
		forms[i] = lineage{piece, d.reach[piece]}
	}
	crowned := func(piece core.Piece) bool { return v.royals.Has(v.pieces[piece].kind) }
	// A trap is built around a king that stands on the board, and stays what it is.
	if slices.ContainsFunc(d.pieces, crowned) {
		return forms, len(forms) == 1 && s != inHand
	}
	return forms, len(forms) <= maxForms
}

func (d *destiny) grant(piece core.Piece, squares grid.Set) {
	if squares = squares.Minus(d.reach[piece]); !squares.Any() || d.variant.pieces[piece] == nil {
		return
	}
	if !d.reach[piece].Any() {
		d.pieces = append(d.pieces, piece)
	}
	d.reach[piece], d.waiting = d.reach[piece].Or(squares), append(d.waiting, lineage{piece, squares})
}

// hold grants a piece in hand every square, whatever the rule by which it comes back.
func (d *destiny) hold(piece core.Piece) {
	if d.grant(piece, d.board); piece != core.NoPiece && settingsOf[*drops](d.variant).promoted {
		d.grant(piece.Role().Promote().Of(piece.Color()), d.board)
	}
}

// follow grants all that one move can make of a piece on some squares, its own or the one that captures it.
func (d *destiny) follow(piece core.Piece, squares grid.Set) {
	c, pc, rule := piece.Color(), d.variant.pieces[piece], &d.def.Promotion
	var steps, fromZone grid.Set
	for s := range squares.All {
		if steps = steps.Or(pc.steps(s)); rule.Region[c].Has(s) {
			fromZone = fromZone.Or(pc.steps(s))
		}
	}
	d.grant(piece, steps)

	entering := steps.And(rule.Region[c])
	if d.terms.pawnsApart && pc.kind == definition.Pawn {
		entering = squares
	}
	chooses := entering.Any() && d.choosesPromotion(pc.kind, c)
	if chooses {
		for kind := range rule.Choices[c].And(d.kinds).All {
			d.grant(d.role(kind).Of(c), entering)
		}
	}
	if turnsInto(d.def, pc.kind) != definition.NoKind {
		d.grant(pc.role.Promote().Of(c), entering.Or(fromZone))
	}
	if d.terms.demotes && piece.Role().IsPromoted() {
		d.grant(piece.Role().Demote().Of(c), entering.Or(fromZone))
	}
	if d.changesSides && pc.kind != definition.King {
		d.hold(piece.Role().Demote().Of(c.Other()))
		d.hold(pc.role.Of(c.Other()))
		if chooses && d.marksPromoted {
			d.hold(d.role(rule.MainPawn[c]).Of(c.Other()))
		}
	}
}

// steps returns every square to which the piece might go from one.
func (pc *piece) steps(from grid.Square) grid.Set {
	steps := pc.from[from].leaps.Or(pc.from[from].captures)
	for _, g := range pc.gaits {
		steps = steps.Or(g.reach[from])
	}
	return steps
}

func (v *variant) aimsOf(pc *piece) *aims {
	table := new(aims)
	for from := range v.board.All {
		targets := pc.from[from].threats
		if pc.kind == definition.King && v.gaze != nil {
			targets = targets.Or(v.gaze.reach[from])
		}
		for target := range targets.All {
			table[target] = table[target].With(from)
		}
	}
	return table
}
