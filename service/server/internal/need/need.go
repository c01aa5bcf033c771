// Package need spares the server's tests a check of each error in their setting up.
package need

import "testing"

// Value returns a function that gives value, or ends the test if err is set.
func Value[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
