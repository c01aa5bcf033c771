package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/pace"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A TreeError says why a tree is refused.
type TreeError struct {
	// Node is the number of the node at fault, or 0 if it is the game as a whole.
	Node    int
	Problem Problem
}

func (e *TreeError) Error() string {
	if e.Node == 0 {
		return e.Problem.Message
	}
	return fmt.Sprintf("node %d: %s", e.Node, e.Problem.Message)
}

func badTree(node int, format string, args ...any) *TreeError {
	return &TreeError{Node: node, Problem: Problem{Code: Syntax, Message: fmt.Sprintf(format, args...)}}
}

func tooManyNodes(limits Limits) *TreeError {
	return &TreeError{Problem: tooMuch("Nodes", limits.Nodes, "The game and its variations have more moves than the limit of %d.")}
}

// Export judges every move of a tree as a check would, and writes it in export
// format, or as KIF or CSA if [Options.Notation] is "japanese" or "csa". A tree with no result takes that of its Result tag, or else the board's.
// The error is a [*TreeError], wraps [rules.ErrUnknownNotation], or is that of ctx.
func Export(ctx context.Context, tree pgn.Tree, options Options) (text string, err error) {
	err = pace.Run(func() (err error) {
		text, err = exportTree(ctx, tree, options)
		return err
	})
	return text, err
}

func exportTree(ctx context.Context, tree pgn.Tree, options Options) (string, error) {
	notation := notationName(options.Notation)
	format := formats.ExportedAs(notation)
	ctx, release := fair.Share(ctx, options.Slots)
	defer release()
	moves := &scribe{notation: cmp.Or(format.Notation, notation)}
	j, texts, err := judgeTree(ctx, tree, options, moves)
	if err != nil {
		return "", err
	}
	written, result, err := treeResult(tree, pgn.ResultOf(j.game.Status().Outcome))
	if err != nil {
		return "", err
	}
	header, err := j.writeHeader(tagsForNotation(tree.Tags, notation), spell(written, result))
	moves.text.Result(result)
	moves.text.EndParagraph()
	text := header + string(moves.text.Bytes())
	if format.Write != nil {
		tree.Variant, tree.Position, tree.Tags, tree.Result = j.report.Variant, j.game.StartPosition(), readHeader(header), result
		text = format.Write(&formats.Game{Tree: tree, Moves: texts})
	}
	// What is exported must be readable again.
	switch {
	case err != nil:
		return "", badTree(0, "Among the tags, %v.", err)
	case len(header)-strings.Count(header, "\n") > j.limits.TagBytes:
		return "", &TreeError{Problem: tooManyTagBytes(j.limits.TagBytes)}
	case len(text) > j.limits.GameBytes:
		return "", &TreeError{Problem: tooManyBytes(j.limits.GameBytes)}
	}
	return text, nil
}

// MoveTexts judges a tree as [Export] does, and returns each node's move in [Options.Notation], which must be set.
func MoveTexts(ctx context.Context, tree pgn.Tree, options Options) (texts []string, err error) {
	if notationName(options.Notation) == "" {
		return nil, fmt.Errorf("%w: none is named, and the moves' texts need one", rules.ErrUnknownNotation)
	}
	ctx, release := fair.Share(ctx, options.Slots)
	defer release()
	err = pace.Run(func() (err error) {
		_, texts, err = judgeTree(ctx, tree, options, &scribe{notation: notationName(options.Notation)})
		return err
	})
	return texts, err
}

// judgeTree replays a tree for a scribe. It returns the judge, whose game is then in [Options.Notation], and each node's move.
func judgeTree(ctx context.Context, tree pgn.Tree, options Options, moves *scribe) (*judge, []string, error) {
	notation := notationName(options.Notation)
	options = Options{Catalog: options.Catalog, Variant: options.Variant, Limits: options.Limits.withDefaults(), Slots: options.Slots, Pace: options.Pace}
	if err := checkNodes(tree.Nodes, options.Limits); err != nil {
		return nil, nil, err
	}
	if err := fair.Yield(ctx); err != nil {
		return nil, nil, err
	}
	j := newJudge(ctx, &options, moves)
	texts, err := j.replayTree(tree, moves)
	if err != nil {
		return nil, nil, err
	}
	return j, texts, j.game.SetNotation(notation)
}

// checkNodes refuses what can be told without a board.
func checkNodes(nodes []pgn.Node, limits Limits) error {
	if len(nodes) > limits.Nodes {
		return tooManyNodes(limits)
	}
	for i, node := range nodes {
		switch number := i + 1; {
		case node.Parent < 0 || node.Parent >= number:
			return badTree(number, "Its parent is %d, and must be 0 or the number of an earlier node.", node.Parent)
		case node.Move.UCI == "" && node.Move.SAN == "":
			return badTree(number, "It has no move, in UCI or SAN.")
		case node.Clock != "" && !clockAlone.MatchString(node.Clock):
			return badTree(number, "Its clock %s is not a time such as 1:30:57.", core.Quote(node.Clock))
		case slices.ContainsFunc(node.NAGs, func(nag int) bool { return nag < 0 || nag > pgn.MaxNAG }):
			return badTree(number, "Its NAGs must be from 0 to %d.", pgn.MaxNAG)
		}
	}
	return nil
}

// replayTree is a replay that stops at any fault, in a variation too. It returns each node's move in the scribe's notation.
func (j *judge) replayTree(tree pgn.Tree, moves *scribe) ([]string, error) {
	texts := make([]string, len(tree.Nodes))
	j.head.variant.text, j.head.position.text = tree.Variant, tree.Position
	token, node := j.begin(&formats.Tree{Comment: tree.Comment, Nodes: tree.Nodes}), 0
	for j.report.Problem == nil && token.Kind != pgn.End && !j.interrupted(1) {
		if node = token.Start; j.take(token) && j.lines.spoiled > 0 {
			refusal := j.report.Warnings[len(j.report.Warnings)-1]
			j.report.Problem = &Problem{Code: IllegalMove, Message: refusal.Message, Place: refusal.Place, Rejection: refusal.Rejection}
		}
		isMove := token.Kind == pgn.Move
		if isMove {
			texts[node-1] = moves.last
		}
		if token = j.next(); isMove && len(moves.text.Bytes()) > j.limits.GameBytes {
			j.fail(0, tooManyBytes(j.limits.GameBytes))
		}
	}
	if j.report.Problem != nil {
		return nil, &TreeError{Node: node, Problem: *j.report.Problem}
	}
	return texts, j.ctx.Err()
}

// treeResult is the one result that a tree and its Result tags agree on, as written and in its standard spelling.
func treeResult(tree pgn.Tree, onBoard string) (written, result string, err error) {
	written = strings.TrimSpace(tree.Result)
	result, readable := pgn.ParseResult(written)
	if written != "" && !readable {
		return "", "", badTree(0, "%s", unreadableResult(written))
	}
	for _, tag := range tree.Tags {
		switch tagged, readable := pgn.ParseResult(tag.Value); {
		case !readable || !strings.EqualFold(tag.Name, "Result"):
		case written == "" || written == pgn.NoResult:
			written, result = strings.TrimSpace(tag.Value), tagged
		case tagged != result && tagged != pgn.NoResult:
			return "", "", badTree(0, "The tag %s says %s, but the game's result is %s.", tag.Name, tagged, written)
		}
	}
	return written, cmp.Or(result, onBoard), nil
}

// writeHeader writes the tags of the game on the board.
func (j *judge) writeHeader(given []pgn.Tag, result string) (string, error) {
	tags, err := pgn.TagsFor(j.game, j.options.Catalog, given)
	var header pgn.Builder
	header.Tags(append(tags, pgn.Tag{Name: "Result", Value: result}))
	return string(header.Bytes()), err
}
