package say

// Text that is no move.
var (
	NotAMove      = sentence("not_a_move", `"{text}" is not a move. Write one in SAN (Nf3) or UCI (g1f3), with squares from a1 to {last_square}.`)
	OffTheBoard   = sentence("off_the_board", `"{text}" names a square off the board, which runs from a1 to {last_square}.`)
	ForeignLetter = sentence("foreign_letter", `"{text}" seems to use the piece letters of another language. Only the English K, Q, R, B, N and P are read, and figurines.`)
	UnknownLetter = sentence("unknown_letter", `"{text}" names no piece of this game, where a piece's letter is {letters}.`)
)

// The state of the game.
var (
	GameWon         = sentence("game_won", "The game is over: {color} has won ({termination}).")
	GameRecorded    = sentence("game_recorded", "The game is over: its record gives the result {text}.")
	GameDrawn       = sentence("game_drawn", "The game is over: it is drawn ({termination}).")
	WrongTurn       = sentence("wrong_turn", "It is {color}'s turn.")
	EnemyPiece      = sentence("enemy_piece", "It is {color}'s turn, and the {piece} on {square} is {owner_color}'s.")
	NoClaim         = sentence("no_claim", "No draw can be claimed in this position.")
	NullMoveInCheck = sentence("null_move_in_check", "A side that is in check may not make a null move.")
)

// Which piece is meant.
var (
	Ambiguous       = sentence("ambiguous", "More than one {piece} can go to {square}: say whether it is the one on {squares}.")
	EmptySquare     = sentence("empty_square", "{color} has no piece on {square}.")
	MissingOnSquare = sentence("missing_on_square", "{color} has no {piece} on {square}.")
	MissingOnFile   = sentence("missing_on_file", "{color} has no {piece} on the {file}-file.")
	MissingOnRank   = sentence("missing_on_rank", "{color} has no {piece} on rank {rank}.")
	MissingOnBoard  = sentence("missing_on_board", "{color} has no {piece} on the board.")
	MissingInHand   = sentence("missing_in_hand", "{color} has no {piece} in hand.")
)

// A kind of move that the game does not have.
var (
	NoPassing  = sentence("no_passing", "A player may not pass in this game.")
	NoKicks    = sentence("no_kicks", "There is no ball to kick in this game.")
	NoCompound = sentence("no_compound_moves", "In this game a move is one piece going to one square.")
	NoDrops    = sentence("no_drops", "Pieces are not dropped in this game.")
	NoCastling = sentence("no_castling", "There is no castling in {game}.")
	// NoPromotion is for a game in which no piece ever promotes.
	NoPromotion = sentence("no_promotion", "Nothing is promoted in {game}.")
)
