package defined

import (
	"fmt"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// flagRace is winning by reaching a region.
type flagRace struct {
	kind        [2]definition.Kind
	region      [2]grid.Set
	count       int
	reply, safe bool
}

func newFlagRace() *flagRace { return &flagRace{kind: definition.Both(definition.AnyKind), count: 1} }

func (r *flagRace) Keys() []definition.Key {
	return []definition.Key{
		definition.One("whiteFlag", definition.ReadRegion, &r.region[core.White]),
		definition.One("blackFlag", definition.ReadRegion, &r.region[core.Black]),
		definition.Sided("flagPiece", definition.ReadKindOrAny, &r.kind),
		definition.Sided("flagRegion", definition.ReadRegion, &r.region),
		definition.One("flagPieceCount", definition.ReadCount, &r.count),
		definition.One("flagMove", definition.ReadBool, &r.reply),
		definition.One("flagPieceSafe", definition.ReadBool, &r.safe),
	}
}

func (r *flagRace) install(v *variant) {
	v.doubt(r.doubt)
	if !v.board.Meets(r.region[core.White].Or(r.region[core.Black])) {
		return
	}
	v.end(r.ending, r.hope)
	v.winsWithoutMate = true
	v.goals = r.region
	v.tell(aboutAims, func(l *lesson) { r.teach(v, l) })
}

func (r *flagRace) doubt(w *review) {
	w.needs("flagRegion", r.region != [2]grid.Set{}, "flagPiece", "flagPieceCount", "flagMove", "flagPieceSafe")
	for c, older := range [...]string{"whiteFlag", "blackFlag"} {
		w.misplaced(core.Color(c), "goal", r.region[c], sided(core.Color(c), "flagRegion", older))
	}
}

func (r *flagRace) hope(p *Position, c core.Color) bool {
	return p.mayBring(c, max(r.count, 1), r.kind[c].Set(), r.region[c])
}

// bearers returns a side's pieces that stand in its goal, if they are enough to win.
func (r *flagRace) bearers(p *Position, c core.Color) grid.Set {
	if p.side(c).Meets(r.region[c]) {
		if arrived := p.find(c, r.kind[c].Set()).And(r.region[c]); arrived.Count() >= r.count {
			return arrived
		}
	}
	return grid.Set{}
}

// holdsGoal reports whether enough of a side's pieces would stand in its goal after any one capture.
func (r *flagRace) holdsGoal(p *Position, c core.Color) bool {
	arrived := r.bearers(p, c)
	return arrived.Any() && (arrived.Count() > max(r.count, 1) || !p.threatened(arrived).Any())
}

func (r *flagRace) ending(p *Position) core.Ending {
	mover, waiting := p.turn, p.turn.Other()
	arrived := r.bearers(p, waiting).Any()
	switch {
	case r.safe && !r.reply:
		return core.WinFor(r.holdsGoal(p, core.White), r.holdsGoal(p, core.Black), core.GoalReached)
	case r.reply && r.bearers(p, mover).Any():
		// The opponent has had its reply. In a race of kings Black's evens the score, since White moved first.
		if mover == core.White && arrived && r.kind[mover] == definition.King {
			return core.Drawn(core.GoalReached)
		}
		return core.Win(mover, core.GoalReached)
	case !arrived, r.reply && r.mayAnswer(p):
		return core.Ending{}
	}
	return core.Win(waiting, core.GoalReached)
}

// mayAnswer reports whether the side to move gets its one reply to its opponent's arrival.
func (r *flagRace) mayAnswer(p *Position) bool {
	switch {
	case r.safe:
		return !r.holdsGoal(p, p.turn.Other())
	case r.kind[p.turn] != definition.King:
		return true
	}
	// A race of kings is over at once, unless Black's can arrive too.
	return p.turn == core.Black && !p.kingChecked() && p.canMove(p.kings, r.region[p.turn])
}

func (r *flagRace) teach(v *variant, l *lesson) {
	aims := v.eachSide(func(c core.Color) string {
		bearer := v.kindWords(r.kind[c].Set())
		if bearer == "" || !r.region[c].Meets(v.board) {
			return ""
		}
		return fmt.Sprintf("Bring %s to %s to win.", one(bearer), v.squareWords(r.region[c].And(v.board)))
	})
	if aims == nil {
		return
	}
	*l = append(*l, aims...)
	l.sayIf(r.count > 1, "That takes %d such pieces there at once.", r.count)
	l.sayIf(r.safe && !r.reply, "It wins only once no capture could undo that.")
	l.sayIf(r.safe && r.reply, "If a capture could undo that, the opponent first gets one more move.")
	l.sayIf(!r.safe && r.reply, "The opponent first gets one more move.")
	l.sayIf(r.reply && r.kind[core.White] == definition.King, "If with that move %s arrives too, the game is drawn.", v.Template.Side(core.Black))
}
