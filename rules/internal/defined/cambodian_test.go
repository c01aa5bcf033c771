package defined

import "testing"

func TestCambodianMoves(t *testing.T) {
	const pawns = "4k3/8/pppp4/"
	tryMoves(t, "cambodian", "", []moveTrial{
		{"king leaps once", pawns + "8/8/5PPP/8/3KM3 w DE - 0 1", "Kb2", pawns + "8/8/5PPP/1K6/4M3 b E - 1 1"},
		{"met leaps over a piece", pawns + "8/8/5PPP/4N3/3KM3 w DE - 0 1", "Me3", pawns + "8/8/4MPPP/4N3/3K4 b D - 1 1"},
		{"right does not come back", pawns + "8/8/5PPP/8/3KM3 w DE - 0 1", "Kd2 Ke7 Kd1 Ke8 Kb2", "leap_lost"},
		{"leap takes nothing", pawns + "8/8/5PPP/1m6/3KM3 w DE - 0 1", "d1b2", "leap_occupied"},
		{"king does not leap in check", pawns + "8/8/2n2PPP/8/3KM3 w DE - 0 1", "Kf2", "no_leap_in_check"},
		{"nor into it", pawns + "1r6/8/5PPP/8/3KM3 w DE - 0 1", "Kb2", "into_check"},
		{"rook's aim ends the right, even through a piece", pawns + "r7/8/3P1PPP/8/3KM3 b DE - 0 1", "Rd5", pawns + "3r4/8/3P1PPP/8/3KM3 w E - 1 2"},
	})
	tryMoves(t, "cambodian", "castling = true", []moveTrial{
		{"rook's aim ends castling too, as the text has no other way to tell", pawns + "r7/8/3P1PPP/8/3K3R b K - 0 1", "Rd5", pawns + "3r4/8/3P1PPP/8/3K3R w H - 1 2"},
	})
}
