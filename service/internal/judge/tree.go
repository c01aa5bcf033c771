package judge

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// ImportGame reads one game with its notes and variations, as far as it is legal.
func (j *Judge) ImportGame(ctx context.Context, req *arbiterv1.ImportGameRequest, language Language) (*arbiterv1.ImportGameResponse, error) {
	if strings.TrimSpace(req.GetPgn()) == "" {
		return nil, apierror.InvalidRequest("pgn: the text of one game is required")
	}
	options, err := j.auditOptions(ctx, req)
	if err != nil {
		return nil, err
	}
	tree, report, err := audit.Import(ctx, req.GetPgn(), options)
	if err != nil {
		return nil, treeError("pgn: ", err)
	}
	reply := &arbiterv1.ImportGameResponse{Game: treeToProto(&tree), Report: reportToProto(&report, language.match())}
	reply.GameOver = rejectionToProto(refusalAfterRecord(&tree, report.Outcome), language.match())
	if size := proto.Size(reply); size > j.limits.ReplyBytes {
		return nil, apierror.LimitExceeded("pgn: the reply would be %d bytes, and the limit is %d (%v)", size, j.limits.ReplyBytes, limit.ReplyBytes)
	}
	return reply, nil
}

// ExportGame judges every move of a game tree, and writes it as PGN, KIF or CSA.
func (j *Judge) ExportGame(ctx context.Context, req *arbiterv1.ExportGameRequest, _ Language) (*arbiterv1.ExportGameResponse, error) {
	if req.GetGame() == nil {
		return nil, apierror.InvalidRequest("game: it is required")
	}
	book, err := j.rulebookFor(ctx, req.GetDefinition())
	if err != nil {
		return nil, err
	}
	options := audit.Options{Catalog: book.catalog, Limits: j.recordLimits(), Notation: req.GetNotation()}
	if book.own != nil {
		options.Slots, options.Pace = j.bulkSlots, new(effort).lap
		if options.Variant, err = book.forRecords(ctx, req.GetGame().GetVariant()); err != nil {
			return nil, err
		}
	}
	reply, tree := new(arbiterv1.ExportGameResponse), treeFromProto(req.GetGame())
	if req.GetTextsOnly() {
		reply.Texts, err = audit.MoveTexts(ctx, tree, options)
	} else {
		reply.Pgn, err = audit.Export(ctx, tree, options)
	}
	if err != nil {
		return nil, treeError("game: ", err)
	}
	return reply, nil
}

func treeError(prefix string, err error) error {
	fault, ok := errors.AsType[*audit.TreeError](err)
	if !ok {
		return checkError(prefix, err)
	}
	reason := apierror.ReasonInvalidRequest
	switch fault.Problem.Code {
	case audit.LimitExceeded:
		reason = apierror.ReasonLimitExceeded
	case audit.UnknownVariant:
		reason = apierror.ReasonUnknownVariant
	case audit.InvalidPosition:
		reason = apierror.ReasonInvalidPosition
	}
	var metadata map[string]string
	if fault.Node > 0 {
		metadata = map[string]string{"node": strconv.Itoa(fault.Node)}
	}
	return apierror.WithMetadata(apierror.InvalidArgument, reason, metadata, prefix+namingFlag(fault.Error(), fault.Problem.Limit))
}

func treeToProto(tree *pgn.Tree) *arbiterv1.GameTree {
	tags := make(map[string]string, len(tree.Tags))
	for _, tag := range tree.Tags {
		tags[tag.Name] = tag.Value
	}
	return &arbiterv1.GameTree{
		Variant: tree.Variant, Position: tree.Position, Tags: tags, Result: tree.Result, Comment: tree.Comment,
		Nodes: convertAll(tree.Nodes, func(message *arbiterv1.GameNode, node *pgn.Node) {
			message.Parent, message.Move = count32(node.Parent), moveToProto(node.Move)
			message.Label, message.Position = node.Label, node.Position
			message.Comment, message.CommentBefore, message.Clock = node.Comment, node.CommentBefore, node.Clock
			message.Nags = convertNumbers[int32](node.NAGs)
		}),
	}
}

func treeFromProto(message *arbiterv1.GameTree) pgn.Tree {
	tree := pgn.Tree{
		Variant: message.GetVariant(), Position: message.GetPosition(), Result: message.GetResult(), Comment: message.GetComment(),
		Tags: tagsFromProto(message.GetTags()), Nodes: make([]pgn.Node, len(message.GetNodes())),
	}
	for i, node := range message.GetNodes() {
		tree.Nodes[i] = pgn.Node{
			Parent: int(node.GetParent()), Move: rules.Move{UCI: node.GetMove().GetUci(), SAN: node.GetMove().GetSan()},
			Comment: node.GetComment(), CommentBefore: node.GetCommentBefore(), Clock: node.GetClock(),
			NAGs: convertNumbers[int](node.GetNags()),
		}
	}
	return tree
}

func convertNumbers[To, From int | int32](numbers []From) []To {
	converted := make([]To, len(numbers))
	for i, number := range numbers {
		converted[i] = To(number)
	}
	return converted
}
