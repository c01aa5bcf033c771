package core

// Facts is what a move's text may tell that the move itself does not hold. With a fifth field, Go would no longer keep it in registers.
type Facts struct {
	// Rivals is where the other pieces stand that SAN must tell a lettered piece from.
	Rivals   Lines
	Captures bool
	// MayChoose is set for a piece that is turned over, if it could also choose to become what it then moves as,
	// and for one that is dropped with a plus, if another in the hand answers to the same letter.
	MayChoose bool
	Mark      Mark
}

// Mark says what a move does to the other side.
type Mark uint8

// The marks.
const (
	NoMark Mark = iota
	Checks
	Mates // or decides the game in another way
)

// Lines is the files and the ranks on which some squares lie, a bit for each.
type Lines struct{ Files, Ranks uint16 }

// With returns the lines with those of one more square.
func (l Lines) With(s Square) Lines { return Lines{l.Files | 1<<s.File(), l.Ranks | 1<<s.Rank()} }
