package defined

import (
	"reflect"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// diagonalLines lets janggi's straight movers also go diagonally between some squares, as in its palaces.
type diagonalLines struct{ squares grid.Set }

func (r *diagonalLines) Keys() []definition.Key {
	return []definition.Key{definition.One("diagonalLines", definition.ReadRegion, &r.squares)}
}

func (r *diagonalLines) install(v *variant) {
	lines := r.squares.And(v.board)
	if !lines.Any() {
		return
	}
	v.Diagonals = lines.Squares()
	users := definition.Rook.Set().With(definition.JanggiCannon).With(definition.Soldier).With(definition.Wazir)
	if wazir, _ := betza.Parse("W"); reflect.DeepEqual(v.def.Pieces[definition.King].Moves, wazir) {
		users = users.With(definition.King)
	}
	for kind := range users.And(v.kinds).All {
		term := v.def.Pieces[kind].Moves[0]
		term.Steps = slices.DeleteFunc(slices.Clone(core.Diagonals), func(step core.Direction) bool { return kind == definition.Soldier && step.Ranks < 0 })
		for _, c := range colors {
			v.piece(kind, c).addWay(way{term, lines, lines})
		}
		// Chess's sentence for the rook no longer holds.
		v.Pieces[v.role(kind)].Pattern = ""
	}
	v.tell(aboutDuties, func(l *lesson) {
		var squares []string
		for s := range lines.All {
			squares = append(squares, s.String())
		}
		names, soldier := v.kindWords(users), v.kindWords(definition.Soldier.Set())
		l.sayIf(names != "", "From one to another of the squares %s, %s also moves diagonally, in its usual manner.", say.List(squares, "and"), one(names))
		l.sayIf(soldier != "", "The %s does so only forward.", soldier)
	})
}
