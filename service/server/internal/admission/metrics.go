package admission

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"google.golang.org/grpc/codes"
)

// durationBuckets, in seconds, run from a single move to a whole file.
var durationBuckets = []float64{
	10e-6, 25e-6, 50e-6, 100e-6, 250e-6, 500e-6, 0.001, 0.0025, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5, 15, 60,
}

// callMetrics count calls. Every label is one of our own names, never a client's text.
type callMetrics struct {
	calls      *prometheus.CounterVec
	durations  *prometheus.HistogramVec
	inFlight   *prometheus.GaugeVec
	budgetUsed *prometheus.GaugeVec
	panics     prometheus.Counter

	refusedKey, refusedRate, refusedInFlight, refusedStreams, refusedMemory prometheus.Counter
}

func newCallMetrics(registerer prometheus.Registerer) *callMetrics {
	auto := promauto.With(registerer)
	refused := auto.NewCounterVec(prometheus.CounterOpts{
		Name: "arbiter_calls_refused_total", Help: "Calls that a guard turned away.",
	}, []string{"guard"})
	return &callMetrics{
		calls: auto.NewCounterVec(prometheus.CounterOpts{
			Name: "arbiter_calls_total", Help: "Calls finished.",
		}, []string{"method", "transport", "code"}),
		durations: auto.NewHistogramVec(prometheus.HistogramOpts{
			Name: "arbiter_call_duration_seconds", Help: "Time from a request's arrival to its reply.", Buckets: durationBuckets,
		}, []string{"method", "transport", "code"}),
		inFlight: auto.NewGaugeVec(prometheus.GaugeOpts{
			Name: "arbiter_calls_in_flight", Help: "Calls running now.",
		}, []string{"method", "transport"}),
		budgetUsed: auto.NewGaugeVec(prometheus.GaugeOpts{
			Name: "arbiter_memory_budget_used_bytes", Help: "The part of each share of the memory budget that calls hold now.",
		}, []string{"share"}),
		panics: auto.NewCounter(prometheus.CounterOpts{
			Name: "arbiter_panics_total", Help: "Calls that ended in a recovered panic.",
		}),
		refusedKey:      refused.WithLabelValues("api_key"),
		refusedRate:     refused.WithLabelValues("rate_limit"),
		refusedInFlight: refused.WithLabelValues("in_flight"),
		refusedStreams:  refused.WithLabelValues("streams"),
		refusedMemory:   refused.WithLabelValues("memory"),
	}
}

// methodMetrics are the metrics of one method on one transport, with the series of a successful
// call resolved ahead.
type methodMetrics struct {
	calls       *prometheus.CounterVec
	durations   prometheus.ObserverVec
	inFlight    prometheus.Gauge
	okCalls     prometheus.Counter
	okDurations prometheus.Observer
}

func (m *callMetrics) forMethod(method, transport string) methodMetrics {
	labels := prometheus.Labels{"method": method, "transport": transport}
	calls, durations := m.calls.MustCurryWith(labels), m.durations.MustCurryWith(labels)
	return methodMetrics{
		calls:       calls,
		durations:   durations,
		inFlight:    m.inFlight.With(labels),
		okCalls:     calls.WithLabelValues(codes.OK.String()),
		okDurations: durations.WithLabelValues(codes.OK.String()),
	}
}

func (m *methodMetrics) finished(code codes.Code, took time.Duration) {
	calls, durations := m.okCalls, m.okDurations
	if code != codes.OK {
		calls, durations = m.calls.WithLabelValues(code.String()), m.durations.WithLabelValues(code.String())
	}
	calls.Inc()
	durations.Observe(took.Seconds())
}
