package browsertest

import "testing"

var (
	midMatch  = from("football", "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w attack e6 1-0")
	tackleDue = from("football", "3k4/5r2/3p4/1b4n1/4q3/8/8/1N1Q2B1/4P3/2R5/4K3[] b defend b4 0-0")
)

func TestADoubleClickActsOnce(t *testing.T) {
	onEveryScreen(t, midMatch, func(p *page) {
		p.pressTwice("#skip", "")
		p.wantMoves("skip")

		// The holder is selected for the kick, so a click that fell through would kick the ball.
		p.follow(tackleDue)
		p.tap("e7 b4")
		p.pressTwice("#picker-choices button", "c5")
		p.wantMoves("Qxb4/c5")
		p.wantText("#notice", "")
		p.wantSquares(`[aria-selected="true"].square`, "c5")
	})
}

func TestARealDoubleClickActsOnce(t *testing.T) {
	p := openPlayground(t, desk, midMatch)
	p.network.holdDuring(func() {
		p.point(moveTo(p.locate("#skip", "")), pointerDown, pointerUp, pointerDown, pointerUp)
		p.await(`window.clicks === 2 || window.lifts === 2`)
	})
	p.settle()
	p.wantMoves("skip")
}

func TestPressingAgainDuringAWaitActsOnce(t *testing.T) {
	p := openPlayground(t, desk, midMatch)
	p.network.holdDuring(func() {
		p.press("#skip")
		p.press("#skip")
	})
	p.settle()
	p.wantMoves("skip")

	p.paste("#move-text", "0000")
	p.network.holdDuring(func() { p.keys(enter, enter) })
	p.settle()
	p.wantMoves("skip skip")
}
