package rules

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Event is something off the board that ends a game.
type Event string

// The events.
const (
	EventResignation Event = "resignation"
	EventTimeout     Event = "timeout"
	EventAgreement   Event = "agreement"
	EventDrawClaim   Event = "draw_claim"
	EventFullTime    Event = "full_time" // football only
)

// ErrInvalidEvent is wrapped by the error for an event that makes no sense in any position of the game.
var ErrInvalidEvent = errors.New("invalid event")

// End ends the game by an event. Resignation and timeout need the color that
// resigned or ran out. It loses, unless a small search proves that its opponent
// cannot win; [Status.Winnability] then has the search's answer. The error is a
// [*Rejection] if the game is already over or a claim does not hold.
func (g *Game) End(event Event, color Color) error {
	return g.EndContext(context.Background(), event, color)
}

// EndContext is [Game.End] whose search stops when a context ends. It then returns the context's error, and the game goes on.
func (g *Game) EndContext(ctx context.Context, event Event, color Color) error {
	ending, err := g.endingBy(event, color)
	if err != nil {
		return err
	}
	if already := g.ending(); already.Over() {
		return g.reject(refuseGameOver(already))
	}
	if !ending.Over() {
		return g.reject(core.Refuse(core.NoClaim, say.NoClaim))
	}
	g.referee.verdict = ""
	if event == EventResignation || event == EventTimeout {
		if ending, g.referee.verdict, err = g.reviewForfeit(ctx, ending); err != nil {
			return err
		}
	}
	g.event = ending
	return nil
}

func (g *Game) endingBy(event Event, color Color) (core.Ending, error) {
	switch event {
	case EventResignation, EventTimeout:
		loser, ok := color.side()
		if !ok {
			return core.Ending{}, fmt.Errorf("%w: a %s needs the color of the side that it befalls", ErrInvalidEvent, event)
		}
		return core.Win(loser.Other(), string(event)), nil
	case EventAgreement:
		return core.Drawn(core.Agreement), nil
	case EventDrawClaim:
		if claims := g.claimableDraws(g.repetitions()); len(claims) > 0 {
			return core.Drawn(string(claims[0])), nil
		}
		return core.Ending{}, nil
	case EventFullTime:
		if !g.variant.def.HasBall {
			return core.Ending{}, fmt.Errorf("%w: %s has no full time", ErrInvalidEvent, g.variant.ID())
		}
		goals := g.now().Details().Match.Goals
		return core.WinFor(goals[core.White] >= goals[core.Black], goals[core.Black] >= goals[core.White], core.FullTime), nil
	}
	return core.Ending{}, fmt.Errorf("%w %s", ErrInvalidEvent, core.Quote(string(event)))
}

// Submit is [Game.PlayAs] for a move in a game that is being played now, so it is refused in a dead
// position too. The other ways to play accept it, for stored games go on past such positions.
func (g *Game) Submit(color Color, text string) (Move, error) {
	if g.closed() {
		if _, refusal := g.read(text, &g.intent); refusal.Reason != core.Unreadable {
			return Move{}, g.reject(refuseGameOver(g.ending()))
		}
	}
	return g.PlayAs(color, text)
}

// ending returns how the game has ended, if it has.
func (g *Game) ending() core.Ending {
	if ending := g.decision(); ending.Over() {
		return ending
	}
	if !g.now().dead && g.provedDead() {
		return core.Drawn(core.DeadPosition)
	}
	return g.automaticEnding()
}

// finalEnding returns the ending after which no move is accepted, if there is one.
func (g *Game) finalEnding() core.Ending {
	if ending := g.decision(); ending.Over() {
		return ending
	}
	return g.bindingEnding()
}

// decision returns the ending by an event, or on the board.
func (g *Game) decision() core.Ending {
	if g.event.Over() {
		return g.event
	}
	return g.now().Ending(g.moves)
}

// halted reports whether the game takes no move though its position may have some.
func (g *Game) halted() bool {
	return g.event.Over() || g.now().mayBeDrawn && g.bindingEnding().Over()
}

// closed reports whether the game lists no move though its position may have some.
func (g *Game) closed() bool { return g.halted() || !g.playOn && g.provedDead() }

// bindingEnding returns the automatic ending, unless it is a draw that the game plays on past.
func (g *Game) bindingEnding() core.Ending {
	if !g.playOn {
		return g.automaticEnding()
	}
	if g.referee.decides {
		if ending := g.endingByRepetition(); ending.Decisive() {
			return ending
		}
	}
	return core.Ending{}
}

// automaticEnding returns the ending that material or history brings with no claim.
func (g *Game) automaticEnding() core.Ending {
	repetition := g.endingByRepetition()
	switch {
	case repetition.Decisive():
		return repetition
	case g.now().dead:
		return core.Drawn(core.InsufficientMaterial)
	}
	return cmp.Or(g.endingByClock(), repetition)
}
