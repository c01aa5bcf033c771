package core

// Kind says what sort of move an Action is.
type Kind uint8

// The kinds of move.
const (
	Normal Kind = iota
	Castle
	CastleOntoRook // a castling whose UCI is king takes rook, as the king's move alone would be ambiguous
	EnPassant
	Drop
	Leap
	Joint
	Tackle
	Kick
	Goal
	Pass
)

// Action is a move packed into an integer, one byte a field. Castling and joint
// moves have a second leg for their second piece, and a tackle has one from the
// holder to the landing.
type Action uint64

const (
	fromShift = 8 * (iota + 1)
	roleShift
	kindShift
	promotionShift
	secondToShift
	secondFromShift
	secondRoleShift
)

// PassAction is the move that does nothing but hand on the turn.
const PassAction = Action(Pass) << kindShift

// NewAction packs a move. A drop has NoSquare for its source.
func NewAction(kind Kind, role Role, from, to Square) Action {
	return Action(kind)<<kindShift | Action(role)<<roleShift | Action(from)<<fromShift | Action(to)
}

// Leaving returns the normal moves of a role from a square, for Toward to complete.
func Leaving(role Role, from Square) Action { return Action(role)<<roleShift | Action(from)<<fromShift }

// Toward completes an action made with destination 0, so that a generator packs the rest only once.
// With | for ^, the compiler would move the packing of a constant role back into the generator's loop.
func (a Action) Toward(to Square) Action { return a ^ Action(to) }

// Promoting returns the action with a promotion added.
func (a Action) Promoting(role Role) Action { return a + Action(role)<<promotionShift }

// Then returns the action with a second leg added.
func (a Action) Then(role Role, from, to Square) Action {
	return a | Action(role)<<secondRoleShift | Action(from)<<secondFromShift | Action(to)<<secondToShift
}

// Kind returns the sort of move.
func (a Action) Kind() Kind { return Kind(a >> kindShift) }

// Role returns the role of the piece that acts.
func (a Action) Role() Role { return Role(a >> roleShift) }

// From returns the square of the piece that acts.
func (a Action) From() Square { return Square(a >> fromShift) }

// To returns where the first leg ends.
func (a Action) To() Square { return Square(a) }

// Promotion returns what the piece becomes, or NoRole.
func (a Action) Promotion() Role { return Role(a >> promotionShift) }

// Second returns the second leg as an action of its own.
func (a Action) Second() Action {
	return NewAction(Normal, Role(a>>secondRoleShift), Square(a>>secondFromShift), Square(a>>secondToShift))
}
