package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// janggiCannon keeps that piece from hopping over or capturing another. Tables and the guard know squares only as
// empty or occupied, so the one gives it the moves of any hopper, the other overlooks it, and two filters see to the rest.
type janggiCannon struct{}

// Keys are none: the rule comes with the piece.
func (*janggiCannon) Keys() []definition.Key { return nil }

func (*janggiCannon) install(v *variant) {
	if !v.kinds.Has(definition.JanggiCannon) {
		return
	}
	for _, c := range colors {
		v.piece(definition.JanggiCannon, c).shy = true
	}
	v.forbidAround((*Position).shunnedTargets, (*Position).isShunned, func(p *Position, a core.Action) core.Refusal {
		return p.explainWay(source(a), destination(a))
	})
	// A pass changes no line, and its own rule knows when it is made in check.
	exposes := func(p *Position, a core.Action) bool { return a.Kind() != core.Pass && p.exposes(a) }
	v.forbidAround((*Position).underCannons, exposes, (*Position).explainDuties)
	v.tell(aboutDuties, func(l *lesson) {
		l.say("No %s may hop over or capture another, of either side.", v.kindWords(definition.JanggiCannon.Set()))
	})
}

func (p *Position) isShy(s grid.Square) bool {
	pc := p.pieceOn(s)
	return pc != nil && pc.shy
}

func (p *Position) cannons(c core.Color) grid.Set {
	var cannons grid.Set
	for rest := p.side(c); rest.Any(); rest = rest.Rest() {
		if s := rest.First(); p.pieceOn(s).shy {
			cannons = cannons.With(s)
		}
	}
	return cannons
}

// shuns reports whether the piece on a square is kept from a hop that its tables allow.
func (p *Position) shuns(from, to grid.Square, occupied grid.Set) bool {
	return p.pieceOn(from).shy && (p.isShy(to) || p.isShy(grid.Between(from, to).And(occupied).First()))
}

func (p *Position) isShunned(a core.Action) bool {
	return a.Kind() == core.Normal && p.shuns(source(a), destination(a), p.occupied())
}

// shunnedTargets returns the squares to which the tables would take a cannon of the side to move over or onto another.
func (p *Position) shunnedTargets() grid.Set {
	var shunned grid.Set
	own, enemies, occupied := p.cannons(p.turn), p.cannons(p.turn.Other()), p.occupied()
	for from := range own.All {
		for _, g := range p.pieceOn(from).gaits {
			if !g.reach[from].Any() {
				continue
			}
			for _, ray := range g.rays {
				if !ray.From(from).Meets(own.Or(enemies)) {
					continue
				}
				screen := ray.Nearest(ray.From(from).And(occupied))
				beyond := ray.Until(screen, occupied)
				if !p.isShy(screen) {
					beyond = beyond.And(enemies)
				}
				shunned = shunned.Or(beyond)
			}
		}
	}
	return shunned
}

// underCannons returns the squares that a move must leave or reach to put its king in check from a cannon, or all if it is in one.
func (p *Position) underCannons() grid.Set {
	kings := p.kings.And(p.side(p.turn))
	if !kings.Any() || p.variant.triesMoves {
		return grid.Set{}
	}
	var suspects grid.Set
	king, occupied := kings.First(), p.occupied()
	steps := p.pieceOn(king).targets(king, occupied, p.side(p.turn.Other()))
	for from := range p.cannons(p.turn.Other()).All {
		pc := p.pieceOn(from)
		if pc.from[from].threats.Meets(steps) {
			suspects = suspects.Or(pc.attacks(from, occupied.Minus(kings)).And(steps))
		}
		if !pc.from[from].threats.Meets(kings) {
			continue
		}
		switch path := grid.Between(from, king); {
		case path.And(occupied).Count() == 1 && !p.shuns(from, king, occupied):
			return grid.Everywhere()
		case path.And(occupied).Count() <= 2:
			suspects = suspects.Or(path)
		}
	}
	return suspects
}

// explainShyness refuses a hop over a screen if a cannon meets another in it.
func (p *Position) explainShyness(from, screen, to grid.Square) core.Refusal {
	switch {
	case !p.isShy(from):
	case p.isShy(screen):
		return core.Refuse(core.PathBlocked, say.HopsOverItsLike, p.nameOn(from), from.Core(), screen.Core()).At(screen.Core())
	case p.isShy(to) && !p.side(p.turn).Has(to):
		return core.Refuse(core.Occupied, say.CapturesItsLike, p.nameOn(from), from.Core(), to.Core()).At(to.Core())
	}
	return core.Refusal{}
}
