package apiroute

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

// ask puts a request to the route of its path.
func ask(t *testing.T, verb, target string) (route *Route, reply http.Header, query url.Values, err error) {
	t.Helper()
	address, err := url.Parse(target)
	if err != nil {
		t.Fatal(err)
	}
	route, reply = NewTable().Find(address.Path), http.Header{}
	query, err = route.Check(reply, verb, address)
	return route, reply, query, err
}

func TestAnAddressNamesItsRPCAndItsFields(t *testing.T) {
	for _, test := range []struct{ name, verb, target, rpc, query string }{
		{"a POST sets nothing", Post, "/v1/moves:apply", "ApplyMove", ""},
		{"a second binding is the same RPC", Get, "/v1/moves:list?moves=e4&moves=e5", "ListLegalMoves", "moves=e4&moves=e5"},
		{"a field has two names", Get, "/v1/moves:list?play_on=true&fromSquare=e2", "ListLegalMoves", "fromSquare=e2&play_on=true"},
		{"an enum is a name", Get, "/v1/diagram?orientation=COLOR_BLACK", "RenderDiagram", "orientation=COLOR_BLACK"},
		{"or a number", Get, "/v1/diagram?orientation=2", "RenderDiagram", "orientation=2"},
		{"the end of a path may be a field", Get, "/v1/variants/King%20of%20the%20Hill", "GetVariant", "id=King+of+the+Hill"},
		{"an upload has its options in the query", Post, "/v1/games:checkPgn?variant=atomic", "CheckPgn", "variant=atomic"},
	} {
		route, _, query, err := ask(t, test.verb, test.target)
		if err != nil || string(route.RPC.Name()) != test.rpc || query.Encode() != test.query {
			t.Errorf("%s: got %v, %v", test.name, query, err)
		}
	}
}

func TestARouteRefusesWhatItDoesNotTake(t *testing.T) {
	for _, test := range []struct {
		name, verb, target string
		status             int
		says, allow        string
	}{
		{"an unknown path", Get, "/v1/nothing", 404, `no route "/v1/nothing"`, ""},
		{"an empty variable", Get, "/v1/variants/", 404, "no route", ""},
		{"a path past the variable", Get, "/v1/variants/shogi/rules", 404, "no route", ""},
		{"a GET of a POST route", Get, "/v1/moves:apply", 405, "takes POST", "POST"},
		{"a third verb", "PUT", "/v1/moves:list", 405, "takes GET or POST", "GET, HEAD, POST"},
		{"an unknown parameter", Get, "/v1/games:status?fen=8", 400, `"fen": this route takes variant, position`, ""},
		{"a parameter of a POST", Post, "/v1/moves:list?variant=shogi", 400, "in the JSON body", ""},
		{"a field that the path sets", Get, "/v1/variants/shogi?id=xiangqi", 400, `parameter "id"`, ""},
		{"an upload's file in the query", Post, "/v1/games:checkPgn?chunk=e4", 400, `parameter "chunk"`, ""},
		{"an unknown name of an enum", Get, "/v1/diagram?orientation=black", 400, "it takes COLOR_WHITE, COLOR_BLACK", ""},
		{"bytes that are no text", Get, "/v1/diagram?variant=%ff", 400, "variant: not valid UTF-8", ""},
		{"a bad escape", Get, "/v1/diagram?variant=%zz", 400, "cannot be read", ""},
		{"a long game", Get, "/v1/diagram?" + strings.Repeat("moves=e4&", maxQueryParameters), 400, "by POST", ""},
	} {
		_, reply, _, err := ask(t, test.verb, test.target)
		if err == nil || apierror.Of(err).HTTPStatus() != test.status || !strings.Contains(err.Error(), test.says) || reply.Get("Allow") != test.allow {
			t.Errorf("%s: got %v, with %v", test.name, err, reply)
		}
	}
}
