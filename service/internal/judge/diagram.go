package judge

import (
	"cmp"
	"context"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/diagram"
)

// The widths of a diagram, in pixels.
const (
	minDiagramSize     = 16
	defaultDiagramSize = 440
	maxDiagramSize     = 4096
)

// RenderDiagram draws a game's present position as SVG.
func (j *Judge) RenderDiagram(ctx context.Context, req *arbiterv1.RenderDiagramRequest, _ Language) (*arbiterv1.RenderDiagramResponse, error) {
	size := int(cmp.Or(req.GetSize(), defaultDiagramSize))
	if size < minDiagramSize || size > maxDiagramSize {
		return nil, apierror.InvalidRequest("size: %d is not a width from %d to %d pixels", size, minDiagramSize, maxDiagramSize)
	}
	viewer, err := colorFromProto("orientation", req.GetOrientation())
	if err != nil {
		return nil, err
	}
	return withGame(ctx, j, req, func(_ context.Context, game *game) (*arbiterv1.RenderDiagramResponse, error) {
		svg := diagram.Render(game.Game, diagram.Options{Flipped: viewer == rules.Black, Width: size, Traditional: req.GetTraditionalLook()})
		return &arbiterv1.RenderDiagramResponse{Svg: svg}, nil
	})
}
