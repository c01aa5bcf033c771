package rules

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Event is something off the board that ends a game.
type Event string

// The events.
const (
	EventResignation Event = "resignation"
	EventTimeout     Event = "timeout"
	EventAgreement   Event = "agreement"
	EventDrawClaim   Event = "draw_claim"
	EventWinClaim    Event = "win_claim"
	EventFullTime    Event = "full_time" // football only
)

// ErrInvalidEvent is wrapped by the error for an event that makes no sense in any position of the game.
var ErrInvalidEvent = errors.New("invalid event")

// End ends the game by an event. Resignation and timeout need the color that resigned or ran out, and the claim
// of a win the color that makes it. The first two lose, unless a search proves that the opponent cannot win;
// [Status.Winnability] then has the search's answer. Where perpetual check or chase loses, a resignation always does.
// The error is a [*Rejection] if the game is already over or a claim does not hold.
func (g *Game) End(event Event, color Color) error {
	return g.EndContext(context.Background(), event, color)
}

// EndContext is [Game.End] whose search stops when a context ends. It then returns the context's error, and the game goes on.
func (g *Game) EndContext(ctx context.Context, event Event, color Color) error {
	ending, refusal, err := g.endingBy(event, color)
	if err != nil {
		return err
	}
	if already := g.ending(); already.Over() {
		return g.reject(refuseGameOver(already))
	}
	if refusal.Refused() {
		return g.reject(refusal)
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

// endingBy returns the ending that an event asks for, or the refusal of a claim.
func (g *Game) endingBy(event Event, color Color) (ending core.Ending, refusal core.Refusal, err error) {
	side, named := color.side()
	switch event {
	case EventResignation, EventTimeout:
		if ending = core.Win(side.Other(), string(event)); !named {
			err = fmt.Errorf("%w: a %s needs the color of the side that it befalls", ErrInvalidEvent, event)
		}
	case EventAgreement:
		ending = core.Drawn(core.Agreement)
	case EventDrawClaim:
		ending, refusal = g.claimDraw()
	case EventWinClaim:
		if ending, refusal = g.claimWin(side); !named {
			err = fmt.Errorf("%w: the claim of a win needs the color of the side that makes it", ErrInvalidEvent)
		}
	case EventFullTime:
		if !g.variant.def.HasBall {
			return ending, refusal, fmt.Errorf("%w: %s has no full time", ErrInvalidEvent, g.variant.ID())
		}
		goals := g.now().Details().Match.Goals
		ending = core.WinFor(goals[core.White] >= goals[core.Black], goals[core.Black] >= goals[core.White], core.FullTime)
	default:
		err = fmt.Errorf("%w %s", ErrInvalidEvent, core.Quote(string(event)))
	}
	return ending, refusal, err
}

// Submit is [Game.PlayAs] for a move in a game that is being played now, so it is refused after a [Status.Late]
// ending too. The other ways to play accept it, for stored games go on past such endings.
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
	ending, _ := g.endingAndLateness()
	return ending
}

func (g *Game) endingAndLateness() (ending core.Ending, late bool) {
	if ending := g.decision(); ending.Over() {
		return ending, false
	}
	automatic := g.automaticEnding()
	if !automatic.Decisive() && !g.now().dead {
		if ending := g.lateEnding(); ending.Over() {
			return ending, true
		}
	}
	return automatic, false
}

// lateEnding returns an ending that is looked for only at the last position. A release
// lacked it, so a stored game may have gone on, and a history that passes through it is replayed.
func (g *Game) lateEnding() core.Ending {
	if ending := g.endingByChase(); ending.Over() {
		return ending
	}
	return g.deadEnding()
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
func (g *Game) closed() bool { return g.halted() || !g.playOn && g.lateEnding().Over() }

// bindingEnding returns the automatic ending, unless the game plays on past it.
func (g *Game) bindingEnding() core.Ending {
	if g.playOn {
		return core.Ending{}
	}
	return g.automaticEnding()
}

// automaticEnding returns the ending that material or history brings with no claim.
func (g *Game) automaticEnding() core.Ending {
	repetition := cmp.Or(g.endingByFoul(), g.endingByRepetition())
	switch {
	case repetition.Decisive():
		return repetition
	case g.now().dead:
		return core.Drawn(core.InsufficientMaterial)
	}
	return g.breakTie(cmp.Or(g.endingByClock(), repetition))
}
