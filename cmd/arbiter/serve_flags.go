package main

import (
	"github.com/spf13/pflag"

	"github.com/arbiter/arbiter/service/server"
)

// serveSettings is what the flags of serve set.
type serveSettings struct {
	server.Config
	logLevel, logFormat string
}

func (s *serveSettings) addFlags(f *pflag.FlagSet) {
	f.SortFlags = false

	f.StringVar(&s.HTTPAddr, "http-addr", s.HTTPAddr, "`address` for JSON and the pages")
	f.StringVar(&s.GRPCAddr, "grpc-addr", s.GRPCAddr, "`address` for gRPC")
	f.StringVar(&s.MetricsAddr, "metrics-addr", s.MetricsAddr, "`address` for metrics, probes and pprof")
	f.BoolVar(&s.NoUI, "no-ui", s.NoUI, "serve neither the playground nor the API browser")

	f.StringVar(&s.logLevel, "log-level", "info", "least `level` logged: debug, info, warn or error")
	f.StringVar(&s.logFormat, "log-format", "text", "`format` of the log: text or json")
	f.BoolVar(&s.AccessLog, "access-log", s.AccessLog, "log every call")
	f.BoolVar(&s.Pprof, "pprof", s.Pprof, "serve /debug/pprof/ on the metrics port")

	f.StringVar(&s.TLSCertFile, "tls-cert", s.TLSCertFile, "PEM `file` of the server's certificate chain")
	f.StringVar(&s.TLSKeyFile, "tls-key", s.TLSKeyFile, "PEM `file` of its key")
	f.StringVar(&s.TLSClientCAFile, "tls-client-ca", s.TLSClientCAFile, "PEM `file` of the authorities that must have signed a client's certificate")
	f.StringVar(&s.APIKeysFile, "api-keys-file", s.APIKeysFile, "`file` of API keys, one a line")
	f.Float64Var(&s.RateLimit, "rate-limit", s.RateLimit, "`calls` a second for each key, or each address without keys; 0 is no limit")
	f.IntVar(&s.RateBurst, "rate-burst", s.RateBurst, "`calls` that a client may save up; 0 is a second's worth")
	f.StringSliceVar(&s.TrustedProxies, "trusted-proxies", s.TrustedProxies, "`addresses` or CIDR ranges whose X-Forwarded-For is believed")
	f.StringSliceVar(&s.CORSOrigins, "cors-origins", s.CORSOrigins, "`origins` whose pages may call the API, or *")

	f.DurationVar(&s.HeaderTimeout, "header-timeout", s.HeaderTimeout, "time for a handshake or a request's headers")
	f.DurationVar(&s.RequestTimeout, "request-timeout", s.RequestTimeout, "time for any call but CheckPgn")
	f.DurationVar(&s.StallTimeout, "stall-timeout", s.StallTimeout, "time that a stream may make no progress")
	f.DurationVar(&s.IdleTimeout, "idle-timeout", s.IdleTimeout, "time that a connection may have no call")
	f.DurationVar(&s.MaxConnectionAge, "max-connection-age", s.MaxConnectionAge, "age at which a gRPC client is asked to connect again; 0 is never")
	f.DurationVar(&s.ShutdownDelay, "shutdown-delay", s.ShutdownDelay, "time between turning readiness off and closing the listeners")
	f.DurationVar(&s.ShutdownGrace, "shutdown-grace", s.ShutdownGrace, "time for running calls to finish")

	f.Var((*countFlag)(&s.MaxInFlight), "max-in-flight", "calls running at once, CheckPgn aside")
	addLimitFlags(f, &s.Limits)
}
