package judge

import "context"

// A Budget lends a call memory that its request did not show the need for.
type Budget interface {
	// Reserve returns once the call may hold so many bytes more than it was admitted for. A slow call may run for seconds.
	Reserve(ctx context.Context, bytes int, slow bool) error
}

type budgetKey struct{}

// WithBudget returns a context under which a handler asks a budget before it reads or compiles a definition.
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
