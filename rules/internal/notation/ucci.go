package notation

import (
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// ucci is what xiangqi's engines speak: UCI with ranks from 0, h2e2. It reads ICCS's H2-E2 and WinBoard's SAN too.
// Most of its text is another move in UCI, so it is read only when it is chosen.
type ucci struct {
	grammar *Grammar
	game    *core.Variant
}

func newUCCI(v *core.Variant) Notation {
	if v.Template != core.XiangqiTemplate || v.Ranks > 10 {
		return nil
	}
	return ucci{GrammarOf(v), v}
}

// shiftRanks adds to every number in a move that names squares.
func shiftRanks(text string, by int) string {
	if _, isWord := wordForm(trimAnnotations(strings.TrimSpace(text))); isWord {
		return text
	}
	shifted := make([]byte, 0, maxLength)
	for text != "" {
		rest := strings.TrimLeft(text, "0"+digits)
		if rank, err := strconv.Atoi(text[:len(text)-len(rest)]); err == nil {
			shifted, text = strconv.AppendInt(shifted, int64(rank+by), 10), rest
		} else {
			taken := max(len(text)-len(rest), 1)
			shifted, text = append(shifted, text[:taken]...), text[taken:]
		}
	}
	return string(shifted)
}

// Read implements Notation.
func (u ucci) Read(text string, at *Moment, in *core.Intent) error {
	if err := u.grammar.Read(shiftRanks(text, 1), at, in); err != nil {
		return err
	}
	if in.Captures && in.Within(u.game.Size) && at.PieceAt(in.To) == core.NoPiece {
		return nothingToCapture(text, in.To)
	}
	// WinBoard writes a soldier as a pawn, whose move is straight ahead unless it names a file.
	if in.Form == core.FormMove && in.Role == core.NoRole && in.File == core.Any && in.Rank == core.Any && !in.Captures {
		in.File = int8(in.To.File())
	}
	return nil
}

// Reread implements Rereader.
func (u ucci) Reread(text string, in *core.Intent) bool {
	return len(trimAnnotations(strings.TrimSpace(text))) > len("c4") && u.grammar.Reread(shiftRanks(text, 1), in)
}

// Append implements Notation.
func (u ucci) Append(dst []byte, a core.Action, _ *Moment, _ core.Position, _ []core.Action) []byte {
	return append(dst, shiftRanks(string(AppendUCI(nil, a, u.game)), -1)...)
}

// NamePlace implements PlaceNamer.
func (ucci) NamePlace(place string) string { return shiftRanks(place, -1) }
