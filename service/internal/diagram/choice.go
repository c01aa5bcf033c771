package diagram

import (
	"cmp"
	"strings"

	"github.com/arbiter/arbiter/rules"
)

// token is the drawing of a piece that has no other. Its letter is written on it.
const token = "token"

// wall is the drawing of a * that a game does not list among its pieces.
const wall = "wall"

// The tiles on which a [Look] writes its characters.
const wedge, disc, octagon = "wedge", "disc", "octagon"

// likenesses holds the drawings of the names and kinds of piece that have none of their own.
var likenesses = map[string]string{
	"elephant": "alphyn", "drunk-elephant": "alphyn", "alfil": "alphyn", "fers-alfil": "alphyn",
	"horse": "knight", "shogi-knight": "knight", "knibis": "knight", "kniroo": "knight",
	"biskni": "bishop", "rookni": "rook", "chariot": "rook",
	"soldier": "pawn", "shogi-pawn": "pawn", "breakthrough": "pawn", "hoplite": "pawn",
	"cardinal": "archbishop", "princess": "archbishop", "marshal": "chancellor", "empress": "chancellor",
	"man": "commoner", "advisor": "fers", "ferz": "fers", "bers": "dragon",
	"dragon":          "dragon", // The drawing is of shogi's dragon king, and other games' dragons move otherwise.
	"janggi-elephant": "alphyn", "janggi-cannon": "cannon",
}

// Drawings returns, by letter, the id in [Pieces] of each piece's drawing. Two pieces of a game
// never share one but the token, save that a promoted piece looks like what it moves as.
func Drawings(info rules.Info) map[string]string {
	chosen := make(map[string]string, len(info.Pieces))
	taken := map[string]bool{"ball": true, "duck": true, wall: true, token: true, wedge: true, disc: true, octagon: true}
	for _, piece := range info.Pieces {
		if piece.Letter == "*" {
			chosen[piece.Letter] = piece.Name // Those two have colors of their own, which no side's piece may.
		}
	}
	// A piece that has a drawing's very name has the first claim on it, unless that is only a likeness.
	for _, choose := range []func(rules.PieceInfo) string{
		func(p rules.PieceInfo) string {
			if likenesses[asID(p.Name)] != "" {
				return ""
			}
			return asID(p.Name)
		},
		func(p rules.PieceInfo) string { return cmp.Or(likenesses[asID(p.Kind)], asID(p.Kind)) },
		func(p rules.PieceInfo) string { return likenesses[asID(p.Name)] },
	} {
		for _, piece := range info.Pieces {
			if id := choose(piece); piece.MovesAs == "" && chosen[piece.Letter] == "" && drawings()[id] != "" && !taken[id] {
				chosen[piece.Letter], taken[id] = id, true
			}
		}
	}
	for _, piece := range info.Pieces {
		chosen[piece.Letter] = cmp.Or(chosen[cmp.Or(piece.MovesAs, piece.Letter)], token)
	}
	return chosen
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

func asID(name string) string { return hyphens.Replace(strings.ToLower(name)) }
