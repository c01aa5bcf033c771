package rules

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Rejection is the error for a move, or an [Event], that the rules refuse.
type Rejection struct {
	Reason  Reason
	Message string   // a sentence to show the player
	Squares []string // the squares to highlight
	// Candidates are, in UCI and sorted, the moves that fit an ambiguous text, the
	// legal moves between the same squares for the two promotion reasons, and the
	// captures where one is required.
	Candidates []string
	// Key names the sentence of Message, and Args fills it in, so that a program can word it itself. See [Sentences].
	Key  string
	Args map[string]string
	// Wording is nil unless Message is in a game's own terms or a chosen notation, which Key and Args never are.
	Wording *Wording
}

func (r *Rejection) Error() string { return r.Message }

// Reason says why something is refused.
type Reason string

// The reasons. Where several apply, the first of them is given.
const (
	ReasonUnreadable           Reason = "unreadable"            // no move in any notation, or off the board
	ReasonGameOver             Reason = "game_over"             // the game has ended
	ReasonWrongTurn            Reason = "wrong_turn"            // the sender, or the piece, is of the side that is not to act
	ReasonAmbiguous            Reason = "ambiguous"             // legal moves from several squares fit
	ReasonWrongPhase           Reason = "wrong_phase"           // football's phase takes another kind of action
	ReasonNoPiece              Reason = "no_piece"              // the side has no such piece there
	ReasonIllegalPattern       Reason = "illegal_pattern"       // the piece does not move so, or the game has no such move
	ReasonNotInHand            Reason = "not_in_hand"           // a drop of a piece that is not held
	ReasonNotHolder            Reason = "not_holder"            // a kick by, or tackle on, a piece without the ball
	ReasonNoRight              Reason = "no_right"              // the right to castle, leap or lead the queen is gone
	ReasonPathBlocked          Reason = "path_blocked"          // a piece stands in the way
	ReasonOccupied             Reason = "occupied"              // the destination holds a piece that this move cannot take
	ReasonSquareForbidden      Reason = "square_forbidden"      // the piece or ball may not stop there
	ReasonDropForbidden        Reason = "drop_forbidden"        // the drop would double a pawn, or give a check or mate that it may not
	ReasonKingInCheck          Reason = "king_in_check"         // the king would be in check or blown up, or castles or leaps from check
	ReasonCrossesCheck         Reason = "crosses_check"         // the king would cross an attacked square
	ReasonCheckForbidden       Reason = "check_forbidden"       // the game forbids giving check
	ReasonCaptureRequired      Reason = "capture_required"      // the game demands a capture
	ReasonPromotionUnavailable Reason = "promotion_unavailable" // that promotion cannot be had
	ReasonPromotionRequired    Reason = "promotion_required"    // the piece to promote to is missing
	ReasonNoClaim              Reason = "no_claim"              // the draw or win cannot be claimed
)

var reasons = [...]Reason{
	core.Unreadable:           ReasonUnreadable,
	core.GameOver:             ReasonGameOver,
	core.WrongTurn:            ReasonWrongTurn,
	core.Ambiguous:            ReasonAmbiguous,
	core.WrongPhase:           ReasonWrongPhase,
	core.NoSuchPiece:          ReasonNoPiece,
	core.IllegalPattern:       ReasonIllegalPattern,
	core.NotInHand:            ReasonNotInHand,
	core.NotHolder:            ReasonNotHolder,
	core.NoRight:              ReasonNoRight,
	core.PathBlocked:          ReasonPathBlocked,
	core.Occupied:             ReasonOccupied,
	core.SquareForbidden:      ReasonSquareForbidden,
	core.DropForbidden:        ReasonDropForbidden,
	core.KingInCheck:          ReasonKingInCheck,
	core.CrossesCheck:         ReasonCrossesCheck,
	core.CheckForbidden:       ReasonCheckForbidden,
	core.CaptureRequired:      ReasonCaptureRequired,
	core.PromotionUnavailable: ReasonPromotionUnavailable,
	core.PromotionRequired:    ReasonPromotionRequired,
	core.NoClaim:              ReasonNoClaim,
}

func (g *Game) reject(refusal core.Refusal) *Rejection {
	rejection := &Rejection{
		Reason:  reasons[refusal.Reason],
		Squares: core.SquareNames(refusal.Squares),
		Key:     string(refusal.Key),
		Args:    refusal.Writing(g.sanOf).Args(),
		Wording: g.wording(refusal),
	}
	if w := rejection.Wording; w != nil {
		rejection.Message = say.Key(w.Key).English(w.Args)
	} else {
		rejection.Message = refusal.Key.English(rejection.Args)
	}
	for _, a := range refusal.Candidates {
		rejection.Candidates = append(rejection.Candidates, string(notation.AppendUCI(nil, a, g.variant.def)))
	}
	slices.Sort(rejection.Candidates)
	return rejection
}

func (g *Game) sanOf(a core.Action) string {
	return string(g.variant.san.Append(nil, a, &g.now().Moment, nil, g.moves[:0]))
}
