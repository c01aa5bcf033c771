package pgn

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// PieceLetters are what a language writes for king, queen, rook, bishop and
// knight. The zero value is English.
type PieceLetters struct{ signs [len(englishLetters)]string }

const englishLetters = "KQRBN"

var english = PieceLetters{[...]string{"K", "Q", "R", "B", "N"}}

// languages are by ISO 639-1 code, in its order.
var languages = []struct{ code, letters string }{
	{"bg", "Ц Д Т О К"}, {"ca", "R D T A C"}, {"cs", "K D V S J"}, {"da", "K D T L S"},
	{"de", "K D T L S"}, {"el", "Ρ Β Π Α Ι"}, {"en", "K Q R B N"}, {"es", "R D T A C"},
	{"et", "K L V O R"}, {"fi", "K D T L R"}, {"fr", "R D T F C"}, {"hr", "K D T L S"},
	{"hu", "K V B F H"}, {"id", "R M B G K"}, {"is", "K D H B R"}, {"it", "R D T A C"},
	{"lv", "K D T L Z"}, {"nb", "K D T L S"}, {"nl", "K D T L P"}, {"no", "K D T L S"},
	{"pl", "K H W G S"}, {"pt", "R D T B C"}, {"ro", "R D T N C"}, {"ru", "Кр Ф Л С К"},
	{"sk", "K D V S J"}, {"sl", "K D T L S"}, {"sv", "K D T L S"}, {"tr", "Ş V K F A"},
	{"uk", "Кр Ф Т С К"},
}

// Languages lists the codes that [ParsePieceLetters] knows.
func Languages() []string {
	codes := make([]string, len(languages))
	for i, language := range languages {
		codes[i] = language.code
	}
	return codes
}

// ParsePieceLetters reads a language, such as "de" or "pt-BR", or five letters
// for K, Q, R, B and N, such as "KDTLS". The empty name is English.
func ParsePieceLetters(name string) (PieceLetters, error) {
	var letters PieceLetters
	name = strings.TrimSpace(name)
	if name == "" {
		return letters, nil
	}
	code, _, _ := strings.Cut(strings.ReplaceAll(name, "_", "-"), "-")
	for _, language := range languages {
		if strings.EqualFold(code, language.code) {
			copy(letters.signs[:], strings.Fields(language.letters))
			return letters, nil
		}
	}
	if utf8.RuneCountInString(name) != len(letters.signs) || strings.ContainsFunc(name, func(char rune) bool { return !unicode.IsUpper(char) }) {
		return letters, fmt.Errorf("%s is neither five capital letters for K, Q, R, B and N, such as KDTLS, nor one of the languages %s",
			core.Quote(name), say.List(Languages(), "and"))
	}
	for i, letter := range strings.Split(name, "") {
		if slices.Contains(letters.signs[:], letter) {
			return PieceLetters{}, fmt.Errorf("%s gives the letter %s to two pieces", core.Quote(name), letter)
		}
		letters.signs[i] = letter
	}
	return letters, nil
}

// English spells a move with the English letters. Any other letter stays, so
// that a game's further pieces keep theirs.
func (l PieceLetters) English(move string) string { return l.respell(move, english) }

// Spell is the reverse of [PieceLetters.English].
func (l PieceLetters) Spell(move string) string { return english.respell(move, l) }

func (l PieceLetters) respell(move string, to PieceLetters) string {
	if l.signs[0] == "" || to.signs[0] == "" {
		return move
	}
	var spelled strings.Builder
	for at := 0; at < len(move); {
		// The king comes first, as the Russian one begins with the knight's letter.
		piece := slices.IndexFunc(l.signs[:], func(sign string) bool {
			return strings.HasPrefix(move[at:], sign) && namesPiece(move[:at], move[at+len(sign):])
		})
		if piece < 0 {
			spelled.WriteByte(move[at])
			at++
		} else {
			spelled.WriteString(to.signs[piece])
			at += len(l.signs[piece])
		}
	}
	return spelled.String()
}

// namesPiece tells a piece's letter by what stands around it: in "D2D4" and "O-O" there is none.
func namesPiece(before, after string) bool {
	const digits = "0123456789"
	if !strings.ContainsAny(after, digits) {
		return strings.ContainsAny(before, digits) // a promotion
	}
	leads := before == "" || before == "+" || strings.HasSuffix(before, "/")
	return leads && (digitsLen(after) == 0 || strings.ContainsFunc(after, unicode.IsLower))
}
