package say

// How the pieces move. Each of these also describes its piece in a variant's Info.
var (
	KingMoves   = sentence("king_moves", "A king moves one square.")
	QueenMoves  = sentence("queen_moves", "A queen moves along a rank, file or diagonal.")
	RookMoves   = sentence("rook_moves", "A rook moves along a rank or file.")
	BishopMoves = sentence("bishop_moves", "A bishop moves along a diagonal.")
	KnightMoves = sentence("knight_moves", "A knight jumps two squares one way and one square across.")
	PawnMoves   = sentence("pawn_moves", "A pawn steps one square ahead, or two from its starting rank, and goes one square diagonally ahead only to capture.")

	SingleStepPawnMoves = sentence("single_step_pawn_moves", "A pawn steps one square ahead, never two, and goes one square diagonally ahead only to capture.")
	HordePawnMoves      = sentence("horde_pawn_moves", "A pawn steps one square ahead, or two from its first two ranks, and goes one square diagonally ahead only to capture.")
)

// The way and the destination.
var (
	NoneCanReach         = sentence("none_can_reach", "No {piece} can reach {square}.")
	PawnCaptureNeedsFile = sentence("pawn_capture_needs_file", "A pawn's capture is written with the file that it leaves.")
	Blocked              = sentence("blocked", "The {piece} on {square} is in the way.")
	OwnPiece             = sentence("own_piece", "{color}'s {piece} stands on {square}, and a side does not capture its own pieces.")
	PawnBlocked          = sentence("pawn_blocked", "{color}'s {piece} stands on {square}, and a pawn does not capture straight ahead.")
	DropOccupied         = sentence("drop_occupied", "{color}'s {piece} stands on {square}, and a piece is dropped only on an empty square.")
	PawnDropOnEndRank    = sentence("pawn_drop_on_end_rank", "A pawn may not be dropped on the first or last rank.")
)

// The king's safety.
var (
	StillInCheck = sentence("still_in_check", "The king is in check from {attackers}, and this move does not end it.")
	Pinned       = sentence("pinned", "The {piece} on {square} is pinned to the king by the {enemy_piece} on {enemy_square}.")
	ExposesKing  = sentence("exposes_king", "This move would expose the king to {attackers}.")
	IntoCheck    = sentence("into_check", "On {square} the king would be in check from {attackers}.")
)

// Castling.
var (
	NoKing           = sentence("no_king", "{color} has no king.")
	NoKingsideRight  = sentence("no_kingside_right", "{color} has no right to castle kingside: that needs a king and a rook that have never moved.")
	NoQueensideRight = sentence("no_queenside_right", "{color} has no right to castle queenside: that needs a king and a rook that have never moved.")
	CastleInCheck    = sentence("castle_in_check", "The king may not castle while in check from {attackers}.")
	CrossesCheck     = sentence("crosses_check", "The king may not cross {square}, which is attacked by {attackers}.")
)

// Promotion.
var (
	PromotionMissing  = sentence("promotion_missing", "Say what the pawn becomes: a {pieces}.")
	PromotionLimited  = sentence("promotion_limited", "The pawn can become only a {pieces}.")
	NothingToBecome   = sentence("nothing_to_become", "The pawn may not go to the last rank, for there is nothing that it can become.")
	StrayPromotion    = sentence("stray_promotion", "Only a pawn that reaches the last rank is promoted.")
	PromotionFromHand = sentence("promotion_from_hand", "A pawn is promoted to a piece taken from the opponent's hand.")
)

// The rules of single games.
var (
	MustCapture       = sentence("must_capture", "You must capture: {moves}.")
	CheckForbidden    = sentence("check_forbidden", "No move may give check in {game}.")
	AtomicKingCapture = sentence("atomic_king_capture", "{color}'s {piece} stands on {square}, and a king does not capture in Atomic.")
	ExplodesOwnKing   = sentence("explodes_own_king", "The explosion on {square} would blow up your own king.")
)

// Medieval chess.
var (
	MedievalKingMoves  = sentence("medieval_king_moves", "The king moves one square, or on his first move leaps two, straight or diagonally.")
	MedievalQueenMoves = sentence("medieval_queen_moves", "The queen moves one square diagonally, or on her first move leaps two.")
	AlphynMoves        = sentence("alphyn_moves", "The alphyn jumps exactly two squares diagonally.")

	NotFirstMove      = sentence("not_first_move", "The {piece} on {square} has moved before, and may do this only on a first move.")
	LeapOverEnemy     = sentence("leap_over_enemy", "The king may not leap over the enemy {piece} on {square}.")
	LeapOccupied      = sentence("leap_occupied", "{color}'s {piece} stands on {square}, and a leap never captures.")
	LeapInCheck       = sentence("leap_in_check", "The king may not leap or lead the queen while in check from {attackers}.")
	JointOccupied     = sentence("joint_occupied", "{color}'s {piece} stands on {square}, and neither piece captures when the king leads the queen.")
	JointOtherPieces  = sentence("joint_other_pieces", "Two pieces move in one turn only when the king leads the queen.")
	JointQueenHasLeft = sentence("joint_queen_has_left", "The king may lead only the queen that has never left {square}.")
	JointSameSquare   = sentence("joint_same_square", "The king and the queen cannot both go to {square}.")
)
