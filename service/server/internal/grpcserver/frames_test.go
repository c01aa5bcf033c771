package grpcserver

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/arbiter/arbiter/service/server/internal/need"
)

// frame puts gRPC's five bytes before a message.
func frame(compression byte, message string) string {
	return string(binary.BigEndian.AppendUint32([]byte{compression}, uint32(len(message)))) + message
}

// postFrames makes a gRPC call of any bytes at all. The headers are pairs of name and value.
func (h *harness) postFrames(method, body string, headers ...string) *http.Response {
	h.t.Helper()
	transport := &http.Transport{Protocols: new(http.Protocols)}
	transport.Protocols.SetUnencryptedHTTP2(true)
	h.t.Cleanup(transport.CloseIdleConnections)
	request := need.Value(http.NewRequestWithContext(h.t.Context(), http.MethodPost, "http://"+h.addr+"/arbiter.v1.RulesService/"+method, strings.NewReader(body)))(h.t)
	request.Header.Set("Content-Type", "application/grpc")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		h.t.Fatal(err)
	}
	return response
}

func TestMalformedFramesAreTheClientsFault(t *testing.T) {
	onBothPaths(t, func(t *testing.T, fallback bool) {
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		need.Value(writer.Write(make([]byte, 5<<20)))(t)
		writer.Close()

		h := start(t, fallback, nil)
		for _, test := range []struct {
			name, body, encoding string
			want                 codes.Code
			unaryOnly            bool
		}{
			{name: "a header is whole", body: "\x00\x00\x00", want: codes.InvalidArgument},
			{name: "a message is as long as its header says", body: frame(0, "abcdef")[:8], want: codes.InvalidArgument},
			{name: "a header has its message", body: frame(0, "abcdef")[:5], want: codes.InvalidArgument},
			{name: "a compressed message needs an encoding", body: frame(1, "abc"), want: codes.InvalidArgument},
			{name: "the compression flag is 0 or 1", body: frame(7, ""), encoding: "gzip", want: codes.InvalidArgument},
			{name: "gzip begins as gzip", body: frame(1, "abc"), encoding: "gzip", want: codes.InvalidArgument},
			{name: "gzip is whole", body: frame(1, packed.String()[:100]), encoding: "gzip", want: codes.InvalidArgument},
			{name: "gzip unpacks within the limit", body: frame(1, packed.String()), encoding: "gzip", want: codes.ResourceExhausted},
			{name: "a length is within the limit", body: "\x00\xff\xff\xff\xff", want: codes.ResourceExhausted},
			{name: "a call has a request", want: codes.InvalidArgument, unaryOnly: true},
			{name: "a call has one request", body: frame(0, "") + frame(0, ""), want: codes.InvalidArgument, unaryOnly: true},
		} {
			for _, method := range []string{"GetGameStatus", "CheckPgn"} {
				if test.unaryOnly && method == "CheckPgn" {
					continue
				}
				t.Run(test.name+"/"+method, func(t *testing.T) {
					response := h.postFrames(method, test.body, "Grpc-Encoding", test.encoding)
					defer response.Body.Close()
					need.Value(io.ReadAll(response.Body))(t)
					want := test.want
					if fallback && want == codes.InvalidArgument {
						want = codes.Internal // gRPC has answered before we can.
					}
					if got := response.Header.Get("Grpc-Status") + response.Trailer.Get("Grpc-Status"); got != strconv.Itoa(int(want)) {
						t.Errorf("got status %s, want %d: %v %v", got, want, response.Header, response.Trailer)
					}
				})
			}
		}
		for _, paged := range []string{"Internal", "Unknown", "DataLoss"} {
			if strings.Contains(h.settled(), `code="`+paged+`"`) {
				t.Errorf("a call was counted as %s", paged)
			}
		}
	})
}
