package diagram_test

import (
	"encoding/xml"
	"maps"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service"
	"github.com/arbiter/arbiter/service/internal/diagram"
)

type request = arbiterv1.RenderDiagramRequest

const footballInPlay = "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w attack e6 1-0"

func render(t *testing.T, req *request) string {
	t.Helper()
	reply, err := service.New(service.Options{}).RenderDiagram(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	return reply.GetSvg()
}

func TestEachPieceGetsADrawingOfItsOwn(t *testing.T) {
	type piece = rules.PieceInfo
	for _, test := range []struct {
		name   string
		pieces []piece
		want   map[string]string
	}{
		{"a name comes before a kind", []piece{{Letter: "Q", Name: "Queen", Kind: "fers"}}, map[string]string{"Q": "queen"}},
		{"a kind comes before a name's likeness", []piece{{Letter: "H", Name: "horse", Kind: "dragon_horse"}}, map[string]string{"H": "dragon-horse"}},
		{"a custom piece goes by its name's likeness", []piece{{Letter: "M", Name: "marshal"}}, map[string]string{"M": "chancellor"}},
		{"a dragon looks like its kind", []piece{{Letter: "D", Name: "dragon", Kind: "archbishop"}}, map[string]string{"D": "archbishop"}},
		{"or else like shogi's", []piece{{Letter: "D", Name: "dragon"}}, map[string]string{"D": "dragon"}},
		{"a drawing serves one piece", []piece{{Letter: "H", Name: "horse"}, {Letter: "N", Name: "knight"}}, map[string]string{"H": "token", "N": "knight"}},
		{"no piece is the ball", []piece{{Letter: "B", Name: "ball"}}, map[string]string{"B": "token"}},
		{"nor a bare tile", []piece{{Letter: "D", Name: "disc"}}, map[string]string{"D": "token"}},
		{"a promoted piece looks like what it moves as", []piece{{Letter: "+P", MovesAs: "G"}, {Letter: "G", Name: "gold"}}, map[string]string{"+P": "gold", "G": "gold"}},
	} {
		if got := diagram.Drawings(rules.Info{Pieces: test.pieces}); !maps.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestEveryVariantIsDrawnWhole(t *testing.T) {
	for _, variant := range rules.Variants() {
		t.Run(variant.ID(), func(t *testing.T) {
			game, err := variant.NewGame("")
			if err != nil {
				t.Fatal(err)
			}
			for ply := range 60 {
				checkPieces(t, game, diagram.Render(game, diagram.Options{Width: 400, Flipped: ply%2 == 1, Traditional: ply%4 > 1}))
				moves := game.LegalMoves()
				if len(moves) == 0 {
					break
				}
				if err := game.Push(moves[ply*37%len(moves)].UCI); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

// checkPieces checks that svg is well formed, and uses a drawing of its own for each thing in the game.
func checkPieces(t *testing.T, game *rules.Game, svg string) {
	t.Helper()
	type drawing struct {
		ID string `xml:"id,attr"`
	}
	type use struct {
		Href string `xml:"href,attr"`
	}
	var image struct {
		Drawings []drawing `xml:"defs>g"`
		Uses     []use     `xml:"use"`
		Tiles    []use     `xml:"g>use"`
	}
	if err := xml.Unmarshal([]byte(svg), &image); err != nil {
		t.Fatalf("%s: %v", game.Position(), err)
	}
	image.Uses = append(image.Uses, image.Tiles...)
	want := len(game.Board().Pieces) + len(game.Board().Hands)
	if football := game.Status().Football; football != nil && football.Ball != "" {
		want++
	}
	if len(image.Uses) != want {
		t.Fatalf("%s: %d things are drawn, want %d", game.Position(), len(image.Uses), want)
	}
	for _, use := range image.Uses {
		if !slices.Contains(image.Drawings, drawing{strings.TrimPrefix(use.Href, "#")}) {
			t.Fatalf("%s: %s is not defined", game.Position(), use.Href)
		}
	}
}

func TestWhatIsDrawn(t *testing.T) {
	const black = arbiterv1.Color_COLOR_BLACK
	tests := []struct {
		name string
		req  *request
		want string
	}{
		{"the default width", &request{}, `width="440" height="440"`},
		{"the height follows the board's shape", &request{Variant: "football", Size: 880}, `width="880" height="1298"`},
		{"the title gives the position", &request{Variant: "football", Position: footballInPlay}, "<title>Football Chess: " + footballInPlay},
		{"White's king is on e1", &request{}, `#king" transform="translate(443 743) scale(0.94)" fill="#fdfaf2"`},
		{"from Black's side e1 is at the top", &request{Orientation: black}, `#king" transform="translate(343 43) scale(0.94)" fill="#fdfaf2"`},
		{"from Black's side the a-file is on the right", &request{Orientation: black}, `<text x="790" y="866" fill="#cfd6dd" text-anchor="middle">a<`},
		{"a1 is dark on seven files too", &request{Variant: "dragonfly"}, `<path d="M40 684h100`},
		{"a medieval bishop is an alphyn", &request{Variant: "medieval"}, `#alphyn" transform="translate(243 743)`},
		{"the last move is marked", &request{Moves: []string{"e4"}}, `<rect x="440" y="440" width="100" height="100" fill="#f5d33f"`},
		{"the king in check is marked", &request{Moves: []string{"e4", "f5", "Qh5"}}, `<circle cx="490" cy="90" r="49" fill="#f0301f"`},
		{"Black's turn is marked at Black's end", &request{Moves: []string{"e4"}}, `<circle cx="860" cy="90" r="10" fill="#11151a"`},
		{"a hand shows how many it holds", &request{Variant: "crazyhouse", Position: "4k3/8/8/8/8/8/8/4K3[PPPPPPPPPPPP] w"}, `>12</text>`},
		{"a promoted piece is marked", &request{Variant: "crazyhouse", Position: "4k3/8/8/8/8/8/8/Q~3K3[] w"}, `fill="#ffb300"`},
		{"checks given are counted", &request{Variant: "threecheck", Moves: []string{"e4", "f5", "Qh5"}}, "White: 1 check given"},
		{"the hill is outlined", &request{Variant: "kingofthehill"}, `<rect x="340" y="340" width="200" height="200"`},
		{"a box is a rectangle", &request{Variant: "football"}, `<rect x="240" y="84" width="400" height="100"`},
		{"the center is a circle", &request{Variant: "football"}, `<circle cx="440" cy="634" r="100"`},
		{"goals are counted", &request{Variant: "football", Position: footballInPlay}, "White: 1 goal<"},
		{"a held ball is at the piece's foot", &request{Variant: "football", Position: footballInPlay}, `#ball" transform="translate(495 639)`},
		{"a loose ball is in the middle", &request{Variant: "football", Position: strings.Replace(footballInPlay, "e6", "a1", 1)}, `#ball" transform="translate(65 1109)`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if svg := render(t, test.req); !strings.Contains(svg, test.want) {
				t.Errorf("no %s in\n%s", test.want, svg)
			}
		})
	}
}

func TestBadRequestNamesItsField(t *testing.T) {
	tests := []struct {
		name, field string
		req         *request
	}{
		{"a negative size", "size", &request{Size: -1}},
		{"a size too small to see", "size", &request{Size: 15}},
		{"a size beyond any screen", "size", &request{Size: 4097}},
		{"an orientation that is no color", "orientation", &request{Orientation: 7}},
		{"an unknown variant", "variant", &request{Variant: "backgammon"}},
		{"an invalid position", "position", &request{Position: "8/8"}},
		{"an illegal history", "moves[0]", &request{Moves: []string{"e5"}}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			_, err := service.New(service.Options{}).RenderDiagram(t.Context(), test.req)
			if got := status.Convert(err); got.Code() != codes.InvalidArgument || !strings.HasPrefix(got.Message(), test.field) {
				t.Errorf("got %v, want INVALID_ARGUMENT about %s", err, test.field)
			}
		})
	}
}

func TestATitleStaysText(t *testing.T) {
	catalog, err := (*rules.Catalog)(nil).Load("mine.ini", strings.NewReader("[mine:chess]\ntitle = <a>&\uFFFE\uFFFF"))
	if err != nil {
		t.Fatal(err)
	}
	variant, _ := catalog.Lookup("mine")
	game, _ := variant.NewGame("")
	var image struct {
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal([]byte(diagram.Render(game, diagram.Options{Width: 400})), &image); err != nil || !strings.Contains(image.Title, "<a>&\uFFFD\uFFFD") {
		t.Errorf("got %q, %v", image.Title, err)
	}
}
