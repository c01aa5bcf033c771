package core

// Position is one moment of a game. It knows its own moves and its own ending;
// history, and all that follows from it, belongs to the caller.
//
// A buf is scratch space that the method overwrites. It allocates only if buf has room for fewer than MaxMoves,
// or for fewer than the position has.
// A next is another Position of the same variant.
type Position interface {
	// Parse replaces the position with the one written in text, or with the start if it is blank.
	Parse(text string) ([]Warning, error)
	// AppendText appends the position's canonical text.
	AppendText(dst []byte) []byte

	// CopyTo makes another Position of the same variant equal to this one.
	CopyTo(dst Position)

	// Turn returns the side that acts next.
	Turn() Color
	// MoveNumber returns the number of the next move, or 0 in a game that numbers each action.
	MoveNumber() int
	// PieceAt returns the piece on a square of the board.
	PieceAt(Square) Piece
	// Checkers returns the squares from which the side to act is in check.
	Checkers() []Square
	// Details returns what the position holds besides its board.
	Details() Details

	// Moves returns the legal moves.
	Moves(buf []Action) []Action
	// Resolve is a shortcut that may always give up. If it does not, its move is the only one of Matches.
	Resolve(in *Intent) (Action, bool)
	// Matches returns the legal moves that the intent fits.
	Matches(in *Intent, buf []Action) []Action
	// Explain says why an intent that fits no legal move is refused. The game is
	// not over, the intent is within the board, and its source is not an enemy.
	Explain(in *Intent) Refusal
	// Play writes the position after a legal move, or after PassAction, into next.
	Play(a Action, next Position) Effect
	// Captured returns the piece that a legal move takes.
	Captured(a Action) Piece
	// Changed appends the squares whose piece differs in next.
	Changed(dst []Square, next Position) []Square
	// Facts returns those of a legal move. next is the position after it, or nil for no mark. legal holds
	// all the legal moves or none, and its spare capacity is used as scratch space.
	Facts(a Action, legal []Action, next Position) Facts

	// Ending returns the variant's own ending, checkmate or stalemate.
	Ending(buf []Action) Ending
	// CannotWin reports whether a side lacks the material ever to win.
	CannotWin(Color) bool
	// Dead reports whether neither side has. Before the last position of a history it need
	// not look hard, and must not: stored games go on past the draws that their release missed.
	Dead(last bool) bool
	// DrawClock returns the plies that count toward the fifty-move rule.
	DrawClock() int32
	// Key returns a value that is equal for exactly the positions that repeat this one.
	Key() Key
	// Digest returns a cheap number that is equal wherever Key is, and seldom elsewhere.
	Digest() uint64
}

// Lockable is a Position that can tell when men that never move keep a side from winning.
type Lockable interface {
	// Locked reports whether that is proved. The game is not over.
	Locked(winner Color) bool
}

// A Sampler is a position that may have too many moves for a search to try.
type Sampler interface {
	// SomeMoves returns each move of a piece in only one of its legal forms.
	SomeMoves(buf []Action) []Action
}

// A Passer is a position in which passes in a row can end the game.
type Passer interface {
	// Passes returns how many led to it. Key leaves them out.
	Passes() int
}

// An Inspector is a position that answers what the notations of shogi and xiangqi ask. Every game with a Template has such positions.
type Inspector interface {
	// Reaches reports whether the piece on a square could go to another, if it had no king to care for.
	Reaches(from, to Square) bool
	// InCheck reports whether there are any Checkers, and allocates nothing.
	InCheck() bool
}

// MaxMoves is room for the moves of any position with chess's pieces. The most that an editor's board could
// have, with n pieces of 27 moves each on 64-n squares that 16 pieces reach, and drops and promotions, is under 1,000.
// A game given by definition may have more, and its list then outgrows the buffer as any slice does.
const MaxMoves = 1024

// Effect says what a move means for the history of a game.
type Effect struct {
	// Reversible is set if the positions before the move could occur again. One that does not hand on the turn never is.
	Reversible bool
	// ChangesMaterial is set if CannotWin may have changed.
	ChangesMaterial bool
	// DrawClock is that of the next position, which every move has to know.
	DrawClock int32
}

// Key holds a whole position rather than a hash of it, so no collision can draw a game.
type Key struct {
	Board     [4]uint64
	Rights    uint64
	Promoted  uint64
	Hands     [2][8]uint8
	Checks    [2]uint8
	Turn      Color
	EnPassant Square
	// Packed holds a position that is too large for the fields above.
	Packed string
}

// Details is what a position holds besides its board. A game leaves the fields that it lacks zero.
type Details struct {
	Hands       [2]Hand
	Promoted    []Square
	Walls       []Square
	ChecksGiven [2]uint8
	Count       Count
	Match       Match
}

// Count is a count toward a draw, in plies. Its limit is 0 while nothing is counted.
type Count struct{ Limit, Plies int }

// Match is the state of play in a game with a ball.
type Match struct {
	Phase       string
	Ball        Square
	Attacker    Color
	HasAttacker bool
	Goals       [2]int
}
