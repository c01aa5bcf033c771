package browsertest

import (
	"net/url"
	"strings"
	"testing"
)

// twoGames has signs that a link, JSON and a shell must each take care of.
const twoGames = `# 100% "mine" & yours: it's a+b=c, 将棋
[archbishops:chess]
bishop = -
archbishop = a
startFen = rnaqkanr/pppppppp/8/8/8/8/PPPPPPPP/RNAQKANR w KQkq - 0 1
promotionPieceTypes = nrqa

[leapers:chess]
customPiece1 = r:RN
promotionPieceTypes = q
`

// defined is the fragment of a link to a section of a definition.
func defined(variant, definition string) string {
	return url.Values{"variant": {variant}, "definition": {definition}}.Encode()
}

func TestAGameCarriesItsDefinition(t *testing.T) {
	p := openPlayground(t, desk, defined("Archbishops", twoGames))
	p.wantPart("#rules", "Archbishop")
	p.tap("c1 d3")
	p.wantPart("#play-exchange .request", `archbishop = a\nstartFen`)
	p.reload()
	p.wantMoves("Ad3")

	p.press("#new-game")
	p.tap("f1 e3")
	p.wantMoves("Ae3")
	p.back()
	p.wantMoves("Ad3")

	// With a variation the link holds a tree.
	p.press("#previous")
	p.tap("c1 b3")
	p.press("#agree")
	_, link, _ := strings.Cut(p.copied("#copy-link"), "#")
	if fields, _ := url.ParseQuery(link); fields.Get("definition") != twoGames {
		t.Errorf("the link holds the definition %q", fields.Get("definition"))
	}
	p.follow("")
	p.follow(link)
	p.wantStatus("Draw Agreement")
	p.wantIn(p.savedPGN("archbishops.pgn"), "1. Ad3 (1. Ab3) 1/2-1/2")

	p.paste("#position", "4k3/8/8/8/8/8/8/A3K3 w - - 0 1")
	p.keys(enter)
	p.tap("a1 b3")
	p.wantMoves("Ab3")
}

func TestALinkThatNamesNoSectionPlaysTheLast(t *testing.T) {
	p := openPlayground(t, desk, defined("", twoGames))
	p.tap("a1 b3")
	p.wantMoves("Rb3")
}

func TestADesignedGameHasItsParentsNotationsAndReceipts(t *testing.T) {
	p := openPlayground(t, desk, defined("", "[mine:supply]\ntitle = My game\n"))
	p.chooseNotation("wxf")
	p.typeMove("C2=5")
	p.press("#receive")
	p.pick("Black soldier")
	p.typeMove("H8+7")
	p.press("#previous")
	p.typeMove("H2+3")
	p.reload()
	p.wantText("#moves button", "C2=5 + black soldier H8+7 H2+3")
	p.press("#undo")
	p.wantMoves("C2=5 + black soldier H2+3")

	p.wantIn(p.savedPGN("mine.pgn"), `[Variant "My game"]`)
	p.wantPart("#notice", "PGN has no place for the game's definition")
	p.chooseNotation("")
}
