package limit

import "github.com/arbiter/arbiter/service/internal/apierror"

// Each of these refusals is given in several places. A count is refused before a request is decoded, and
// again by its handler, which a Go program may call directly.

// TooLarge refuses a request past RequestBytes.
func TooLarge(most int) error {
	return apierror.New(apierror.ResourceExhausted, apierror.ReasonLimitExceeded,
		"the request is larger than the limit of %d bytes (%v); CheckPgn takes a file of any size, in chunks", most, RequestBytes)
}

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

// ReplyTooLarge refuses a call whose reply has grown past ReplyBytes, with advice on asking for less.
func ReplyTooLarge(most int, advice string) error {
	return apierror.LimitExceeded("the reply would be larger than the limit of %d bytes (%v); %s", most, ReplyBytes, advice)
}
