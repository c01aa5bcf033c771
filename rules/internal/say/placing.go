package say

// Games given by definition: makruk's kin.
var (
	KingMayNotFlee   = sentence("king_may_not_flee", "The {piece} is in check from {attackers}, and may move only to capture a lone attacker.")
	CountNotPast     = sentence("count_not_past", "No count has passed its limit.")
	LeapLost         = sentence("leap_lost", "The {piece} on {square} no longer has the right to leap.")
	NoLeapInCheck    = sentence("no_leap_in_check", "The {piece} may not leap while in check from {attackers}.")
	NotRipe          = sentence("promotion_outside_zone", "The {piece} on {square} cannot be promoted: it is neither in the promotion zone nor its side's last.")
	NoMoreOfKind     = sentence("promotion_limit", "{color} may not have another {piece}.")
	PromotionLanding = sentence("promotion_landing", "A {piece} is promoted where it stands, or by moving to an empty square as a {new_piece} does.")
	PromotionChecks  = sentence("promotion_checks", "A promotion may not give check.")
	PromotionAttacks = sentence("promotion_attacks", "On {square} the {piece} would attack the {enemy_piece} on {enemy_square}, which no promotion may do.")
)

// Games given by definition: placing.
var (
	MustDrop      = sentence("must_drop", "{color} must first drop a piece from hand.")
	MustDropKind  = sentence("must_drop_piece", "{color} must first drop a {piece}.")
	FirstRankDrop = sentence("first_rank_drop", "A {piece} is dropped only on its side's first rank.")
	SameShadeDrop = sentence("same_color_drop", "{color} already has a {piece} on a square of the same color as {square}.")
	ShadeNeeded   = sentence("color_needed", "This drop would leave no room for a {piece} on each color of square.")
)

// Games given by definition: turning over.
var (
	MustDemote     = sentence("must_demote", "The {piece} must be turned back on {square}. Say what it becomes: a {pieces}.")
	NotDemoted     = sentence("not_demoted", "The {piece} cannot be turned back by this move.")
	TurnsOnCapture = sentence("turns_on_capture", "The {piece} is turned over only by a capture.")
)
