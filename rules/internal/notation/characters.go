package notation

import (
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Characters returns what is written on each piece that has anything, by its letter in a position.
func Characters(v *core.Variant) map[string]string {
	written, asShogi := make(map[string]string), shogiOf(v)
	for _, role := range v.OrderedRoles() {
		var sides [2]string
		switch kind := v.Pieces[role].Kind; {
		case asShogi != nil:
			sides = asShogi.characters(role)
		case role.IsPromoted(): // It would pass for the piece that it moves as.
		case v.Template == core.XiangqiTemplate:
			sides = xiangqiCharacters(kind)
		case v.Template == core.JanggiTemplate:
			sides = janggiCharacters(kind)
		}
		for c, characters := range sides {
			if characters != "" {
				written[role.Of(core.Color(c)).String()] = characters
			}
		}
	}
	return written
}

// beasts are the pieces of shogi's kin that no notation writes. A name alone would not do, for other games have other lions.
var beasts = []struct{ name, kind, characters string }{
	{"phoenix", "king", "鵬"},
	{"falcon", "", "鷹"},
	{"crane", "", "鶴"},
	{"left quail", "", "左鶉"},
	{"right quail", "", "右鶉"},
	{"pheasant", "", "雉"},
	{"swallow", "shogi_pawn", "燕"},
	{"goose", "", "鴈"},
	{"eagle", "", "鵰"},
	{"lion", "commoner", "ラ"},
	{"giraffe", "wazir", "き"},
	{"elephant", "fers", "ぞ"},
	{"chick", "shogi_pawn", "ひ"},
	{"hen", "gold", "に"},
	{"drunk elephant", "", "醉象"},
	{"crown prince", "commoner", "太子"},
}

func (s *shogi) characters(role core.Role) [2]string {
	piece, sign := s.game.Pieces[role], s.signs[role]
	for _, beast := range beasts {
		if beast.name == piece.Name && beast.kind == piece.Kind {
			return [2]string{beast.characters, beast.characters}
		}
	}
	switch {
	case piece.Name == "tokin": // In Kyoto shogi it is the back of the lance.
		sign = shogiSignOf("gold", "shogi_pawn")
	case piece.Name == "king" && piece.Kind == "commoner":
		sign = shogiSignOf("king", "")
	case role.IsPromoted() && piece.Name == s.game.Pieces[piece.MovesAs].Name:
		sign = s.signs[piece.MovesAs]
	}
	switch {
	case sign == nil:
		return [2]string{}
	case sign.kind == "king": // The second player has the 王.
		return [2]string(sign.kanji)
	}
	single := nth(sign.singles(), 1)
	return [2]string{single, single}
}

func xiangqiCharacters(kind string) (sides [2]string) {
	if kind == "banner" {
		return [2]string{"旗", "旗"}
	}
	if sign := xiangqiSignOf(kind); sign != nil {
		for c, forms := range sign.hanzi {
			sides[c] = nth(forms, utf8.RuneCountInString(forms))
		}
	}
	return sides
}

func janggiCharacters(kind string) [2]string {
	switch kind {
	case "king":
		return [2]string{"楚", "漢"}
	case "soldier":
		return [2]string{"卒", "兵"}
	case "janggi_cannon":
		return [2]string{"包", "包"}
	case "wazir":
		kind = "fers"
	case "janggi_elephant":
		kind = "elephant"
	}
	// Both sides' other pieces are written as Black's are in xiangqi.
	black := xiangqiCharacters(kind)[core.Black]
	return [2]string{black, black}
}
