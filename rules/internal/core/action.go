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

// Action is a move packed into an integer. Castling and joint moves have a second leg for their second piece,
// and a tackle has one from the holder to the landing. Any move may also place something, such as a duck.
type Action uint64

// The fields above the destination. A square takes eight bits, and a role six.
const (
	fromShift       = 8
	roleShift       = 16
	promotionShift  = 22
	secondToShift   = 28
	secondFromShift = 36
	secondRoleShift = 44 // of the second leg, or else of what is placed
	placedShift     = 50 // inverted, so that zero is NoSquare
	demotionShift   = 58
	kindShift       = 60
)

// PassAction hands on the turn and names no piece: it is the null move, or football's pass. Where a piece
// passes by staying where it is, that is a move of kind Pass from its square to its square.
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

// Demoting returns the action in which a piece that is written with a plus loses it.
func (a Action) Demoting() Action { return a.Promoting(a.Role().Demote()) | 1<<demotionShift }

// Placing returns the action that also puts something on a square. The role replaces that of a castling rook, which its square tells.
func (a Action) Placing(role Role, on Square) Action {
	return a&^(1<<demotionShift-1<<secondRoleShift) | Action(role)<<secondRoleShift | Action(^on)<<placedShift
}

// Kind returns the sort of move.
func (a Action) Kind() Kind { return Kind(a >> kindShift) }

// Role returns the role of the piece that acts.
func (a Action) Role() Role { return Role(a>>roleShift) % RoleLimit }

// From returns the square of the piece that acts.
func (a Action) From() Square { return Square(a >> fromShift) }

// To returns where the first leg ends.
func (a Action) To() Square { return Square(a) }

// Promotion returns what the piece becomes, or NoRole.
func (a Action) Promotion() Role { return Role(a>>promotionShift) % RoleLimit }

// Demotes reports whether what the piece becomes is itself without its plus.
func (a Action) Demotes() bool { return a>>demotionShift&1 != 0 }

// Placed returns what the action places and where. The square is NoSquare if it places nothing.
func (a Action) Placed() (Role, Square) { return a.Second().Role(), ^Square(a >> placedShift) }

// Places reports whether the action puts something on a square.
func (a Action) Places() bool { return Square(a>>placedShift) != 0 }

// Second returns the second leg as an action of its own.
func (a Action) Second() Action {
	return NewAction(Normal, Role(a>>secondRoleShift)%RoleLimit, Square(a>>secondFromShift), Square(a>>secondToShift))
}
