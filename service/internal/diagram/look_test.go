package diagram_test

import (
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
)

// tile is the SVG of a piece with one character, from its turning on.
func tile(turn, color, drawing, y, character string) string {
	return ")" + turn + `" color="` + color + "\">\n" + `<use xlink:href="#` + drawing + `" transform="translate(0 0) scale(1)" />` + "\n" +
		`<text x="50" y="` + y + `" font-size="54" fill="currentColor" font-family="serif" text-anchor="middle">` + character + "<"
}

func TestWhatATraditionalLookDraws(t *testing.T) {
	const (
		black               = arbiterv1.Color_COLOR_BLACK
		upright, turned     = "", " rotate(180 50 50)"
		inkBlack, red, blue = "#1d1a16", "#b3201a", "#14569c"
		label               = `" fill="#cfd6dd" text-anchor="middle">`
		queenAndWall        = "[own:minishogi]\nqueen = q\nstartFen = k4/5/2*2/5/3QK[] w"
	)
	exchange := []string{"7g7f", "3c3d", "8h2b+"}
	for _, test := range []struct {
		name string
		req  *request
		want string
	}{
		{"the near side's pieces point up", &request{Variant: "shogi"}, tile(upright, inkBlack, "wedge", "73", "玉")},
		{"the far side's point down", &request{Variant: "shogi"}, tile(turned, inkBlack, "wedge", "73", "王")},
		{"whichever side is far", &request{Variant: "shogi", Orientation: black}, tile(turned, inkBlack, "wedge", "73", "玉")},
		{"a promoted piece is red", &request{Variant: "shogi", Moves: exchange}, tile(upright, red, "wedge", "73", "馬")},
		{"a hand has its side's name", &request{Variant: "shogi", Moves: exchange}, ">Sente<"},
		{"two characters are written downward", &request{Variant: "shoshogi"}, `<text x="50" y="83" font-size="34" fill="currentColor" font-family="serif" text-anchor="middle">象<`},
		{"a piece with no character bears its letter", &request{Definition: queenAndWall}, tile(upright, inkBlack, "wedge", "73", "Q")},
		{"a wall is as ever", &request{Definition: queenAndWall}, `"#wall"`},
		{"Red's general", &request{Variant: "xiangqi"}, tile(upright, red, "disc", "68", "帥")},
		{"a disc is never turned", &request{Variant: "xiangqi"}, tile(upright, inkBlack, "disc", "68", "將")},
		{"Cho is blue", &request{Variant: "janggi"}, tile(upright, blue, "octagon", "68", "楚")},
		{"an inner file stops at the river", &request{Variant: "xiangqi"}, "M50 50V950M150 50V450m0 100V950"},
		{"the river is named", &request{Variant: "xiangqi"}, ">楚河<"},
		{"janggi has no river", &request{Variant: "janggi"}, "M150 50V950"},
		{"a palace is crossed", &request{Variant: "janggi"}, "M450 850l-100 100M450 850l100 100"},
		{"a goal is framed", &request{Definition: "[race:minixiangqi]\nflagPiece = p\nflagRegionWhite = d4"}, "M320 306h-14v14M380 306h14v14M320 394h-14v-14M380 394h14v-14\""},
		{"each side's own too", &request{Variant: "dobutsu"}, "M280 394h14v-14"},
		{"the lines turn with the board", &request{Variant: "xiangqi", Orientation: black}, `"translate(40 40) rotate(180 450 500)"`},
		{"Red's first file is at Red's right hand", &request{Variant: "xiangqi"}, `<text x="890" y="1066` + label + "一<"},
		{"and stays at Red's edge", &request{Variant: "xiangqi", Orientation: black}, `<text x="90" y="28` + label + "一<"},
		{"shogi's first rank is the far one", &request{Variant: "shogi"}, `<text x="960" y="172` + label + "一<"},
		{"a check shows around the tile", &request{Variant: "minishogi", Position: "k4/5/5/5/R3K[] b"}, `<rect x="40" y="114" width="100" height="100" fill="#f0301f"`},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.req.TraditionalLook = true
			if svg := render(t, test.req); !strings.Contains(svg, test.want) {
				t.Errorf("no %s in\n%s", test.want, svg)
			}
		})
	}
}

func TestALookFitsAnyBoard(t *testing.T) {
	for _, template := range []string{"shogi", "xiangqi", "janggi"} {
		for _, board := range []string{
			"maxFile = a\nmaxRank = 4\nstartFen = k/1/1/K w",
			"maxFile = e\nmaxRank = 1\nstartFen = K3k w",
			"maxFile = l\nmaxRank = 10\nstartFen = k11/12/12/12/12/12/12/12/12/K11 w",
		} {
			definition := "[own]\nking = k\nvariantTemplate = " + template + "\n" + board
			if svg := render(t, &request{Definition: definition, TraditionalLook: true}); strings.Count(svg, "<use ") != 2 {
				t.Errorf("%s\nis drawn as\n%s", definition, svg)
			}
		}
	}
}

func TestAGameWithNoLookIsDrawnAsUsual(t *testing.T) {
	if got, want := render(t, &request{Variant: "crazyhouse", TraditionalLook: true}), render(t, &request{Variant: "crazyhouse"}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestGetVariantGivesTheLookThatIsDrawn(t *testing.T) {
	list, err := service.New(service.Options{}).ListVariants(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	looks := 0
	for _, variant := range list.GetVariants() {
		look := variant.GetTraditionalLook()
		if look == nil {
			continue
		}
		looks++
		svg, king := render(t, &request{Variant: variant.GetId(), TraditionalLook: true}), look.GetFaces()["k"]
		if king == nil {
			king = look.GetFaces()["l"]
		}
		for _, want := range append([]string{`"` + look.GetLines() + `"`, `"#` + king.GetDrawing() + `"`, ">" + king.GetCharacters() + "<", `"` + king.GetColor() + `"`}, look.GetRiver()...) {
			if !strings.Contains(svg, want) {
				t.Errorf("the diagram of %s has no %s", variant.GetId(), want)
			}
		}
		if len(look.GetFaces()) != 2*len(variant.GetPieces()) || look.GetPointed() != (variant.GetGroup() == "Shogi") || len(variant.GetNativeNames()) == 0 {
			t.Errorf("%s is described as %v", variant.GetId(), variant)
		}
	}
	if looks == 0 {
		t.Error("no game has a look")
	}
}
