package say

// Janggi, and the games that borrow its rules.
var (
	HopsOverItsLike = sentence("hops_over_its_like", "The {piece} on {square} may not hop over another, and one stands on {screen_square}.")
	CapturesItsLike = sentence("captures_its_like", "The {piece} on {square} may not capture another, and one stands on {target_square}.")
	FacingStands    = sentence("facing_stands", "The {piece} on {square} faces the one on {enemy_square}, and a move must end that.")
	SideMayNotPass  = sentence("side_may_not_pass", "{color} may not pass in this game.")
	PassWithMoves   = sentence("pass_with_moves", "A player may pass only when there is no other move.")
	PassInCheck     = sentence("pass_in_check", "A player may not pass while in check from {attackers}.")
)
