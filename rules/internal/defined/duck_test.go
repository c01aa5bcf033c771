package defined

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

const duckKeys = "king = -\ncommoner = k\ncastlingKingPiece = k\nextinctionValue = loss\nextinctionPieceTypes = k\nwallingRule = duck\n"

func TestTheDuck(t *testing.T) {
	const board = "4k3/1P6/8/3pP3/1p5*/8/P7/R3K2R w KQ d6 3 1"
	testPlacings(t, duckKeys, []placingCase{
		{"duck ends every move", board, "Kd1,e1", "e1d1,d1e1 Kd1,e1 4k3/1P6/8/3pP3/1p6/8/P7/R2K*2R b - - 4 1", ""},
		{"duck may be written from where it stood", board, "a2a3,h4a2", "a2a3,a3a2 a3,a2 4k3/1P6/8/3pP3/1p6/P7/*7/R3K2R b KQ - 0 1", ""},
		{"duck takes the place of a castled rook", board, "O-O,h1", "e1g1,g1h1 O-O,h1 4k3/1P6/8/3pP3/1p6/8/P7/R4RK* b - - 4 1", ""},
		{"duck takes the place of a pawn taken in passing", board, "exd6,d5", "e5d6,d6d5 exd6,d5 4k3/1P6/3P4/3*4/1p6/8/P7/R3K2R b KQ - 0 1", ""},
		{"duck follows a promotion", board, "b8=N,b7", "b7b8n,b8b7 b8=N,b7 1N2k3/1*6/8/3pP3/1p6/8/P7/R3K2R b KQ - 0 1", ""},
		{"duck prevents en passant", board, "a4,a3", "a2a4,a4a3 a4,a3 4k3/1P6/8/3pP3/Pp6/*7/8/R3K2R b KQ - 0 1", ""},
		{"duck behind the pawn does not", board, "a4,a2", "a2a4,a4a2 a4,a2 4k3/1P6/8/3pP3/Pp6/8/*7/R3K2R b KQ a3 0 1", ""},
		{"duck must be moved", board, "a3", "", say.DuckMissing},
		{"duck may not stay", board, "a3,h4", "", say.DuckStays},
		{"duck needs an empty square", board, "a3,a3", "", say.DuckBlocked},
		{"duck is not moved from elsewhere", board, "a2a3,c4c5", "", say.DuckElsewhere},
		{"duck blocks the way", board, "Rh5,a3", "", say.Blocked},
		{"duck is never captured", board, "Rxh4,a3", "", say.Blocked},
		{"piece's fault comes first", board, "a5,h4", "", say.NotItsMove},
	})
}

func TestWalls(t *testing.T) {
	const board = "4k3/8/8/8/4r3/4*3/8/R*2K3 w Q - 0 1"
	testPlacings(t, "pieceDrops = true", []placingCase{
		{"wall shelters a king", board, "Ke2", "e1e2 Ke2 4k3/8/8/8/4r3/4*3/4K3/R*6[] b - - 1 1", ""},
		{"wall blocks a rider", board, "Rc1", "", say.Blocked},
		{"wall prevents castling", board, "O-O-O", "", say.Blocked},
		{"nothing is dropped on a wall", "4k3/8/8/8/8/4*3/8/4K3[N] w - - 0 1", "N@e3", "", say.Blocked},
	})
}

func TestOneMoveOfTheDuckIsFoundWithoutTheOthers(t *testing.T) {
	p := positionOf(t, sampleDefinition(t, "chess", duckKeys), "")
	buf := make([]core.Action, 128)
	if found := p.Matches(intentOf(p, "e4,d5"), buf); len(found) != 1 || &found[0] != &buf[0] {
		t.Errorf("found %x, or outgrew room for %d of the %d moves", found, len(buf), len(p.Moves(nil)))
	}
}

func TestADuckIsRefusedWhereItHasNoRules(t *testing.T) {
	for keys, cause := range map[string]string{
		"wallingRule = duck":                              "test.ini:2: wallingRule: a duck cannot be combined with kings",
		duckKeys + "extinctionPseudoRoyal = true":         "pseudo-royal",
		duckKeys + "pieceDrops = true":                    "pieceDrops",
		duckKeys + "startFen = k*6/8/8/8/8/8/8/K*6 w - -": "more than one duck",
		"wallingRule = arrow":                             `"arrow" is not supported`,
	} {
		if _, refusals := load(t, "[a:chess]\n"+keys); len(refusals) != 1 || !strings.Contains(refusals[0].Error(), cause) {
			t.Errorf("%q is refused with %v, want %q", keys, refusals, cause)
		}
	}
}
