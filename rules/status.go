package rules

import "github.com/arbiter/arbiter/rules/internal/core"

// Status is how a game stands.
type Status struct {
	Outcome        Outcome
	Termination    Termination   // empty while the game goes on
	Check          bool          // whether the side to act is in check
	Checkers       []string      // and from which squares
	ClaimableDraws []Termination // what a player may claim now
	ClaimableWins  []Termination // and what the side to act may
	Repetitions    int           // how often this position has occurred, itself included
	Count          Count         // toward a draw, in makruk and its kin
	Football       *Football     // nil in a game without a ball

	// Late is set if the ending is one that is looked for only at the last position, as a dead position and a perpetual
	// chase are. Players may have gone on past it, or scored the game otherwise, so only [Game.Submit] refuses a move.
	Late bool

	// Winnability is the answer that decided a resignation or timeout: whether the other side could have won.
	// It is empty after any other ending, and after a resignation that loses in spite of it.
	Winnability Winnability
}

// Count is a count toward a draw, which may be claimed once it is past its limit.
// Both numbers are in plies, and are 0 while nothing is counted.
type Count struct{ Limit, Plies int }

// Football is the state of play in Football Chess.
type Football struct {
	Phase                  Phase
	Ball                   string // its square; empty before the kick-off is set
	Attacker               Color  // who holds the ball or last held it; empty in setup
	WhiteGoals, BlackGoals int
}

// Color is a side.
type Color string

// The two sides.
const (
	White Color = "white"
	Black Color = "black"
)

var colors = [...]Color{core.White: White, core.Black: Black}

// side returns the engines' name for the color, if it is one of the two.
func (c Color) side() (side core.Color, ok bool) {
	if c == Black {
		return core.Black, true
	}
	return core.White, c == White
}

// Outcome says who has won.
type Outcome string

// The outcomes.
const (
	Ongoing   Outcome = "ongoing"
	WhiteWins Outcome = "white_wins"
	BlackWins Outcome = "black_wins"
	Draw      Outcome = "draw"
)

var outcomes = [...]Outcome{core.Ongoing: Ongoing, core.WhiteWins: WhiteWins, core.BlackWins: BlackWins, core.Draw: Draw}

// Termination says why a game has ended.
type Termination string

// The endings on the board.
const (
	Checkmate    Termination = core.Checkmate
	Stalemate    Termination = core.Stalemate
	ThreeChecks  Termination = core.ThreeChecks
	KingInCenter Termination = core.KingInCenter
	RaceFinished Termination = core.RaceFinished
	KingExploded Termination = core.KingExploded
	NoPieces     Termination = core.NoPieces
	Extinction   Termination = core.Extinction  // a side has too few of the pieces that it must keep
	GoalReached  Termination = core.GoalReached // a piece has reached its goal
	CheckCount   Termination = core.CheckCount  // a side has given all the checks that it needed
	Bikjang      Termination = core.Bikjang     // the generals were left facing each other
	DoublePass   Termination = core.DoublePass  // both sides passed in turn
)

// The automatic draws, which [Game.SetPlayOn] lets a game go past.
const (
	InsufficientMaterial Termination = core.InsufficientMaterial
	DeadPosition         Termination = core.DeadPosition // neither side can win, whatever is played
	SeventyFiveMoves     Termination = core.SeventyFiveMoves
	FivefoldRepetition   Termination = core.FivefoldRepetition
	MoveLimit            Termination = core.MoveLimit // a game's own number of moves without progress
)

// The endings by a game's own rules of repetition. [Game.SetPlayOn] passes them too.
const (
	Repetition     Termination = core.Repetition
	PerpetualCheck Termination = core.PerpetualCheck
	PerpetualChase Termination = core.PerpetualChase
)

// The endings that [Game.End] makes.
const (
	ThreefoldRepetition Termination = core.ThreefoldRepetition
	FiftyMoves          Termination = core.FiftyMoves
	Counting            Termination = core.Counting // the count of makruk has passed its limit
	Impasse             Termination = core.Impasse  // a king has entered the enemy camp with enough pieces
	Resignation         Termination = core.Resignation
	Timeout             Termination = core.Timeout
	Agreement           Termination = core.Agreement
	FullTime            Termination = core.FullTime
)

// Phase says which kind of action is next in football.
type Phase string

// The phases.
const (
	PhaseSetup   Phase = "setup"   // place a piece
	PhaseCenter  Phase = "center"  // lift a piece to the center
	PhaseKickoff Phase = "kickoff" // kick
	PhaseAttack  Phase = "attack"  // move or pass
	PhaseDefend  Phase = "defend"  // move, tackle or pass
	PhaseKick    Phase = "kick"    // kick or pass
)

// Status returns how the game stands.
func (g *Game) Status() Status {
	ending, late := g.endingAndLateness()
	checkers := core.SquareNames(g.now().Checkers())
	status := Status{
		Outcome:     outcomes[ending.Outcome],
		Termination: Termination(ending.Termination),
		Late:        late,
		Check:       len(checkers) > 0,
		Checkers:    checkers,
		Repetitions: g.repetitions(),
	}
	if !ending.Over() {
		status.ClaimableDraws, status.ClaimableWins = g.claimableDraws(status.Repetitions), g.claimableWins()
	}
	if g.event.Over() {
		status.Winnability = g.referee.verdict
	}
	if g.variant.def.CountsToDraw {
		status.Count = Count(g.now().Details().Count)
	}
	if g.variant.def.HasBall {
		match := g.now().Details().Match
		status.Football = &Football{
			Phase:      Phase(match.Phase),
			Ball:       match.Ball.String(),
			WhiteGoals: match.Goals[core.White],
			BlackGoals: match.Goals[core.Black],
		}
		if match.HasAttacker {
			status.Football.Attacker = colors[match.Attacker]
		}
	}
	return status
}
