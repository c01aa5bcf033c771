package say

// How the players move. Each of these also describes its piece in the variant's Info.
var (
	FootballKingMoves   = sentence("football_king_moves", "The king moves and tackles one square in any direction, and kicks along ranks, files and diagonals.")
	FootballQueenMoves  = sentence("football_queen_moves", "The queen moves, tackles and kicks along ranks, files and diagonals.")
	FootballRookMoves   = sentence("football_rook_moves", "The rook moves, tackles and kicks along ranks and files.")
	FootballBishopMoves = sentence("football_bishop_moves", "The bishop moves, tackles and kicks along diagonals.")
	FootballKnightMoves = sentence("football_knight_moves", "The knight moves and tackles by one jump, and its kick repeats one jump in a line.")
	FootballPawnMoves   = sentence("football_pawn_moves", "The pawn moves one square straight ahead. It tackles one square, and kicks any distance, straight or diagonally ahead.")
)

// What each phase asks for.
var (
	PhaseSetup   = sentence("phase_setup", "{color} must place a piece from hand.")
	PhaseCenter  = sentence("phase_center", "{color} must lift a piece to the center.")
	PhaseKickoff = sentence("phase_kickoff", "{color} must kick off.")
	PhaseAttack  = sentence("phase_attack", "{color} is attacking, and may move a piece or pass.")
	PhaseDefend  = sentence("phase_defend", "{color} is defending, and may move a piece, tackle or pass.")
	PhaseKick    = sentence("phase_kick", "{color} has the kick, and may kick the ball or pass.")
)

// Where a player may stand.
var (
	OwnHalf           = sentence("own_half", "A team lines up in its own half.")
	KeeperStartsInBox = sentence("keeper_starts_in_box", "The king keeps goal, and starts in the box.")
	KeeperInOtherBox  = sentence("keeper_in_other_box", "A goalkeeper may stand only in his own box.")
	BoxIsForKeeper    = sentence("box_is_for_keeper", "Only the goalkeeper may stand in the box.")
	PitchOccupied     = sentence("pitch_occupied", "{color}'s {piece} stands on {square}, and nothing is captured in Football Chess.")
)

// Kicks and tackles.
var (
	KeeperKickoff      = sentence("keeper_kickoff", "The goalkeeper does not take the kick-off.")
	KickoffFromCenter  = sentence("kickoff_from_center", "The kick-off is taken from the center: {squares}.")
	KickWithoutBall    = sentence("kick_without_ball", "The {holder_piece} on {holder_square} has the ball, not the {piece} on {square}.")
	BallStopsInBox     = sentence("ball_stops_in_box", "A ball that rolls along the end rank may not stop in the box.")
	TackleWithoutBall  = sentence("tackle_without_ball", "Only a piece that holds the ball can be tackled, and none does on {square}.")
	TackleLanding      = sentence("tackle_landing", "The tackler lands on a square next to the holder, and stays back only when there is none.")
	TackleNeedsLanding = sentence("tackle_needs_landing", "A tackle also names its landing, after a slash.")
)
