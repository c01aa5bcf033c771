package judge

import (
	"context"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/diagram"
)

// ListVariants describes every variant, standard chess first.
func (j *Judge) ListVariants(context.Context, *arbiterv1.ListVariantsRequest, Language) (*arbiterv1.ListVariantsResponse, error) {
	reply := new(arbiterv1.ListVariantsResponse)
	for _, variant := range j.catalog.Variants() {
		reply.Variants = append(reply.Variants, variantToProto(variant))
	}
	return reply, nil
}

// GetVariant describes one variant.
func (j *Judge) GetVariant(_ context.Context, req *arbiterv1.GetVariantRequest, _ Language) (*arbiterv1.GetVariantResponse, error) {
	variant, err := j.catalog.Lookup(req.GetId())
	if err != nil {
		return nil, apierror.New(apierror.NotFound, apierror.ReasonUnknownVariant, "id: %v", err)
	}
	return &arbiterv1.GetVariantResponse{Variant: variantToProto(variant)}, nil
}

func variantToProto(variant *rules.Variant) *arbiterv1.Variant {
	info := variant.Info()
	message := &arbiterv1.Variant{
		Id:              variant.ID(),
		Name:            variant.Name(),
		Aliases:         info.Aliases,
		Summary:         info.Summary,
		Rules:           info.Rules,
		Files:           int32(info.Files),
		Ranks:           int32(info.Ranks),
		StartPosition:   info.StartPosition,
		HasHands:        info.HasHands,
		HasBall:         info.HasBall,
		Group:           info.Group,
		Definition:      info.Definition,
		Notations:       info.Notations,
		SideNames:       []string{variant.SideName(rules.White), variant.SideName(rules.Black)},
		CountsChecks:    info.CountsChecks,
		NotationsByPly:  info.NotationsByPly,
		Receivable:      info.Receivable,
		NativeNames:     info.NativeNames,
		TraditionalLook: lookToProto(diagram.LookOf(variant)),
	}
	drawings := diagram.Drawings(info)
	for _, piece := range info.Pieces {
		message.Pieces = append(message.Pieces, &arbiterv1.PieceType{
			Letter: piece.Letter, Name: piece.Name, Moves: piece.Moves, Drawing: drawings[piece.Letter],
		})
	}
	for _, win := range info.WinClaims {
		message.WinClaims = append(message.WinClaims, terminations[win])
	}
	for _, region := range info.Regions {
		message.Regions = append(message.Regions, &arbiterv1.Region{Name: region.Name, Squares: region.Squares})
	}
	return message
}

func lookToProto(look *diagram.Look) *arbiterv1.Look {
	if look == nil {
		return nil
	}
	faces := make(map[string]*arbiterv1.Face, len(look.Faces))
	for letter, face := range look.Faces {
		faces[letter] = &arbiterv1.Face{Drawing: face.Drawing, Characters: face.Characters, Color: face.Color, Size: int32(face.Size)}
	}
	return &arbiterv1.Look{
		Lines: look.Lines, River: look.River, Faces: faces, Pointed: look.Pointed,
		WhiteFiles: look.WhiteFiles, BlackFiles: look.BlackFiles, Ranks: look.Ranks,
	}
}
