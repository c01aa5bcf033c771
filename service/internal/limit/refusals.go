package limit

import "github.com/arbiter/arbiter/service/internal/apierror"

// These refusals are given by the server before it decodes a request, and by the handlers for those
// who call them without it.

// TooManyMoves refuses a history past Plies.
func TooManyMoves(count, most int) error {
	return apierror.LimitExceeded("moves: %d moves, and the limit is %d (%v)", count, most, Plies)
}

// TooManyGames refuses a field of CheckGames that is past BatchGames.
func TooManyGames(field string, most int) error {
	return apierror.LimitExceeded("%s: more games than the limit of %d for one call (%v); CheckPgn takes any number", field, most, BatchGames)
}

// TooManyRequests refuses a batch past BatchMoves.
func TooManyRequests(count, most int) error {
	return apierror.LimitExceeded("requests: %d requests, and the limit is %d (%v)", count, most, BatchMoves)
}
