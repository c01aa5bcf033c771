package notation

import (
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// shogi is what shogi's notations share. Files count from the first player's right, and ranks from the far side.
type shogi struct {
	game    *core.Variant
	grammar *Grammar
	signs   [core.RoleLimit]*shogiSign // by role
}

// shogiOf returns nil for a game that is not written as shogi is.
func shogiOf(v *core.Variant) *shogi {
	if v.Template != core.ShogiTemplate {
		return nil
	}
	s := &shogi{game: v, grammar: GrammarOf(v)}
	for _, role := range v.OrderedRoles() {
		i := slices.IndexFunc(shogiSigns, func(sign shogiSign) bool {
			was := v.Pieces[role.Demote()].Kind
			return sign.kind == v.Pieces[role].Kind && (!role.IsPromoted() || was != "" && sign.promotes == was)
		})
		if i >= 0 {
			s.signs[role] = &shogiSigns[i]
		}
	}
	return s
}

// signedShogiOf is shogiOf for the notations that need a sign for every piece, and one numeral for every file and rank.
func signedShogiOf(v *core.Variant) *shogi {
	s := shogiOf(v)
	if s == nil || !s.isSmall() || slices.ContainsFunc(v.OrderedRoles(), func(role core.Role) bool { return s.signs[role] == nil }) {
		return nil
	}
	return s
}

func (s *shogi) isSmall() bool { return s.game.Files <= 9 && s.game.Ranks <= 9 }

// roleOf returns the first role that has a sign, or NoRole.
func (s *shogi) roleOf(sign *shogiSign) core.Role {
	return core.Role(max(slices.Index(s.signs[:], sign), 0))
}

// square returns the square on a file and a rank as shogi counts them, or NoSquare.
func (s *shogi) square(file, rank int) core.Square {
	if file < 1 || file > s.game.Files || rank < 1 || rank > s.game.Ranks {
		return core.NoSquare
	}
	return core.SquareAt(s.game.Files-file, s.game.Ranks-rank)
}

func (s *shogi) file(square core.Square) int { return s.game.Files - square.File() }
func (s *shogi) rank(square core.Square) int { return s.game.Ranks - square.Rank() }

// takeNumbered takes a square that is written as two numerals, or returns NoSquare.
func (s *shogi) takeNumbered(c *cursor) core.Square {
	rest := *c
	square := s.square(rest.numeral(), rest.numeral())
	if square != core.NoSquare {
		*c = rest
	}
	return square
}

// takeLettered takes a square that is written as 7g, or returns NoSquare.
func (s *shogi) takeLettered(c *cursor) core.Square {
	rest := *c
	file := rest.which(digits)
	if file == 1 {
		if units := rest.which("012"); units != 0 {
			file = 9 + units
		}
	}
	square := s.square(file, int(rest.letter())-'A'+1)
	if square != core.NoSquare {
		*c = rest
	}
	return square
}

func (s *shogi) appendNumbered(dst []byte, square core.Square) []byte {
	return append(dst, '0'+byte(s.file(square)), '0'+byte(s.rank(square)))
}

func (s *shogi) appendLettered(dst []byte, square core.Square) []byte {
	return append(strconv.AppendInt(dst, int64(s.file(square)), 10), rankLetter(s.rank(square))...)
}

func rankLetter(rank int) string { return "abcdefghijk"[rank-1 : rank] }

// namePlace is NamePlace, given the names of the files and ranks by shogi's numbers.
func (s *shogi) namePlace(place string, file, rank func(int) string) string {
	var name string
	if place != "" && int(place[0]-'a') < s.game.Files {
		name, place = file(s.game.Files-int(place[0]-'a')), place[1:]
	}
	if n, err := strconv.Atoi(place); err == nil && n >= 1 && n <= s.game.Ranks {
		place = rank(s.game.Ranks + 1 - n)
	}
	return name + place
}

// sources returns where the side to move has a piece that fits.
func (s *shogi) sources(at *Moment, fits func(core.Role) bool) []core.Square {
	var squares []core.Square
	for square := range s.game.Squares {
		if piece := at.PieceAt(square); piece != core.NoPiece && piece.Color() == at.Turn() && fits(piece.Role()) {
			squares = append(squares, square)
		}
	}
	return squares
}

// reaching returns those of some pieces that could go to a square. Players count one that is pinned, too.
func reaching(at *Moment, sources []core.Square, to core.Square) []core.Square {
	return slices.DeleteFunc(slices.Clone(sources), func(from core.Square) bool { return !reaches(at, from, to) })
}

// settleAmong reads a move by one of some pieces of a role.
func (s *shogi) settleAmong(text string, at *Moment, role core.Role, sources []core.Square, to core.Square, promotion core.Role, in *core.Intent) error {
	if len(sources) == 0 {
		return belie(core.NoSuchPiece, say.MissingOnBoard, at.Turn(), s.game.RoleName(role))
	}
	readings := make([]core.Intent, len(sources))
	for i, from := range sources {
		readings[i] = moving(at, from, to, promotion)
	}
	return settle(s.game, text, at, readings, in)
}

// missing is the error for a move that names a piece which is not on its square.
func (s *shogi) missing(at *Moment, role core.Role, from core.Square) error {
	return &Contradiction{core.Refuse(core.NoSuchPiece, say.MissingOnSquare, at.Turn(), s.game.RoleName(role), from).At(from)}
}

// declines reports whether a plain move leaves a piece unpromoted that it could promote.
func (s *shogi) declines(a core.Action, at *Moment, legal []core.Action) bool {
	promoted := a.Role().Promote()
	switch {
	case a.Kind() == core.Drop || a.Promotion() != core.NoRole || a.Role().IsPromoted() || !s.game.Has(promoted):
		return false
	case len(legal) > 0:
		return slices.Contains(legal, a.Promoting(promoted))
	}
	return len(matches(at, moving(at, a.From(), a.To(), core.Promoted))) > 0
}
