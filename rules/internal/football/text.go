package football

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

var fieldNames = [...]string{"board", "side", "phase", "ball", "score"}

// Parse implements core.Position.
func (p *Position) Parse(text string) ([]core.Warning, error) {
	var buf [len(fieldNames)]string
	fields := core.Fields(text, buf[:0])
	*p = lineUp(core.White, [2]int32{})
	switch count := len(fields); {
	case count == 0:
		return nil, nil
	case count < len(fieldNames):
		return nil, fmt.Errorf("the %s is missing: a position is BOARD[HANDS] SIDE PHASE BALL SCORE", fieldNames[count])
	case count > len(fieldNames):
		return nil, fmt.Errorf("%s follows the score, which is the last field", core.Quote(fields[len(fieldNames)]))
	}
	err := cmp.Or(p.readTeams(fields[0]), p.readSide(fields[1]), p.readPhase(fields[2]), p.readBall(fields[3]), p.readScore(fields[4]))
	if err != nil {
		return nil, err
	}
	return nil, p.validate()
}

func (p *Position) readTeams(field string) error {
	var read core.Setup
	if err := variant.ParseSetup(field, &read); err != nil {
		return err
	}
	var placed [2]core.Hand
	for square, piece := range read.Board[:squares] {
		if piece != core.NoPiece {
			p.put(piece, core.Square(square))
			placed[piece.Color()][piece.Role()]++
		}
	}
	for _, c := range sides {
		for role := core.Pawn; role <= core.King; role++ {
			if count := int(placed[c][role]) + int(read.Hands[c][role]); count != 1 {
				return fmt.Errorf("%s has %d %ss on the pitch and in hand, but a team has exactly one", c, count, variant.RoleName(role))
			}
		}
	}
	return nil
}

func (p *Position) readSide(field string) (err error) {
	p.turn, err = core.ParseSide(field)
	return err
}

func (p *Position) readPhase(field string) error {
	i := slices.IndexFunc(phaseNames[:], func(name string) bool { return strings.EqualFold(name, field) })
	if i < 0 {
		return fmt.Errorf("the phase is %s, not %s", core.Quote(field), say.List(phaseNames[:], "or"))
	}
	p.phase = phase(i)
	return nil
}

func (p *Position) readBall(field string) error {
	var ok bool
	if p.ball, ok = pitch.ParseSquare(field); !ok && !core.IsNone(field) {
		return fmt.Errorf("the ball is at %s, not on a square of the pitch or -", core.Quote(field))
	}
	return nil
}

func (p *Position) readScore(field string) error {
	dash := strings.IndexFunc(field, func(r rune) bool { return core.IsDash(r) || r == ':' })
	if dash <= 0 {
		return fmt.Errorf("the score is %s, not two numbers such as 1-0", core.Quote(field))
	}
	_, width := utf8.DecodeRuneInString(field[dash:])
	for c, text := range [...]string{field[:dash], field[dash+width:]} {
		goals, err := core.ParseCounter(text, "score")
		if err != nil {
			return err
		}
		p.goals[c] = int32(goals)
	}
	return nil
}

// AppendText implements core.Position.
func (p *Position) AppendText(dst []byte) []byte {
	written := core.Setup{Hands: p.hands()}
	copy(written.Board[:], p.board[:])
	dst = variant.AppendSetup(dst, &written)
	dst = append(append(dst, ' ', "wb"[p.turn], ' '), p.phase.String()...)
	dst = append(append(dst, ' '), cmp.Or(p.ball.String(), "-")...)
	dst = strconv.AppendInt(append(dst, ' '), int64(p.goals[core.White]), 10)
	return strconv.AppendInt(append(dst, '-'), int64(p.goals[core.Black]), 10)
}
