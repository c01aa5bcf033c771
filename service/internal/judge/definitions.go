package judge

import (
	"context"

	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// CheckDefinition lists the games of a definition, and all that is wrong or odd in it. It remembers nothing, as
// an editor may call it at every key.
func (j *Judge) CheckDefinition(ctx context.Context, req *arbiterv1.CheckDefinitionRequest, _ Language) (*arbiterv1.CheckDefinitionResponse, error) {
	return paced(ctx, j, req.GetDefinition(), func(ctx context.Context) (*arbiterv1.CheckDefinitionResponse, error) {
		return j.checkDefinition(ctx, req.GetDefinition())
	})
}

func (j *Judge) checkDefinition(ctx context.Context, text string) (*arbiterv1.CheckDefinitionResponse, error) {
	defined, err := j.define(ctx, text)
	if err != nil {
		return nil, err
	}
	reply := &arbiterv1.CheckDefinitionResponse{Problems: convertAll(defined.Problems, fillRemark), Warnings: convertAll(defined.Warnings, fillRemark)}
	replyBytes := proto.Size(reply)
	for _, variant := range defined.Variants {
		if err := effortOf(ctx).spend(ctx, 1); err != nil {
			return nil, err
		}
		described := variantToProto(variant)
		if replyBytes += wireSize(described); replyBytes > j.limits.ReplyBytes {
			return nil, limit.ReplyTooLarge(j.limits.ReplyBytes, "send fewer sections")
		}
		reply.Variants = append(reply.Variants, described)
	}
	return reply, nil
}

func fillRemark(message *arbiterv1.DefinitionRemark, remark *rules.Remark) {
	message.Section, message.Line, message.Message = validText(remark.Section), count32(remark.Line), remark.Message
}
