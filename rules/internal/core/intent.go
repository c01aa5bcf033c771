package core

// Form is the shape of a move's text.
type Form uint8

// The forms that move text takes.
const (
	FormMove     Form = iota // Nf3, e2e4
	FormCompound             // Kg3/Qb3, Rxe5/f6
	FormDrop                 // N@f3
	FormKick                 // Q>d9
	FormShortCastle
	FormLongCastle
	FormPass
)

// FormOf returns the form in which a move is written.
func FormOf(a Action) Form {
	form := forms[a.Kind()]
	if form == FormShortCastle && a.Second().From().File() < a.From().File() {
		return FormLongCastle
	}
	return form
}

var forms = [16]Form{
	Castle: FormShortCastle, CastleOntoRook: FormShortCastle, Drop: FormDrop, Pass: FormPass,
	Joint: FormCompound, Tackle: FormCompound, Kick: FormKick, Goal: FormKick,
}

// Any stands for a file or rank that the text leaves out.
const Any = -1

// Leg is what text says about one piece's journey. With a fifth field, Go would no longer keep it in registers.
type Leg struct {
	Role       Role // NoRole when no letter is given
	File, Rank int8 // of the source, or Any
	To         Square
}

// Intent is what a move's text says, before any position is consulted.
type Intent struct {
	Leg
	Second    Leg // of FormCompound, or of what is placed
	Form      Form
	Captures  bool // the text has a capture sign, which is never held against a move but may tell two apart, or stand for a pawn's file
	Promotion Role // or the piece for a gate, which is written alike; Promoted and Demoted for the + and - of UCI
	Places    bool // the text ends in the square of a gate or of the duck
}

// From returns the source square, if the text names it in full.
func (l Leg) From() (Square, bool) {
	if l.File == Any || l.Rank == Any {
		return NoSquare, false
	}
	return SquareAt(int(l.File), int(l.Rank)), true
}

// Mover returns the role that the text means. With no letter that is a pawn,
// unless the source is named in full: then any piece will do, and it is NoRole.
func (l Leg) Mover() Role {
	if l.Role == NoRole && (l.File == Any || l.Rank == Any) {
		return Pawn
	}
	return l.Role
}

// Names reports whether the text could mean a piece of this role on this square.
func (l Leg) Names(role Role, from Square) bool {
	mover := l.Mover()
	return (mover == NoRole || mover == role) &&
		(l.File == Any || int(l.File) == from.File()) &&
		(l.Rank == Any || int(l.Rank) == from.Rank())
}

// Fits reports whether the text could mean the first leg of the action.
func (l Leg) Fits(a Action) bool { return l.To == a.To() && l.Names(a.Role(), a.From()) }

// Within reports whether every square, file and rank that the text names is on the board.
func (in *Intent) Within(board Size) bool {
	within := func(l Leg) bool {
		return board.Contains(l.To) && int(l.File) < board.Files && int(l.Rank) < board.Ranks
	}
	return within(in.Leg) && within(in.Second)
}
