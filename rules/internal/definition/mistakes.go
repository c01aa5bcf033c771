package definition

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// MaxFaults bounds a list of faults that is shown. A section is read only until one more than that is certain.
const MaxFaults = 100

// Fault is what is wrong with one line of a file.
type Fault struct {
	Line  int
	Cause error
}

func (f *Fault) Error() string { return fmt.Sprintf("line %d: %v", f.Line, f.Cause) }

// InOrder returns some faults by line, and no more than one past MaxFaults.
func InOrder(faults []*Fault) []*Fault {
	sorted := slices.SortedStableFunc(slices.Values(faults), func(a, b *Fault) int { return a.Line - b.Line })
	return sorted[:min(len(sorted), MaxFaults+1)]
}

// unknownPiece is the fault of a letter that no piece has.
type unknownPiece struct{ error }

// mistakes is the faults of a section, and what they leave in doubt. What may only follow from one of them is not another.
type mistakes struct {
	faults []*Fault
	// letters are those that bad lines may have meant to give to pieces.
	letters []core.Role
	// Set if it is not known which letters the game has, what its pieces become, and on what board its start stands.
	lettersLost, promotionsLost, boardLost bool
}

// refuse notes that a key's value is bad.
func (m *mistakes) refuse(f *Format, e entry, cause error) {
	if _, unknown := errors.AsType[unknownPiece](cause); !unknown || !m.lettersLost {
		m.faults = append(m.faults, &Fault{e.line, fmt.Errorf("%s: %w", e.key, cause)})
	}
	m.lose(f, e.key, e.value)
}

// lose notes that a line was not obeyed. The key is the one that it seems to mean, if any.
func (m *mistakes) lose(f *Format, key, value string) {
	letter, _, _ := strings.Cut(value, ":")
	switch at, known := f.places[key]; {
	case !known:
		m.letters = append(m.letters, roleOf(strings.TrimSpace(letter)))
	case at.declaresPiece():
		role := roleOf(letter[:min(len(letter), 1)])
		m.letters, m.promotionsLost = append(m.letters, role), true
		m.lettersLost = m.lettersLost || role == core.NoRole || len(strings.TrimSpace(letter)) > 1
	case key == "promotedPieceType":
		m.promotionsLost, m.boardLost = true, true
	case at.group <= boardGroup || key == "countingRule":
		m.boardLost = true
	}
}

// addStandIns gives each letter in doubt a piece that has no moves, so that the lines which use it can be judged.
func (m *mistakes) addStandIns(d *Definition) {
	for _, role := range m.letters {
		if role == core.NoRole || d.KindOf(role) != NoKind {
			continue
		}
		free := slices.IndexFunc(d.Pieces[firstCustom:King], func(p Piece) bool { return p.Role == core.NoRole })
		if free < 0 {
			m.lettersLost = true
			return
		}
		d.Pieces[firstCustom+Kind(free)] = Piece{Role: role, Name: "piece"}
	}
}
