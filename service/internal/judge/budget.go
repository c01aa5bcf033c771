package judge

import (
	"context"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// A Budget lends a call memory that its request did not show the need for.
type Budget interface {
	// Reserve returns once the call may hold so many bytes more than it was admitted for. A slow call may run for seconds.
	Reserve(ctx context.Context, bytes int, slow bool) error
}

type budgetKey struct{}

// WithBudget returns a context under which a handler asks a budget before it holds much, as for a definition.
func WithBudget(ctx context.Context, budget Budget) context.Context {
	return context.WithValue(ctx, budgetKey{}, budget)
}

func reserve(ctx context.Context, bytes int, slow bool) error {
	budget, ok := ctx.Value(budgetKey{}).(Budget)
	if !ok {
		return nil
	}
	err := budget.Reserve(ctx, bytes, slow)
	if e := effortOf(ctx); e != nil {
		e.refusal = err
	}
	return err
}

// roomToList waits for the memory that a long list of moves, as in duck chess, takes as a reply.
// Only a batch is priced for its lists beforehand.
func roomToList(ctx context.Context, moves []rules.Move) error {
	const perMove = 1 << 10
	if e := effortOf(ctx); len(moves) <= quickMoves || e != nil && e.isBatch {
		return nil
	}
	return reserve(ctx, len(moves)*perMove, false)
}

// mostTableBytes bounds one compiled game of a request.
const mostTableBytes = 12 << 20

// readBytes estimates from above what a definition takes once it is read and described, but not compiled.
func readBytes(text string) int {
	const perByte, perSection, mostSections = 64, 64 << 10, 1000
	return len(text)*perByte + min(strings.Count(text, "["), mostSections)*perSection
}

// makeRoom waits for the memory that one of its games takes to compile.
func (b rulebook) makeRoom(ctx context.Context, variant *rules.Variant) error {
	bytes := variant.CompileBytes()
	if bytes == 0 {
		return nil
	}
	if b.own != nil {
		if err := checkTableBytes(variant); err != nil {
			return err
		}
		return pay(ctx, bytes, readBytes(b.text)+bytes)
	}
	return reserve(ctx, bytes, false)
}

func checkTableBytes(variant *rules.Variant) error {
	if bytes := variant.CompileBytes(); bytes > mostTableBytes {
		return apierror.LimitExceeded("definition: the pieces of %s move in so many ways that their tables would take %d MiB, and the limit is %d",
			apierror.Quote(variant.ID()), bytes>>20+1, mostTableBytes>>20)
	}
	return nil
}

// pay charges for the work of filling some bytes, and waits until the call may hold so many in all.
func pay(ctx context.Context, filled, held int) error {
	const bytesPerLap = 64 << 10
	if err := effortOf(ctx).spend(ctx, 1+filled/bytesPerLap); err != nil {
		return err
	}
	return reserve(ctx, held, false)
}
