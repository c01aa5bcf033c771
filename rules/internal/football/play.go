package football

import "github.com/arbiter/arbiter/rules/internal/core"

// Play implements core.Position. Repetition means nothing in football, so no move is reversible.
func (p *Position) Play(a core.Action, next core.Position) core.Effect {
	p.play(a, next.(*Position))
	return core.Effect{}
}

func (p *Position) play(a core.Action, n *Position) {
	if a.Kind() == core.Goal {
		conceded, goals := keepers[a.To()].Color(), p.goals
		goals[conceded.Other()] = min(goals[conceded.Other()]+1, core.MaxCounter)
		*n = lineUp(conceded, goals)
		return
	}
	*n = *p
	switch a.Kind() {
	case core.Drop:
		n.put(a.Role().Of(p.turn), a.To())
	case core.Normal:
		n.move(a.From(), a.To())
		if p.ball == a.From() || p.phase == center {
			n.ball = a.To()
		}
	case core.Tackle:
		n.ball = a.Second().To()
		n.move(a.From(), n.ball)
	case core.Kick:
		n.ball = a.To()
	}
	n.advance()
}

func (p *Position) put(piece core.Piece, s core.Square) {
	p.board[s], p.teams[piece.Color()][piece.Role()] = piece, s
}

func (p *Position) move(from, to core.Square) {
	piece := p.board[from]
	p.board[from] = core.NoPiece
	p.put(piece, to)
}

// advance sets who acts next, and in which phase, after the action of this one.
func (p *Position) advance() {
	other, holder := p.turn.Other(), p.holder()
	switch p.phase {
	case setup:
		if p.teams[p.turn].placed() {
			if p.turn = other; p.teams[other].placed() {
				p.phase = center
			}
		}
	case center:
		p.phase = kickoff
	case attack:
		p.phase, p.turn = defend, other
	case defend:
		p.phase, p.turn = attack, other
		if holder != core.NoPiece {
			p.phase, p.turn = kick, holder.Color()
		}
	case kickoff, kick:
		p.phase = attack
		if holder != core.NoPiece {
			p.turn = holder.Color()
		}
	}
}
