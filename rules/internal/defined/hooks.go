package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// hooks is what a game's rules have installed. Each comes through one of the methods below, which asks
// for all that must go with it. A rule may also set the traits of variant, give a piece more ways, or replace def with a copy that it has changed.
type hooks struct {
	additions  []addition
	explainers []func(p *Position, in *core.Intent) (core.Refusal, bool)
	filters    []filter
	amendments []amendment
	effects    []func(p *Position, a core.Action, next *Position) change

	placer placer // nil if no move places anything

	warden warden           // nil if only kings are checked
	royals definition.Kinds // that can be in check

	endings   []func(p *Position) core.Ending
	whenStuck func(p *Position) core.Ending
	hopes     []hope

	dropFilters int  // how many of the filters are of drops alone
	vouched     bool // by the rule that is being installed

	winsWithoutMate bool // a rule has a way to win that needs no royal piece
	doubts          []func(r *review)

	fields  []field
	lessons [topics][]func(l *lesson)
}

// scope is the moves that are asked for: from some squares to some others.
type scope struct {
	sources, wanted grid.Set
	open            grid.Set // the wanted squares on which a dropped piece would leave a single king safe
}

type addition struct {
	form     core.Form
	appendTo func(p *Position, moves []core.Action, asked scope) []core.Action
}

// addMoves installs further moves, which are written in one form. They give no check, which only a piece's ways do.
// They must leave a single king safe, and the filters then apply.
// explain is asked about every refused intent first, and reports true if it is an attempt at such a move.
func (v *variant) addMoves(
	form core.Form,
	appendTo func(p *Position, moves []core.Action, asked scope) []core.Action,
	explain func(p *Position, in *core.Intent) (core.Refusal, bool),
) {
	v.additions = append(v.additions, addition{form, appendTo})
	v.explainFirst(explain)
}

// explainFirst installs a refusal that, where it reports true, is given before any piece is asked.
func (v *variant) explainFirst(explain func(p *Position, in *core.Intent) (core.Refusal, bool)) {
	v.explainers = append(v.explainers, explain)
}

type filter struct {
	forbids func(p *Position, a core.Action) bool
	refuse  func(p *Position, a core.Action) core.Refusal
	around  func(p *Position) grid.Set // nil if any move may be forbidden
}

// forbid installs a filter of single moves, and the refusal of one that it takes out.
func (v *variant) forbid(forbids func(p *Position, a core.Action) bool, refuse func(p *Position, a core.Action) core.Refusal) {
	v.filters = append(v.filters, filter{forbids, refuse, nil})
}

// forbidAround is forbid for a rule that seldom applies. A list is spared it but for the moves from or to the squares that around gives.
func (v *variant) forbidAround(
	around func(p *Position) grid.Set,
	forbids func(p *Position, a core.Action) bool,
	refuse func(p *Position, a core.Action) core.Refusal,
) {
	v.filters = append(v.filters, filter{forbids, refuse, around})
}

// forbidDrop is forbid for a filter of drops alone, which leaves the proofs of who can win in force.
func (v *variant) forbidDrop(forbids func(p *Position, a core.Action) bool, refuse func(p *Position, a core.Action) core.Refusal) {
	v.forbid(func(p *Position, a core.Action) bool { return a.Kind() == core.Drop && forbids(p, a) }, refuse)
	v.dropFilters++
}

type amendment struct {
	amend   func(p *Position, moves []core.Action) []core.Action
	explain func(p *Position, a core.Action) core.Refusal
}

// amend installs a change to the whole list of moves, which must not empty it. explain refuses a move if the change takes it out.
func (v *variant) amend(amend func(p *Position, moves []core.Action) []core.Action, explain func(p *Position, a core.Action) core.Refusal) {
	v.amendments = append(v.amendments, amendment{amend, explain})
}

// afterMove installs an effect. It finishes next, in which the pieces have moved, and says what it changed. The null move has none.
func (v *variant) afterMove(effect func(p *Position, a core.Action, next *Position) change) {
	v.effects = append(v.effects, effect)
}

// hope reports whether a side might ever win in one way. It may say no only where that is certain,
// and is asked again after each materialChange.
type hope func(p *Position, c core.Color) bool

// always is the hope of a way to win that no material rules out.
func always(*Position, core.Color) bool { return true }

// never is the hope of an ending that by itself is a draw.
func never(*Position, core.Color) bool { return false }

// mayWin installs a way to win that has no ending of its own.
func (v *variant) mayWin(h hope) { v.hopes = append(v.hopes, h) }

// vouch says that the rule's moves, amendments and effects take no man outside its fate, and leave no side without a move
// that the tables give it. A rule that has any and does not say so keeps every side's hope alive. Where it holds only
// in some positions, the rule adds a hope for the others.
func (v *variant) vouch() { v.vouched = true }

// end installs an ending that comes whether or not there is a move.
func (v *variant) end(find func(p *Position) core.Ending, h hope) {
	v.endings = append(v.endings, find)
	v.mayWin(h)
}

// endWhenStuck replaces the ending of a side that has no move. find may fall back on the whenStuck that it replaces.
func (v *variant) endWhenStuck(find func(p *Position) core.Ending, h hope) {
	v.whenStuck = find
	v.mayWin(h)
}

// warden knows the pieces besides kings that a side must keep out of check.
type warden interface {
	wards(p *Position, c core.Color) wards
	// wardsAfter returns where the pieces stand that a move must leave safe.
	wardsAfter(p *Position, a core.Action) wards
}

// ward installs a warden, who may guard pieces of some kinds. The hope is that of mating them.
func (v *variant) ward(w warden, kinds definition.Kinds, h hope) {
	v.warden, v.royals = w, v.royals.Or(kinds)
	v.mayWin(h)
}

// fields is a position's text after the side to move.
type fields struct {
	rights, enPassant string
	rest              []string // any of the rules' own, and the counters
}

// field is a rule's part in what is told of a position. Any of its hooks may be nil.
type field struct {
	// read takes the rule's part out of the text, once the pieces are set up, and write puts it in.
	read  func(p *Position, text *fields) error
	write func(p *Position, text *fields)
	// validate refuses a position on which the rule makes no sense.
	validate func(p *Position) error
	// detail adds to what an app is told.
	detail func(p *Position, details core.Details) core.Details
}

func (v *variant) addField(f field) { v.fields = append(v.fields, f) }

// topic is a place among a game's sentences.
type topic uint8

const (
	aboutRoyals    topic = iota // what may not be left in check
	aboutStalemate              // in place of the usual sentence
	aboutChecks
	aboutAims
	aboutDuties
	aboutPromotion
	aboutHands
	aboutDraws
	topics
)

// tell installs sentences. They are asked for when the game is first described, and may look at its start.
func (v *variant) tell(about topic, teach func(l *lesson)) {
	v.lessons[about] = append(v.lessons[about], teach)
}
