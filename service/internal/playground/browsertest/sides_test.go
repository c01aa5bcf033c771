package browsertest

import "testing"

func TestSidesHaveTheirOwnNames(t *testing.T) {
	tests := []struct{ variant, first, second, square, label string }{
		{"shogi", "Sente", "Gote", "e9", "gote king"},
		{"minixiangqi", "Red", "Black", "b1", "red cannon"},
		{"janggi", "Cho", "Han", "b3", "cho cannon"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.variant, func(p *page) {
			p.follow("variant=" + test.variant)
			p.wantText("#table .name", test.second+" "+test.first)
			p.wantText("#status", test.first+" to move")
			p.wantIn(evaluate[string](p, `document.querySelector(%s).ariaLabel`, square(test.square)), test.label)
			p.press("#resign")
			p.wantText("#picker-choices button", test.first+" "+test.second)
			p.pick(test.first)
			p.wantStatus(test.second + " wins " + test.first + " resigned")
		})
	}
	p.run("a record's tags still name the players", func(p *page) {
		p.check(`[Variant "Shogi"] [White "Amano"] 1. c3c4 *`)
		p.wantText("#scene .name", "Gote Amano")
	})
}
