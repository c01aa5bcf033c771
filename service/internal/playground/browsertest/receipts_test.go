package browsertest

import "testing"

const wonOnOneBoard = `[Variant "Bughouse"] [FEN "4k3/8/8/8/8/8/8/R3K3[] w - - 0 1"] 1. Ra2 Ke7 1-0`

// receiveInAVariation opens a record, and lets a piece arrive in place of its last move.
func (p *page) receiveInAVariation() {
	p.t.Helper()
	p.openRecord(wonOnOneBoard)
	p.view("Ra2")
	p.press("#receive")
	p.pick("Black knight")
	p.typeMove("N@d4")
}

func TestARecordKeepsItsEndingWhenAPieceArrives(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.receiveInAVariation()
	p.reload()
	p.wantStatus("White wins 1-0, as recorded")
	p.wantText("#moves .variation button", "+ black knight N@d4")
}

func TestEachPartOfARecordIsSavedWithItsOwnPosition(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.receiveInAVariation()
	pgn := p.savedPGN("bughouse.pgn")
	for _, want := range []string{"R3K3[] w", "1. Ra2 Ke7 1-0", "R7/4K3[n] b", "1... N@d4 *"} {
		p.wantIn(pgn, want)
	}
}
