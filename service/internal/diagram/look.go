package diagram

import (
	"cmp"
	"strings"

	"github.com/arbiter/arbiter/rules"
)

// Look is how a game's own players draw it. The playground is sent the same, so the two cannot differ.
type Look struct {
	*rules.Look
	Lines   string          // SVG path data, with White at the bottom and the origin at the board's top left
	River   []string        // the words along it
	Faces   map[string]Face // by a piece's letter in a position
	Pointed bool            // the far side's pieces are upside down
}

// Face is a piece of one side: a tile, and the writing on it.
type Face struct {
	Drawing, Characters, Color string
	Size                       int // as a percentage of its square
}

// custom is what the sets of a tradition have in common.
type custom struct {
	tile    string
	inks    [2]string // White's and Black's
	onLines bool
	size    int
	sizes   map[string]int // of the kinds that differ
}

var customs = map[string]custom{
	"shogi": {
		tile: wedge, inks: [2]string{blackWriting, blackWriting}, size: 92,
		sizes: map[string]int{"king": 98, "rook": 96, "bishop": 96, "shogi_knight": 88, "lance": 86, "shogi_pawn": 84},
	},
	"xiangqi": {tile: disc, inks: [2]string{redWriting, blackWriting}, onLines: true, size: 94},
	"janggi": {
		tile: octagon, inks: [2]string{blueWriting, redWriting}, onLines: true, size: 86,
		sizes: map[string]int{"king": 100, "wazir": 72, "soldier": 72},
	},
}

// LookOf returns nil for a game that has no look of its own.
func LookOf(variant *rules.Variant) *Look {
	own := variant.Look()
	if own == nil {
		return nil
	}
	info, set := variant.Info(), customs[own.Tradition]
	look := &Look{Look: own, Lines: lines(info, own, set.onLines), Faces: set.faces(info, own.Characters), Pointed: set.tile == wedge}
	if look.HasRiver {
		look.River = []string{"楚河", "漢界"}
	}
	return look
}

func (c custom) faces(info rules.Info, characters map[string]string) map[string]Face {
	faces, sizes := make(map[string]Face, 2*len(info.Pieces)), make(map[string]int)
	for _, piece := range info.Pieces {
		sizes[piece.Letter] = c.sizes[piece.Kind]
	}
	for _, piece := range info.Pieces {
		if piece.Letter == "*" {
			continue
		}
		front, promoted := strings.CutPrefix(piece.Letter, "+") // the two are one tile
		for i, side := range []rules.Color{rules.White, rules.Black} {
			letter, ink := inColor(piece.Letter, side), c.inks[i]
			if promoted && c.inks[0] == c.inks[1] { // Elsewhere the ink tells the side.
				ink = redWriting
			}
			faces[letter] = Face{c.tile, cmp.Or(characters[letter], piece.Letter), ink, cmp.Or(sizes[front], c.size)}
		}
	}
	return faces
}
