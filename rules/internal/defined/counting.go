package defined

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// counting is the draw of makruk and its kin: the side that is ahead in an endgame has only so many moves in which to mate.
type counting struct{ custom *custom }

// custom is one country's way of counting. Its limits are in moves, and 0 stands for no count.
type custom struct {
	// board is the limit for a side that has more than its king. It must be down to fewest pieces, or with 0 the pawns must be gone.
	board, fewest int
	// hunters give the limit for a bare king once the pawns are gone. The first that the other side has decides.
	hunters []hunters
	// fromPieces is set if a bare king counts on from the number of pieces on the board.
	fromPieces bool
}

// hunters is the limit against at least so many pieces of a kind.
type hunters struct {
	count int
	kind  definition.Kind
	limit int
}

func honorOfPieces(limits ...int) []hunters {
	return []hunters{
		{2, definition.Rook, limits[0]}, {1, definition.Rook, limits[1]}, {2, definition.Silver, limits[2]},
		{2, definition.Knight, limits[3]}, {1, definition.Silver, limits[4]}, {2, definition.AnyKind, limits[5]},
	}
}

var customs = map[string]*custom{
	"makruk":    {board: 64, hunters: honorOfPieces(8, 16, 22, 32, 44, 64), fromPieces: true},
	"cambodian": {board: 63, fewest: 3, hunters: honorOfPieces(7, 15, 21, 31, 43, 63), fromPieces: true},
	"asean":     {hunters: []hunters{{1, definition.Rook, 16}, {1, definition.Silver, 44}, {1, definition.Knight, 64}}},
	"none":      nil,
}

func (r *counting) Keys() []definition.Key {
	return []definition.Key{definition.One("countingRule", readCustom, &r.custom)}
}

func readCustom(_ *definition.Definition, value string) (*custom, error) {
	named, known := customs[strings.ToLower(value)]
	if !known {
		return nil, fmt.Errorf("%s is not makruk, cambodian, asean or none", core.Quote(value))
	}
	return named, nil
}

func (r *counting) install(v *variant) {
	if r.custom == nil {
		return
	}
	c := &count{r.custom, reserve(&v.slots.timers), reserve(&v.slots.timers)}
	v.CountsToDraw = true
	v.afterMove(c.advance)
	v.vouch()
	v.addField(field{read: c.read, write: c.write, detail: c.detail})
	v.offerDraw(core.Counting, c.lacks)
	v.tell(aboutDraws, func(l *lesson) { r.custom.teach(v, l) })
}

// limitFor returns the moves that a side would count to.
func (r *custom) limitFor(p *Position, c core.Color) int {
	own, bare := p.side(c).Count(), p.side(c).Count() <= 1
	switch {
	case !bare && r.fewest > 0 && own > r.fewest, (bare || r.fewest == 0) && p.hasPawns(), p.side(c.Other()).Count() == 1:
		return 0
	case !bare:
		return r.board
	}
	for _, h := range r.hunters {
		if p.count(c.Other(), h.kind) >= h.count {
			return h.limit
		}
	}
	return 0
}

func (p *Position) hasPawns() bool {
	for s := range p.side(core.White).Or(p.side(core.Black)).All {
		if p.pieceOn(s).kind == definition.Pawn {
			return true
		}
	}
	return false
}

// count is the timers of a game's count: its limit, which is 0 until it starts, and the plies so far.
type count struct {
	*custom
	limit, plies int
}

// advance counts a move. A count never stops, but a side that is left bare starts it afresh.
func (c *count) advance(p *Position, a core.Action, next *Position) change {
	running := p.timers[c.limit] > 0
	if running {
		next.timers[c.plies] = min(p.timers[c.plies]+1, core.MaxCounter)
	}
	victim, bare := p.victim(a), func(side core.Color) bool { return next.side(side).Count() == 1 }
	switch {
	case c.fromPieces && bare(p.turn) && p.isCapture(a) && p.pieceOn(victim).kind == definition.Pawn && c.start(next, p.turn):
		// The bare king took the last pawn, and that was its first move of the count.
		next.timers[c.plies]--
	case !running, bare(next.turn) && (p.isCapture(a) || choosesPiece(a)):
		c.start(next, next.turn)
	}
	return 0
}

// start begins a side's count, and reports whether it has one.
func (c *count) start(p *Position, side core.Color) bool {
	limit := c.limitFor(p, side)
	if limit == 0 {
		return false
	}
	p.timers[c.limit], p.timers[c.plies] = int32(2*limit), 0
	if c.fromPieces && p.side(side).Count() <= 1 {
		p.timers[c.plies] = int32(2 * (p.side(side).Count() + p.side(side.Other()).Count()))
	}
	return true
}

func (c *count) lacks(p *Position) core.Refusal {
	if p.timers[c.plies] > p.timers[c.limit] {
		return core.Refusal{}
	}
	return core.Refuse(core.NoClaim, say.CountNotPast)
}

// read takes the limit from the front of the en passant field. The clock is then the count, and the draw clock starts at 0.
func (c *count) read(p *Position, text *fields) error {
	squares := strings.TrimLeft(text.enPassant, "0123456789")
	if squares == text.enPassant {
		return nil
	}
	limit, err := core.ParseCounter(strings.TrimSuffix(text.enPassant, squares), "limit of the count")
	text.enPassant = cmp.Or(squares, "-")
	// An error in the counters is left for their own reader.
	if plies, _, _ := core.ParseCounters(text.rest); limit > 0 {
		p.timers[c.limit], p.timers[c.plies] = int32(limit), plies
		if plies > 0 {
			text.rest[0] = "0"
		}
	}
	return err
}

func (c *count) write(p *Position, text *fields) {
	if limit := int(p.timers[c.limit]); limit > 0 {
		text.enPassant = strconv.Itoa(limit) + strings.TrimPrefix(text.enPassant, "-")
		text.rest[len(text.rest)-2] = strconv.Itoa(int(p.timers[c.plies]))
	}
}

func (c *count) detail(p *Position, details core.Details) core.Details {
	details.Count = core.Count{Limit: int(p.timers[c.limit]), Plies: int(p.timers[c.plies])}
	return details
}

func (r *custom) teach(v *variant, l *lesson) {
	var limits []string
	for _, h := range r.hunters {
		switch name := v.kindWords(h.kind.Set()); {
		case h.kind == definition.AnyKind:
			limits = append(limits, fmt.Sprintf("%d against anything else", h.limit))
		case name != "":
			limits = append(limits, fmt.Sprintf("%d against %s", h.limit, [...]string{1: one(name), 2: "two " + name + "s"}[h.count]))
		}
	}
	l.sayIf(r.board > 0 && r.fewest == 0, "When the pawns are gone, moves are counted up to %d.", r.board)
	l.sayIf(r.fewest > 0, "When a side is down to %d pieces, moves are counted up to %d.", r.fewest, r.board)
	l.sayIf(limits != nil, "When the pawns are gone and a side has only one piece, it counts its moves up to %s.", say.List(limits, "or"))
	l.sayIf(r.fromPieces, "That count goes on from the number of pieces on the board.")
	l.say("Once a count is past its limit, a player may claim a draw.")
}
