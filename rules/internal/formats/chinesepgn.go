package formats

import (
	"regexp"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// chinesePGN is a stream of xiangqi programs' PGN, which differs in its encoding. Its games are [PGN]'s.
var chinesePGN = Format{
	claims: func(head string) bool {
		for _, tag := range gameTag.FindAllStringSubmatch(head, -1) {
			if pgntext.IsChineseChess(tag[1]) {
				return true
			}
		}
		return false
	},
	open: PGN.open,
	// A short name in GBK may be valid UTF-8, so a game is judged as a whole.
	charset: charset{name: "gbk", boundary: "\n[Game "},
}

var gameTag = regexp.MustCompile(`\[ *(?i:Game) *"([^"]*)"`)
