package browsertest

import "testing"

func TestNoPlayGoesOnWithNoTimeLeft(t *testing.T) {
	p := openPlayground(t, desk, blackLeads+"&minutes=2&left=0&event=EVENT_FULL_TIME")
	p.press("#undo")
	p.wantPart("#notice", "No time is left")
	p.reload()
	p.press("#line-up")
	p.wantStatus("Black wins Full time")
	p.wantMoves("Qxb4/a3 Q>c1")

	p.press("#undo")
	p.paste("#match-length", "5")
	p.wantText("#clock", "3:00")
	p.press("#line-up")
	p.wantPart(mainLine, "@")
}

func TestAnotherLengthKeepsTheTimePlayed(t *testing.T) {
	p := openPlayground(t, desk, blackLeads+"&minutes=10&left=390")
	p.wantIn(evaluate[string](p, `[...document.querySelectorAll("#match-length :disabled")].map((e) => e.value).join() + "."`), "2.")
	p.paste("#match-length", "20")
	p.wantText("#clock", "16:30")
	p.paste("#match-length", "5")
	p.reload()
	p.wantText("#clock, #clock-toggle", "1:30 Start")
}
