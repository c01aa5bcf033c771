package browsertest

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/server"
)

func (p *page) chooseGame(id string) {
	p.t.Helper()
	p.press("#choose-variant")
	p.press(`#variants [data-id="` + id + `"]`)
}

func TestGamesAreGroupedAndSearched(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.press("#choose-variant")
		for _, variant := range rules.Variants() {
			if group := variant.Info().Group; !evaluate[bool](p, `document.querySelector(%s).parentElement.ariaLabel === %s`, `[data-id="`+variant.ID()+`"]`, group) {
				p.t.Errorf("%s is not listed under %q", variant.ID(), group)
			}
		}
		p.screenshot("games")

		for sought, want := range map[string]string{"king-of THE hill": "King of the Hill", "12x8": "Courier", "alphyn": "Medieval"} {
			p.paste("#variant-search", sought)
			p.wantPart("#variants strong", want)
		}
		p.paste("#variant-search", "no such thing at all zzz")
		p.wantText("#variant-count, #variants button", "0 games found")
		p.paste("#variant-search", "xiangqi")
		p.keys(enter)
		p.wantText("#variant-name", "Xiangqi")
	})
}

func TestShogi(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.chooseGame("shogi")
		p.tap("c3 c4 g7 g6 b2 h8")
		p.wantPart("#picker-choices", "Do not promote")
		p.screenshot("shogi-promotion")
		p.press("#picker-choices button")
		p.wantSquares(`[data-piece="+B"]`, "h8")
		p.wantPiece(square("h8"), "馬")

		p.tap("g9 h8")
		p.press(inHand("B"))
		p.tap("e5")
		p.drag(inHand("b"), square("f4"))
		p.tap("e5 h8")
		p.pick("Do not promote")
		p.wantSquares(`[data-piece="B"]`, "h8")
		p.wantOnScreen("#table")
		p.screenshot("shogi")

		p.follow(from("shogi", "4k4/9/9/9/9/9/4P4/9/4K4[P] w - - 0 1"))
		p.press(inHand("P"))
		p.tap("e5")
		p.wantPart("#play .reply", "REJECTION_REASON_DROP_FORBIDDEN")
		p.wantSquares(".refused", "e3")
	})
}

func TestXiangqi(t *testing.T) {
	onEveryScreen(t, "variant=xiangqi", func(p *page) {
		p.tap("b1 d2")
		p.wantPart("#play .reply", "REJECTION_REASON_PATH_BLOCKED")
		p.wantSquares(".refused", "c1")

		p.tap("h3 h10 i10 h10")
		p.wantSquares(".last", "h10 i10")
		p.tap("b3 e3 a7 a6 e3 e7 a6 a5")
		p.screenshot("xiangqi")
		p.reload()
		p.wantSquares(`[data-piece="C"]`, "e7")
		p.wantIn(p.savedPGN("xiangqi.pgn"), `[Variant "Xiangqi"]`)
	})
}

func TestAGameLoadedFromAFile(t *testing.T) {
	const definition = `[wyverns:chess]
title = Wyverns ` + markup + `
maxFile = 12
maxRank = 10
customPiece1 = y:ZW
pieceNames = y:wyvern
promotionRegionWhite = *10
promotionPieceTypes = yq
castling = false
startFen = k11/11P/12/12/12/12/12/12/12/KY10 w - - 0 1
`
	catalog, err := (*rules.Catalog)(nil).Load("wyverns.ini", strings.NewReader(definition))
	if err != nil {
		t.Fatal(err)
	}
	onEveryScreen(t, "", func(p *page) {
		p.chooseGame("wyverns")
		p.wantText("#variant-name", "Wyverns "+markup)
		p.wantPart("#rules", "customPiece1 = y:ZW")
		p.wantLabel(square("b1"), "b1, white wyvern")
		p.wantText(square("b1")+" .letter", "Y")

		p.tap("b1")
		p.wantSquares(".target", "b2 c1 d4 e3")
		p.tap("d4 a10 a9 l9 l10")
		p.screenshot("loaded")
		p.pick("Wyvern")
		p.wantMoves("Yd4 Ka9 l10=Y")
	}, func(config *server.Config) { config.Catalog = catalog })
}
