package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Reaches implements core.Reacher.
func (p *Position) Reaches(from, to core.Square) bool {
	source := grid.FromCore(from)
	return p.at(source).Color() == p.turn && !p.explainWay(source, grid.FromCore(to)).Refused()
}
