package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// The FIDE limits, in plies and in occurrences.
const (
	claimableClock       = 100
	claimableRepetitions = 3
)

// shortestFivefold is the fewest plies that can repeat a position five times, at four to a cycle.
const shortestFivefold = 4 * (automaticRepetitions - 1)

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
// resigned or ran out; it loses, unless its opponent cannot win. The error is a
// [*Rejection] if the game is already over or a claim does not hold.
func (g *Game) End(event Event, color Color) error {
	ending, err := g.endingBy(event, color)
	if err != nil {
		return err
	}
	if already := g.ending(); already.Over() {
		return g.reject(refuseGameOver(already))
	}
	if !ending.Over() {
		return g.reject(core.Refuse(core.NoClaim, "No draw can be claimed in this position."))
	}
	g.event = ending
	return nil
}

func (g *Game) endingBy(event Event, color Color) (core.Ending, error) {
	switch event {
	case EventResignation, EventTimeout:
		loser := slices.Index(colors[:], color)
		if loser < 0 {
			return core.Ending{}, fmt.Errorf("%w: a %s needs the color of the side that it befalls", ErrInvalidEvent, event)
		}
		if winner := core.Color(loser).Other(); !g.now().CannotWin(winner) {
			return core.Win(winner, string(event)), nil
		}
		return core.Drawn(string(event)), nil
	case EventAgreement:
		return core.Drawn(string(Agreement)), nil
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
		return core.WinFor(goals[core.White] >= goals[core.Black], goals[core.Black] >= goals[core.White], string(FullTime)), nil
	}
	return core.Ending{}, fmt.Errorf("%w %s", ErrInvalidEvent, core.Quote(string(event)))
}

// ending returns how the game has ended, if it has.
func (g *Game) ending() core.Ending {
	if ending := g.decision(); ending.Over() {
		return ending
	}
	if draw := g.automaticDraw(); draw != "" {
		return core.Drawn(string(draw))
	}
	return core.Ending{}
}

// finalEnding returns the ending after which no move is accepted, if there is one.
func (g *Game) finalEnding() core.Ending {
	if g.playOn {
		return g.decision()
	}
	return g.ending()
}

// decision returns an ending that playing on cannot set aside.
func (g *Game) decision() core.Ending {
	if g.event.Over() {
		return g.event
	}
	return g.now().Ending(g.moves)
}

// halted reports whether the game takes no move though its position may have some.
func (g *Game) halted() bool {
	return g.event.Over() || g.now().mayBeDrawn && !g.playOn && g.automaticDraw() != ""
}

func (g *Game) automaticDraw() Termination {
	switch now := g.now(); {
	case now.dead:
		return InsufficientMaterial
	case now.DrawClock() >= automaticClock:
		return SeventyFiveMoves
	case g.plies-now.anchor >= shortestFivefold && g.repetitions() >= automaticRepetitions:
		return FivefoldRepetition
	}
	return ""
}

func (g *Game) claimableDraws(repetitions int) []Termination {
	var claims []Termination
	if repetitions >= claimableRepetitions {
		claims = append(claims, ThreefoldRepetition)
	}
	if g.now().DrawClock() >= claimableClock {
		claims = append(claims, FiftyMoves)
	}
	return claims
}

func (g *Game) repetitions() int { return g.repeats.count(g.line[:g.plies+1]) }

// closed reports whether the game lists no move though its position may have some.
func (g *Game) closed() bool { return g.halted() }
