package diagram

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules"
)

const (
	largestSlot = 64 // the side of a piece in hand, where there is room
	captionRoom = 80
)

// drawStrip writes a side's name and tally at its end of the board, beside the pieces in its hand.
func (d *diagram) drawStrip(side rules.Color) {
	area := d.layout.strip(side == rules.White)
	_, middle := area.center()
	d.text(area.x, middle, d.caption(side), labelStyle)

	var held []string
	for _, piece := range d.info.Pieces {
		if letter := inColor(piece.Letter, side); d.board.Hands[letter] > 0 {
			held = append(held, letter)
		}
	}
	if len(held) == 0 {
		return
	}
	slot := max(min(largestSlot, (area.width-captionRoom)/len(held)), largestSlot/8)
	tray := box{area.x + area.width - len(held)*slot, middle - slot/2, len(held) * slot, slot}
	d.rect(tray, trayStyle)
	for i, letter := range held {
		d.drawPiece(letter, box{tray.x + i*slot, tray.y, slot, slot}, 2)
	}
	// Counts come last, so that no neighbor covers one.
	for i, letter := range held {
		if count := d.board.Hands[letter]; count > 1 {
			x, y := tray.x+(i+1)*slot-10, tray.y+10
			d.circle(x, y, 15, countStyle)
			d.text(x, y, strconv.Itoa(count), countTextStyle)
		}
	}
}

func (d *diagram) caption(side rules.Color) string {
	name, checks := "White", d.board.WhiteChecks
	if side == rules.Black {
		name, checks = "Black", d.board.BlackChecks
	}
	if d.look != nil {
		name = d.variant.SideName(side)
		name = strings.ToUpper(name[:1]) + name[1:]
	}
	switch football := d.status.Football; {
	case football != nil && side == rules.White:
		return name + ": " + counted(football.WhiteGoals, "goal")
	case football != nil:
		return name + ": " + counted(football.BlackGoals, "goal")
	case checks > 0:
		return name + ": " + counted(checks, "check") + " given"
	}
	return name
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
