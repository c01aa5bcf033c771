package judge

import (
	"context"
	"math"
	"strings"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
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

// readBytes estimates from above what a definition takes once it is read and described, but not compiled.
func readBytes(text string) int {
	const perByte, perSection, mostSections = 64, 64 << 10, 1000
	return len(text)*perByte + min(strings.Count(text, "["), mostSections)*perSection
}

// recentDefinitions spares a game's next call the reading of its definition. Only the same text finds one again.
type recentDefinitions struct {
	mutex  sync.Mutex
	byText *simplelru.LRU[string, *rules.Definitions]
	bytes  int
}

func newRecentDefinitions() *recentDefinitions {
	recent := new(recentDefinitions)
	recent.byText, _ = simplelru.NewLRU(math.MaxInt, func(text string, _ *rules.Definitions) { recent.bytes -= readBytes(text) })
	return recent
}

func (r *recentDefinitions) get(text string) (*rules.Definitions, bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.byText.Get(text)
}

func (r *recentDefinitions) add(text string, defined *rules.Definitions) {
	const mostBytes = 32 << 20
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if bytes := readBytes(text); bytes <= mostBytes/2 && !r.byText.Contains(text) {
		r.byText.Add(text, defined)
		for r.bytes += bytes; r.bytes > mostBytes; {
			r.byText.RemoveOldest()
		}
	}
}
