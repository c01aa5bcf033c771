package server

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

// endlessPGN is a file of games that ends only when its context does.
type endlessPGN struct {
	ctx  context.Context
	rest string
	read *atomic.Int64
}

var manyGames = strings.Repeat(`[Event "Club night"]
[White "A"]
[Black "B"]
[Result "1/2-1/2"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7
11. Nbd2 Bb7 12. Bc2 Re8 13. Nf1 Bf8 14. Ng3 g6 15. a4 c5 16. d5 c4 17. Bg5 h6 18. Be3 Nc5 19. Qd2 h5
20. Bg5 Be7 21. Ra3 Rb8 22. Rea1 Bc8 23. axb5 axb5 24. Ra7 Nfd7 25. Bxe7 Rxe7 1/2-1/2

`, 100)

func (e *endlessPGN) Read(buffer []byte) (int, error) {
	if e.rest == "" {
		if e.ctx.Err() != nil {
			return 0, io.EOF
		}
		e.rest = manyGames
	}
	n := copy(buffer, e.rest)
	e.rest = e.rest[n:]
	e.read.Add(int64(n))
	return n, nil
}

// BenchmarkApplyMoveDuringUploads shows that checking files does not starve single moves: on two
// cores p99-ms must stay under 20. The clients run in this process too, which only makes it harder.
func BenchmarkApplyMoveDuringUploads(b *testing.B) {
	for _, load := range []struct {
		name    string
		uploads int
	}{{"none", 0}, {"one", 1}, {"the most allowed", DefaultConfig().Limits.Streams}} {
		b.Run(load.name, func(b *testing.B) {
			h := startServer(b, nil)
			ctx, stop := context.WithCancel(b.Context())
			var uploads sync.WaitGroup
			var uploaded atomic.Int64
			for range load.uploads {
				uploads.Go(func() {
					response, err := h.client.Post("http://"+h.HTTPAddr()+checkPgnPath, "", &endlessPGN{ctx: ctx, read: &uploaded})
					if err == nil {
						defer response.Body.Close()
						_, err = io.Copy(io.Discard, response.Body)
					}
					if err != nil || response.StatusCode != http.StatusOK {
						b.Errorf("the upload failed: %v, %v", response, err)
					}
				})
			}
			time.Sleep(time.Second) // The sockets' buffers fill first.
			before := uploaded.Load()

			var took []time.Duration
			for b.Loop() {
				time.Sleep(time.Millisecond) // Each call finds the server busy with something else.
				start := time.Now()
				need.Value(h.rules.ApplyMove(ctx, &arbiterv1.ApplyMoveRequest{Moves: []string{"e4", "e5"}, Move: "Nf3"}))(b)
				took = append(took, time.Since(start))
			}
			b.ReportMetric(float64(uploaded.Load()-before)/1e6/b.Elapsed().Seconds(), "upload-MB/s")
			stop()
			uploads.Wait()

			reportLatency(b, took)
		})
	}
}

// BenchmarkApplyMoveDuringLongReplays sends 80 of the longest games at once. The process, with its
// clients, must stay under 700 MB, and p50-ms under 100.
func BenchmarkApplyMoveDuringLongReplays(b *testing.B) {
	h := startServer(b, nil)
	body := asJSON(&arbiterv1.ReplayGameRequest{Moves: shuffle(20_000), PlayOn: true})
	var took []time.Duration
	var refused atomic.Int64
	for b.Loop() {
		var left atomic.Int64
		left.Store(80)
		for range left.Load() {
			go func() {
				defer left.Add(-1)
				if err := h.send("POST /v1/games:replay", body).err(); status.Code(err) == codes.ResourceExhausted {
					refused.Add(1)
				} else if err != nil {
					b.Error(err)
				}
			}()
		}
		for ; left.Load() > 0; time.Sleep(10 * time.Millisecond) {
			start := time.Now()
			need.Value(h.rules.ApplyMove(b.Context(), &arbiterv1.ApplyMoveRequest{Move: "e4"}))(b)
			took = append(took, time.Since(start))
		}
	}
	reportPeakMemory(b)
	b.ReportMetric(float64(refused.Load())/float64(b.N), "refused/op")
	reportLatency(b, took)
}

// BenchmarkApplyMoveDuringNewDefinitions has eight clients send 2,000 large definitions, each once. The
// process, with its clients, must stay under 400 MB, and p50-ms under 20.
func BenchmarkApplyMoveDuringNewDefinitions(b *testing.B) {
	h := startServer(b, nil)
	var took []time.Duration
	var sent atomic.Int64
	for b.Loop() {
		var senders sync.WaitGroup
		last := sent.Load() + 2000
		for range 8 {
			senders.Go(func() {
				for n := sent.Add(1); n <= last; n = sent.Add(1) {
					request := &arbiterv1.ApplyMoveRequest{Definition: riders(fmt.Sprint("game", n)), Move: "a3a4"}
					if reply, err := h.rules.ApplyMove(b.Context(), request); !reply.GetLegal() {
						b.Error(reply, err)
					}
				}
			})
		}
		for ; sent.Load() < last; time.Sleep(10 * time.Millisecond) {
			start := time.Now()
			need.Value(h.rules.ApplyMove(b.Context(), &arbiterv1.ApplyMoveRequest{Move: "e4"}))(b)
			took = append(took, time.Since(start))
		}
		senders.Wait()
	}
	reportPeakMemory(b)
	reportLatency(b, took)
}

func reportPeakMemory(b *testing.B) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

func reportLatency(b *testing.B, took []time.Duration) {
	slices.Sort(took)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
}
