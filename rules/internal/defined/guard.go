package defined

import (
	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// guard is what the safety of a side's one king asks of its moves. It is worked out once
// a position, so that whole sets of moves are found legal without being played.
type guard struct {
	king     grid.Square
	attacked grid.Set // those of the king's destinations on which it would be in check
	allowed  grid.Set // where another piece may go, or be dropped, unless it is a shield
	shields  grid.Set // the squares on a line, whose piece changes that line by leaving
}

// line is the way from an enemy piece to the king, where one move could open or close it.
type line struct {
	path     grid.Set // the squares between
	attacker grid.Square
	hurdle   grid.Square // over which a grasshopper would have to hop; it is not in the path
	manner   betza.Manner
}

// parries returns where a piece may land, among these others, for the line to give no check.
func (l *line) parries(others grid.Set) grid.Set {
	inTheWay := l.path.And(others)
	switch {
	case l.manner == betza.Hop && !inTheWay.Any():
		return grid.Everywhere().Minus(l.path)
	case l.manner == betza.Hop && !inTheWay.Rest().Any():
		// Taking the screen leaves a screen.
		return l.path.Minus(others).With(l.attacker)
	case inTheWay.Any():
		return grid.Everywhere()
	case l.manner == betza.Grasshop && !others.Has(l.hurdle):
		return grid.Everywhere().Without(l.hurdle)
	}
	return l.path.With(l.attacker)
}

func parries(lines []line, others grid.Set) grid.Set {
	allowed := grid.Everywhere()
	for i := range lines {
		allowed = allowed.And(lines[i].parries(others))
	}
	return allowed
}

// appendLine adds the gait's line to a square within its reach, unless too much stands on it for one move to matter.
func (g *gait) appendLine(lines []line, from, to grid.Square, occupied grid.Set) []line {
	l, most := line{attacker: from, hurdle: grid.NoSquare, manner: g.manner}, 1
	if g.manner == betza.Lame {
		l.path = g.legs[from].And(grid.Neighbors(to))
		return append(lines, l)
	}
	for i, ray := range g.rays {
		if !ray.From(from).Has(to) {
			continue
		}
		switch l.path = ray.Between(from, to); {
		case g.manner == betza.Ride:
		case g.manner == stride:
			l.path = g.paths[i][from%grid.Limit]
		case !l.path.Any():
			return lines
		case g.manner == betza.Hop:
			most = 2
		default:
			l.hurdle = ray.Furthest(l.path)
			l.path = l.path.Without(l.hurdle)
		}
		if l.path.And(occupied).Count() <= most {
			lines = append(lines, l)
		}
		break
	}
	return lines
}

// watch fills in the guard of the side to move, and returns the lines to its king. A side with no king, or several, gets a guard that allows all.
func (p *Position) watch(g *guard, lines []line) []line {
	*g = guard{king: grid.NoSquare, allowed: grid.Everywhere()}
	own, enemies := p.side(p.turn), p.side(p.turn.Other())
	kings := p.kings.And(own)
	if !kings.Any() || kings.Rest().Any() {
		return lines
	}
	g.king = kings.First()
	occupied := p.occupied()
	// The king shelters no square behind it.
	others := occupied.Minus(kings)
	zone := p.pieceOn(g.king).targets(g.king, occupied, enemies).Or(kings)

	meet := func(way *gait, from grid.Square) {
		reach := way.reach[from%grid.Limit]
		if reach.Meets(kings) {
			lines = way.appendLine(lines, from, g.king, occupied)
		}
		if reach.Minus(kings).Meets(zone) {
			g.attacked = g.attacked.Or(way.reached(from, others))
		}
	}
	for rest := enemies; rest.Any(); rest = rest.Rest() {
		from := rest.First()
		pc := p.pieceOn(from)
		origin := &pc.from[from%grid.Limit]
		if !origin.threats.Meets(zone) {
			continue
		}
		if g.attacked = g.attacked.Or(origin.captures); origin.captures.Meets(kings) {
			lines = append(lines, line{attacker: from, hurdle: grid.NoSquare})
		}
		for _, way := range pc.gaits {
			if way.watched {
				meet(way, from)
			}
		}
	}
	if gaze := p.variant.gaze; gaze != nil {
		for from := range p.kings.And(enemies).All {
			meet(gaze, from)
		}
	}
	if len(lines) == 0 {
		return lines
	}
	for i := range lines {
		g.shields = g.shields.Or(lines[i].path).With(lines[i].hurdle)
	}
	g.allowed = parries(lines, occupied)
	return lines
}
