package say

// Games given by definition: the way and the destination.
var (
	NotItsMove    = sentence("not_its_move", "A {piece} does not move from {square} to {target_square}.")
	OnlyToCapture = sentence("only_to_capture", "A {piece} goes from {square} to {target_square} only to capture.")
	NothingToHop  = sentence("nothing_to_hop", "The {piece} on {square} has no piece to hop over that would bring it to {target_square}.")
	NotACapture   = sentence("not_a_capture", "{color}'s {piece} stands on {square}, and cannot be captured by such a move.")
	OutsideRegion = sentence("outside_region", "A {piece} of {color}'s may not stand on {square}.")
	DeadEnd       = sentence("dead_end", "On {square} a {piece} could never move again.")
)

// Games given by definition: drops.
var (
	OutsideDropRegion = sentence("outside_drop_region", "A {piece} may not be dropped on {square}.")
	DoubledDrop       = sentence("doubled_drop", "{color} may not drop another {piece} on the {file}-file.")
	DropChecks        = sentence("drop_checks", "A drop may not give check in {game}.")
	DropMates         = sentence("drop_mates", "A {piece} may not be dropped to give checkmate.")
)

// Games given by definition: royal pieces.
var (
	KingsFace         = sentence("kings_face", "The kings on {square} and {enemy_square} would face each other with nothing between them.")
	RoyalAttacked     = sentence("royal_attacked", "This move would leave the {piece} on {square} in check from {attackers}.")
	AllRoyalsAttacked = sentence("all_royals_attacked", "This move would leave every {piece} of {color}'s in check at once, from {attackers}.")
)

// Games given by definition: promotion.
var (
	MustPromote   = sentence("must_promote", "The {piece} must be promoted on {square}. Say what it becomes: a {pieces}.")
	OtherPromoted = sentence("other_promotion", "The {piece} can become only a {pieces}.")
	NoneToBecome  = sentence("none_to_become", "The {piece} may not go to {square}, for there is nothing that it can become.")
	NotPromoted   = sentence("not_promoted", "The {piece} cannot be promoted by this move.")
)
