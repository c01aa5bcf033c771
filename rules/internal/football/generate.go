package football

import "github.com/arbiter/arbiter/rules/internal/core"

// Moves implements core.Position.
func (p *Position) Moves(buf []core.Action) []core.Action {
	moves := buf[:0]
	switch p.phase {
	case setup:
		moves = p.appendPlacements(moves)
	case center:
		moves = p.appendLifts(moves)
	case kickoff, kick:
		moves = p.appendKicks(moves)
	case attack:
		moves = p.appendRuns(moves)
	case defend:
		moves = p.appendTackles(p.appendRuns(moves))
	}
	if p.phase.allowsPass() {
		moves = append(moves, core.PassAction)
	}
	return moves
}

func (p *Position) appendPlacements(moves []core.Action) []core.Action {
	for role := core.Pawn; role <= core.King; role++ {
		if p.teams[p.turn][role] != core.NoSquare {
			continue
		}
		for to := range core.Square(squares) {
			if p.board[to] == core.NoPiece && mayStart(role.Of(p.turn), to) {
				moves = append(moves, core.NewAction(core.Drop, role, core.NoSquare, to))
			}
		}
	}
	return moves
}

func (p *Position) appendLifts(moves []core.Action) []core.Action {
	for role := core.Pawn; role < core.King; role++ {
		for _, to := range centerSquares {
			moves = append(moves, core.NewAction(core.Normal, role, p.teams[p.turn][role], to))
		}
	}
	return moves
}

func (p *Position) appendRuns(moves []core.Action) []core.Action {
	for role := core.Pawn; role <= core.King; role++ {
		piece, from := role.Of(p.turn), p.teams[p.turn][role]
		run := core.Leaving(role, from)
		for _, path := range gaitOf(piece).moves[from] {
			for _, to := range path {
				if p.board[to] != core.NoPiece {
					break
				}
				if mayStand(piece, to) {
					moves = append(moves, run.Toward(to))
				}
			}
		}
	}
	return moves
}

func (p *Position) appendKicks(moves []core.Action) []core.Action {
	holder, from := p.holder(), p.ball
	for _, path := range gaitOf(holder).kicks[from] {
		for _, to := range path {
			caught := p.board[to] != core.NoPiece
			if caught || !inBox(to) {
				moves = append(moves, core.NewAction(core.Kick, holder.Role(), from, to))
			} else if scores(from, to) {
				// A box is at the edge, so the path ends here.
				moves = append(moves, core.NewAction(core.Goal, holder.Role(), from, to))
			}
			if caught {
				break
			}
		}
	}
	return moves
}

func (p *Position) appendTackles(moves []core.Action) []core.Action {
	if p.holder() == core.NoPiece {
		return moves
	}
	for role := core.Pawn; role <= core.King; role++ {
		from := p.teams[p.turn][role]
		if passed, ok := gaitOf(role.Of(p.turn)).tackles.between(from, p.ball); ok && p.firstOccupied(passed) == core.NoSquare {
			moves = p.appendLandings(moves, from)
		}
	}
	return moves
}

// appendLandings appends the tackles of a piece that reaches the holder.
func (p *Position) appendLandings(moves []core.Action, from core.Square) []core.Action {
	tackler, before := p.board[from], len(moves)
	tackle := core.NewAction(core.Tackle, tackler.Role(), from, p.ball)
	for _, step := range around(p.ball) {
		if landing := step[0]; (p.board[landing] == core.NoPiece || landing == from) && mayStand(tackler, landing) {
			moves = append(moves, tackle.Then(core.NoRole, p.ball, landing))
		}
	}
	if len(moves) == before {
		moves = append(moves, tackle.Then(core.NoRole, p.ball, from))
	}
	return moves
}

func (p *Position) firstOccupied(path []core.Square) core.Square {
	for _, square := range path {
		if p.board[square] != core.NoPiece {
			return square
		}
	}
	return core.NoSquare
}
