package fair

import "context"

type admissionKey struct{}

// WithAdmission returns a context under which Admit asks admit.
func WithAdmission(ctx context.Context, admit func() (positions int, err error)) context.Context {
	return context.WithValue(ctx, admissionKey{}, admit)
}

// Admit is called before a long search. It returns how many positions that may take: the usual number, if there is no one to ask.
func Admit(ctx context.Context, usual int) (positions int, err error) {
	if admit, ok := ctx.Value(admissionKey{}).(func() (int, error)); ok {
		return admit()
	}
	return usual, nil
}
