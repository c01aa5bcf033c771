package judge

import "context"

// A Budget lends a call memory that its request did not show the need for.
type Budget interface {
	// Reserve returns once the call may hold so many bytes more than it was admitted for.
	Reserve(ctx context.Context, bytes int) error
}

type budgetKey struct{}

// WithBudget returns a context under which a handler asks a budget before it reads or compiles a definition.
func WithBudget(ctx context.Context, budget Budget) context.Context {
	return context.WithValue(ctx, budgetKey{}, budget)
}

func reserve(ctx context.Context, bytes int) error {
	if budget, ok := ctx.Value(budgetKey{}).(Budget); ok {
		return budget.Reserve(ctx, bytes)
	}
	return nil
}
