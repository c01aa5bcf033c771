package defined

import (
	"testing"

	"github.com/arbiter/arbiter/rules/internal/say"
)

const seirawanKeys = "archbishop = h\nchancellor = e\npromotionPieceTypes = nbrqhe\ngating = true\nseirawanGating = true\n"

func TestGates(t *testing.T) {
	const open = "4k3/1P6/8/8/8/8/8/R3K1NR[EH] w KQG - 3 1"
	const castling = "4k3/8/8/8/8/8/8/R3K2R[H] w KQ - 3 1"
	testPlacings(t, seirawanKeys, []placingCase{
		{"piece enters behind a first move", open, "g1f3h", "g1f3h Nf3/H 4k3/1P6/8/8/8/5N2/8/R3K1HR[E] b KQ - 4 1", ""},
		{"gate closes though unused", open, "Nf3", "g1f3 Nf3 4k3/1P6/8/8/8/5N2/8/R3K2R[EH] b KQ - 4 1", ""},
		{"rooks keep their gates when the king moves", open, "Ke2", "e1e2 Ke2 4k3/1P6/8/8/8/8/4K3/R5NR[EH] b AGH - 4 1", ""},
		{"entering piece gives check", open, "Kd2/E", "e1d2e Kd2/E+ 4k3/1P6/8/8/8/8/3K4/R3E1NR[H] b AGH - 4 1", ""},
		{"letter after a promotion is the promotion", open, "b7b8h", "b7b8h b8=H 1H2k3/8/8/8/8/8/8/R3K1NR[EH] b KQG - 0 1", ""},
		{"only a piece in hand enters", open, "Nf3/Q", "", say.MissingInHand},
		{"pawn has no gate", "4k3/8/8/8/8/8/P7/4K3[H] w E - 0 1", "a3/H", "", say.NoGate},
		{"captured piece loses its gate", "1n2k3/8/8/8/8/8/8/1R2K3[h] w be - 0 1", "Rxb8", "b1b8 Rxb8+ 1R2k3/8/8/8/8/8/8/4K3[h] b e - 0 1", ""},
		{"pinned piece stays pinned", "4k3/8/8/8/8/8/8/rN2K3[H] w BE - 0 1", "Nc3/H", "", say.Pinned},
		{"castling opens the king's gate", castling, "e1g1h", "e1g1h O-O/He1 4k3/8/8/8/8/8/8/R3HRK1[] b - - 4 1", ""},
		{"castling opens the rook's gate", castling, "O-O-O/Ha1", "a1e1h O-O-O/Ha1 4k3/8/8/8/8/8/8/H1KR3R[] b - - 4 1", ""},
		{"castling must say which", castling, "O-O/H", "e1g1h h1e1h", ""},
		{"castling opens no other", castling, "O-O/Ha1", "", say.NoGate},
		{"castling opens no gate that it fills", "4k3/8/8/8/8/8/8/5K1R[H] w K - 0 1", "O-O/Hf1", "", say.NoGate},
		{"unmoved king and rook may castle", "4k3/8/8/8/8/8/8/4K2R[H] w EH - 0 1", "O-O", "e1g1 O-O 4k3/8/8/8/8/8/8/5RK1[H] b - - 1 1", ""},
		{"rook's gate alone is no right to castle", "4k3/8/8/8/8/8/8/4K2R[H] w H - 0 1", "O-O", "", say.NoKingsideRight},
		{"castling outlasts the last entry", "4k3/8/8/8/8/8/8/1N2K2R[H] w KB - 0 1", "Nc3/H", "b1c3h Nc3/H 4k3/8/8/8/8/2N5/8/1H2K2R[] b K - 1 1", ""},
		{"two pieces with gates are told apart", "4k3/8/8/8/8/8/8/1N1K1N2[H] w BF - 0 1", "b1d2h", "b1d2h Nbd2/H 4k3/8/8/8/8/8/3N4/1H1K1N2[] b - - 1 1", ""},
		{"piece without a gate is no rival", "4k3/8/8/8/8/8/8/1N1K1N2[H] w B - 0 1", "Nd2/H", "b1d2h Nd2/H 4k3/8/8/8/8/8/3N4/1H1K1N2[] b - - 1 1", ""},
	})
}

func TestGatesWithOtherRules(t *testing.T) {
	testPlacings(t, seirawanKeys+"pieceDrops = true\ncapturesToHand = true\ncannon = c", []placingCase{
		{"gates outlast an empty hand", "4k3/8/8/8/8/8/8/1N2K3[H] w BE - 0 1", "Nc3/H", "b1c3h Nc3/H 4k3/8/8/8/8/2N5/8/1H2K3[] b E - 1 1", ""},
		{"pawn enters only where it is dropped", "4k3/8/8/8/8/8/8/1N2K3[P] w B - 0 1", "Nc3/P", "", say.OutsideDropRegion},
		{"entering piece is no screen for a check", "4k3/8/8/8/8/8/8/cN2K3[H] w B - 0 1", "Nc3/H", "", say.StillInCheck},
	})
}

func TestGatesGiveTheRightsThatPlayDoes(t *testing.T) {
	testPlacings(t, seirawanKeys+"pass = true", []placingCase{
		{"pass closes no gate", "4k3/8/8/8/8/8/8/4K2R[H] w K - 0 1", "pass", "e1e1 Ke1 4k3/8/8/8/8/8/8/4K2R[H] b K - 1 1", ""},
	})
	testPlacings(t, seirawanKeys, []placingCase{
		{"second rook of a wing takes the right over", "4k3/8/8/8/8/8/8/4K1RR[H] w KG - 0 1", "Rh2", "h1h2 Rh2 4k3/8/8/8/8/8/7R/4K1R1[H] b K - 1 1", ""},
	})
	testPlacings(t, seirawanKeys+"maxFile = k\nstartFen = 4k6/11/11/11/11/11/11/4K5R[H] w K - 0 1", []placingCase{
		{"gate on file k closes with the right", "", "Kf1", "e1f1 Kf1 4k6/11/11/11/11/11/11/5K4R[H] b - - 1 1", ""},
	})
	testPlacings(t, seirawanKeys+"chess960 = true\nking = -\ncommoner = k\ncastlingKingPiece = k", []placingCase{
		{"king keeps its right when a twin enters", "4k3/8/8/8/8/8/8/1N2K2R[KH] w KB - 0 1", "Na3/K", "b1a3k Na3/K 4k3/8/8/8/8/N7/8/1K2K2R[H] b EHE - 1 1", ""},
	})
	testPlacings(t, seirawanKeys+"castlingKingPiece = n", []placingCase{
		{"piece does not come to castle as its twin leaves", "4k3/8/8/8/8/8/8/RN2K1N1[H] w ABG - 0 1", "Nf3", "g1f3 Nf3 4k3/8/8/8/8/5N2/8/RN2K3[H] b AB - 1 1", ""},
	})
}

func TestAPieceEntersWhereItCouldNeverMove(t *testing.T) {
	testPlacings(t, seirawanKeys+"immobile = i\nimmobilityIllegal = true", []placingCase{
		{"as it could not be dropped", "4k3/8/8/8/8/8/8/1N2K3[I] w B - 0 1", "Nc3/I", "b1c3i Nc3/I 4k3/8/8/8/8/2N5/8/1I2K3[] b - - 1 1", ""},
	})
}
