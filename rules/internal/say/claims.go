package say

// What a claim of a draw lacks. These are notes to NoClaim.
var (
	TooFewRepetitions = sentence("too_few_repetitions", "It has not yet occurred three times.")
	TooFewQuietMoves  = sentence("too_few_quiet_moves", "Fewer than 50 moves by each side count toward the fifty-move rule.")
	DrawsNeedNoClaim  = sentence("draws_need_no_claim", "This game has no draw by claim: its limits end it by themselves.")
)

// What a claim of a win lacks.
var (
	NoWinClaims        = sentence("no_win_claims", "No win can be claimed in this game.")
	WinClaimOutOfTurn  = sentence("win_claim_out_of_turn", "Only the side to move may claim a win, and it is {color}'s turn.")
	ImpasseKingOutside = sentence("impasse_king_outside", "To claim an impasse, the king must be in the promotion zone.")
	ImpasseInCheck     = sentence("impasse_in_check", "A side that is in check may not claim an impasse.")
	ImpasseFewPieces   = sentence("impasse_few_pieces", "To claim an impasse, {color} needs {needed_number} pieces in the promotion zone besides the king, and has {number}.")
	ImpasseFewPoints   = sentence("impasse_few_points", "To claim an impasse, {color} needs {needed_number} points in the promotion zone and in hand, and has {number}.")
)
