package browsertest

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"
)

// Each record has one slip, after which its best fix lets it go on.
var slippedRecords = []struct {
	name, text, slip, fix string
	options               map[string]string // by field
	encoding              string            // of the file
	square, piece         string            // after the fix
}{
	{
		name: "KIF", encoding: "shift_jis", slip: "同　金(31)", fix: "同　銀(31)", square: "h8", piece: "s",
		text: "先手：山田\n手数----指手---------消費時間--\n1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n4 同　金(31)\n5 ２六歩(27)\n6 ３三銀(22)\n7 投了",
	},
	{
		name: "KI2", encoding: "shift_jis", slip: "△同　金", fix: "△同　銀", square: "h8", piece: "s",
		text: "先手：山田\n▲７六歩 △３四歩 ▲２二角成 △同　金 ▲２六歩 △３三銀\nまで6手で後手の勝ち",
	},
	{
		name: "CSA", encoding: "shift_jis", slip: "+7775FU", fix: "+7776FU", square: "c4", piece: "P",
		text: "V2.2\nN+山田\nPI\n+\n+7775FU,T3\n-3334FU\n+8822UM\n%TORYO",
	},
	{
		name: "xiangqi in Chinese", encoding: "gbk", slip: "马二进四", fix: "马二进三", square: "g3", piece: "N",
		text: "[Game \"Chinese Chess\"]\n[Red \"山田\"]\n\n1. 马二进四 卒１进１ 2. 马三退五 *",
	},
	{
		name: "xiangqi with ranks from 0", encoding: "big5", slip: "h0g3", fix: "h0g2", square: "g3", piece: "N",
		text:    "[White \"山田\"]\n\n1. h0g3 a6a5 2. g2e1 *",
		options: map[string]string{"#pgn-variant": "xiangqi", "#pgn-notation": "ucci", "#pgn-encoding": "big5"},
	},
	{
		name: "French letters", encoding: "euc-jp", slip: "Th5!?", fix: "Th3!?", square: "h3", piece: "R",
		text:    "[White \"山田\"]\n\n1. h4 e5 2. Th5!? Re7 3. Te3 *",
		options: map[string]string{"#pgn-letters": "fr", "#pgn-encoding": "euc-jp"},
	},
}

func TestEveryFormatIsCheckedMendedAndOpened(t *testing.T) {
	p := openPlayground(t, desk, "")
	for _, record := range slippedRecords {
		p.run(record.name, func(p *page) {
			p.check(record.text)
			// Each change checks again. Pasted text is decoded already, whatever the encoding says.
			for _, field := range []string{"#pgn-notation", "#pgn-variant", "#pgn-letters", "#pgn-encoding"} {
				p.setOption(field, record.options[field])
			}
			mended := strings.Replace(record.text, record.slip, record.fix, 1)
			p.wantPart("#scene-title", "山田")
			p.press("#fixes .apply")
			p.wantText("#pgn, #summary", mended+" 1 game: nothing wrong")

			encoding, err := htmlindex.Get(record.encoding)
			p.must(err)
			content, err := encoding.NewEncoder().String(strings.ReplaceAll(record.text, "\n", "\r\n"))
			p.must(err)
			file := p.writeFile(record.name, content)
			p.paste("#pgn", "")
			p.chooseFile("#pgn-file", file)
			p.await(`document.querySelector("#source").textContent === %s && `+settled, record.name)
			p.wantPart("#scene-title", "山田")
			p.wantCurlToRepeat("#check", filepath.Dir(file))

			p.press("#fixes button")
			p.wantPieceAt("#scene", record.square, record.piece)
			p.screenshot("format-" + record.name)
			p.press("#scene-open")
			p.finish()
			p.wantText("#notice", "")
			p.wantPieceAt("#table", record.square, record.piece)

			p.press("#check-tab")
			p.press("#fixes .apply")
			p.wantText("#pgn, #summary", mended+" 1 game: nothing wrong")
			p.press("#pgn-undo")
			p.wantText("#source, #summary", record.name+" 1 game: 1 not valid")
		})
	}
}

func TestAWrongOptionIsNamed(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.check(goodGame)
	p.setOption("#pgn-letters", "xx")
	p.wantPart("#check-notice", `"xx" is neither`)

	// The sample is in English.
	p.press("#sample")
	p.wantText("#summary", "4 games: 2 not valid, 1 with warnings")
	p.press("#pgn-undo")
	p.wantText("#pgn-letters", "xx")
}

func (p *page) setOption(field, value string) {
	p.t.Helper()
	p.exec(`((field, value) => {
		if (field.value === value) return;
		field.value = value;
		field.dispatchEvent(new Event("change", {bubbles: true}));
	})(document.querySelector(%s), %s)`, field, value)
	p.settle()
}

func (p *page) wantPieceAt(board, square, want string) {
	p.t.Helper()
	if got := evaluate[string](p, `document.querySelector(%s).dataset.piece ?? ""`, board+` [data-square="`+square+`"]`); got != want {
		p.t.Errorf("%s has %q on %s, want %q", board, got, square, want)
	}
}
