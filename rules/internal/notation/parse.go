package notation

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Parse reads a move in SAN, UCI or any of their common misspellings into in.
func (g *Grammar) Parse(text string, in *core.Intent) error { return g.Read(text, nil, in) }

// Read implements Notation for SAN and UCI alike. They need no position, and either is read where the other is expected.
func (g *Grammar) Read(text string, _ *Moment, in *core.Intent) error {
	if !g.unorthodox && parseTidy(text, in) {
		return nil
	}
	if form, ok := wordForm(text); ok {
		*in = core.Intent{Leg: core.Leg{File: core.Any, Rank: core.Any}, Form: form}
		return nil
	}
	return g.parseAny(text, in)
}

// IsMove reports whether text is a move in the letters of chess, null moves included, whatever the position.
// The wider grammars would take too many words of prose for moves.
func IsMove(text string) bool {
	var in core.Intent
	return Chess.Parse(text, &in) == nil
}

func (g *Grammar) parseAny(text string, in *core.Intent) error {
	*in = core.Intent{}
	var buf [maxLength]byte
	tidied, err := tidy(text, buf[:0])
	if err != nil {
		return err
	}
	whole, gate := string(tidied), core.NoRole
	if g.gates {
		whole, gate = g.cutGate(whole, in)
	} else if g.duck {
		if whole, err = g.cutDuck(whole, in); err != nil {
			return err
		}
	}
	move := trimAnnotations(whole)
	if err := g.parseForm(move, in); err != nil {
		return err
	}
	if gate != core.NoRole {
		if in.Promotion != core.NoRole {
			return errNotAMove
		}
		in.Promotion = gate
	}
	if in.Role == core.NoRole && in.Mover() == core.Pawn {
		in.Role = g.unlettered
	}
	// After UCI a plus promotes. After SAN, which has = for that, it is a check sign.
	if g.plus && in.Form == core.FormMove && in.Mover() == core.NoRole && in.Promotion == core.NoRole && strings.HasPrefix(whole[len(move):], "+") {
		in.Promotion = core.Promoted
	}
	return nil
}

// Reread changes in to the second reading of text, if it has one: bxc3 may be a
// bishop's move, and B1c3 may be UCI from a keyboard that capitalizes.
func (g *Grammar) Reread(text string, in *core.Intent) bool {
	fileLetter := 'a' + byte(in.File)
	text = strings.TrimSpace(text)
	unlettered := in.Role == core.NoRole || in.Role == g.unlettered && text[0] == fileLetter
	switch {
	case unlettered && in.File != core.Any && in.Rank == core.Any && g.isFileAndPiece(fileLetter):
		in.Role, in.File = g.roles[fileLetter], core.Any
	case in.Role == g.roles[text[0]] && in.File == core.Any && in.Rank != core.Any &&
		isUpper(text[0]) && g.isFileAndPiece(text[0]) && !strings.ContainsAny(text, "x:×"):
		in.Role, in.File = core.NoRole, int8(text[0]-'A')
		if g.plus && in.Promotion == core.NoRole && strings.HasSuffix(text, "+") {
			in.Promotion = core.Promoted
		}
	default:
		return false
	}
	return true
}

func (g *Grammar) parseForm(text string, in *core.Intent) error {
	if g.passes && strings.EqualFold(text, "pass") {
		text = "--"
	}
	if form, ok := wordForm(text); ok {
		in.Form, in.File, in.Rank = form, core.Any, core.Any
		return nil
	}
	text, err := g.cutPromotion(text, &in.Promotion)
	if err != nil {
		return err
	}
	mark := strings.IndexAny(text, "/@>")
	if mark < 0 {
		err := g.parseMove(text, &in.Leg)
		in.Captures = hasCaptureSign(text, in.Role)
		return err
	}
	before, after := text[:mark], text[mark+1:]
	switch text[mark] {
	case '/':
		in.Form = core.FormCompound
		if err := g.parseUntidyLeg(before, &in.Leg); err != nil {
			return err
		}
		return g.parseUntidyLeg(after, &in.Second)
	case '@':
		in.Form = core.FormDrop
		turned := g.turnsOver && len(before) == 2 && before[0] == '+'
		if turned {
			before = before[1:]
		}
		if len(before) == 1 && g.roles[before[0]] != core.NoRole {
			before = strings.ToUpper(before) // a drop has no file to mistake it for
		}
		switch err := g.parseUntidyLeg(before+"x"+after, &in.Leg); {
		case err != nil:
			return err
		case in.File != core.Any || in.Rank != core.Any:
			return errNotAMove
		case turned:
			in.Role = in.Mover().Promote()
		}
		return nil
	default:
		in.Form = core.FormKick
		return g.parseUntidyLeg(before+"x"+after, &in.Leg)
	}
}

// parseMove reads one piece's move, whose letter may follow a plus, as in +Pe5.
func (g *Grammar) parseMove(text string, leg *core.Leg) error {
	if !g.plus || len(text) < 2 || text[0] != '+' {
		return g.parseUntidyLeg(text, leg)
	}
	if !g.parseLeg(strings.ToUpper(text[1:2])+strings.ToLower(text[2:]), leg) || leg.Role == core.NoRole {
		return errNotAMove
	}
	leg.Role = leg.Role.Promote()
	return nil
}

// hasCaptureSign reports whether a move has an x that is not its piece's letter.
func hasCaptureSign(text string, role core.Role) bool {
	signs := strings.Count(text, "x") + strings.Count(text, "X")
	return signs > 1 || signs == 1 && role.Letter() != 'X'
}

// IsPass reports whether text is exactly one of the spellings of a pass or null move.
func IsPass(text string) bool { return text == "0000" || text == "--" || text == "Z0" || text == "z0" }

// wordForm knows the moves that name no square.
func wordForm(text string) (core.Form, bool) {
	if IsPass(text) {
		return core.FormPass, true
	}
	rings, previous := 0, byte('-')
	for _, c := range []byte(text) {
		if c == 'O' || c == 'o' || c == '0' {
			rings++
		} else if c != '-' || previous == '-' {
			return 0, false
		}
		previous = c
	}
	if rings == 3 {
		return core.FormLongCastle, previous != '-'
	}
	return core.FormShortCastle, rings == 2 && previous != '-'
}

// cutPromotion takes =Q, (Q), /Q, Q, =+B or the - of a demotion off the end.
func (g *Grammar) cutPromotion(text string, promotion *core.Role) (string, error) {
	end := strings.LastIndexAny(text, "0123456789") + 1
	letter := strings.Trim(text[end:], "=/()")
	switch {
	case end > 0 && g.plus && len(letter) == 2 && letter[0] == '+' && g.roles[letter[1]] != core.NoRole:
		*promotion = g.roles[letter[1]].Promote()
	case end > 0 && g.turnsOver && letter == "-":
		*promotion = core.Demoted
	case end == 0 || len(letter) > 1:
		return "", errNotAMove
	case letter == "":
		if tail := text[end:]; tail != "" && tail != "=" {
			return "", errNotAMove
		}
	default:
		if *promotion = g.roles[letter[0]]; *promotion == core.NoRole {
			return "", letterError(letter[0])
		}
	}
	return text[:end], nil
}
