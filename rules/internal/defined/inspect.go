package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Reaches implements core.Inspector.
func (p *Position) Reaches(from, to core.Square) bool {
	source := grid.FromCore(from)
	return p.at(source).Color() == p.turn && !p.explainWay(source, grid.FromCore(to)).Refused()
}

// InCheck implements core.Inspector.
func (p *Position) InCheck() bool { return p.kingChecked() }
