package server

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"time"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service"
	"github.com/arbiter/arbiter/service/internal/limit"
	"github.com/arbiter/arbiter/service/server/internal/admission"
)

// Config says where a Server listens and how it guards itself. Start from DefaultConfig.
// docs/configuration.md describes each setting under the name of its flag.
type Config struct {
	HTTPAddr    string // JSON routes and pages
	GRPCAddr    string
	MetricsAddr string // metrics, probes and pprof; never TLS
	NoUI        bool

	Logger    *slog.Logger // nil is slog.Default()
	AccessLog bool
	Pprof     bool

	TLSCertFile     string
	TLSKeyFile      string
	TLSClientCAFile string
	APIKeysFile     string
	RateLimit       float64  // calls a second for each client; 0 is no limit
	RateBurst       int      // 0 is a second's worth of calls
	TrustedProxies  []string // addresses or CIDR ranges
	CORSOrigins     []string
	MaxInFlight     int

	HeaderTimeout    time.Duration // for a handshake, or a request's headers
	RequestTimeout   time.Duration // for any call but a stream
	StallTimeout     time.Duration // for a stream that makes no progress
	IdleTimeout      time.Duration // for a connection with no call
	MaxConnectionAge time.Duration // after which a gRPC client is asked to connect again; 0 is never
	ShutdownDelay    time.Duration // between turning readiness off and closing the listeners
	ShutdownGrace    time.Duration // for running calls to finish

	Limits  service.Limits
	Catalog *rules.Catalog // the games served; nil is the built-in ones
}

// DefaultConfig returns the settings of `arbiter serve` with no flags.
func DefaultConfig() Config {
	return Config{
		HTTPAddr:         "127.0.0.1:8080",
		GRPCAddr:         "127.0.0.1:50051",
		MetricsAddr:      "127.0.0.1:9464",
		MaxInFlight:      1024,
		HeaderTimeout:    10 * time.Second,
		RequestTimeout:   30 * time.Second,
		StallTimeout:     time.Minute,
		IdleTimeout:      2 * time.Minute,
		MaxConnectionAge: 5 * time.Minute,
		ShutdownGrace:    30 * time.Second,
		Limits:           service.DefaultLimits(),
	}
}

// replyTimeout is the time for a unary reply to be read. Over HTTP it starts with RequestTimeout, and
// a request that took all its time still needs a reply.
func (c *Config) replyTimeout() time.Duration { return 2 * c.RequestTimeout }

func (c *Config) admission() admission.Options {
	return admission.Options{
		Logger: c.Logger, AccessLog: c.AccessLog, APIKeysFile: c.APIKeysFile, RateLimit: c.RateLimit, RateBurst: c.RateBurst,
		TrustedProxies: c.TrustedProxies, MaxInFlight: c.MaxInFlight, Limits: limit.Values(c.Limits),
		Patience: c.RequestTimeout / 3, // A call may wait twice, and still has to run.
	}
}

// validate refuses settings that would leave a guard off without saying so.
func (c *Config) validate() error {
	for _, rule := range []struct {
		broken  bool
		message string
	}{
		{(c.TLSCertFile == "") != (c.TLSKeyFile == ""), "--tls-cert and --tls-key must be given together"},
		{c.TLSClientCAFile != "" && c.TLSCertFile == "", "--tls-client-ca needs --tls-cert and --tls-key"},
		{c.RateLimit < 0 || math.IsNaN(c.RateLimit) || c.RateLimit > math.MaxInt32, "--rate-limit must be a number of calls a second, or 0 for no limit"},
		{c.RateBurst < 0, "--rate-burst must not be negative"},
		{c.RateBurst > 0 && c.RateLimit == 0, "--rate-burst needs --rate-limit"},
		{c.MaxInFlight <= 0, "--max-in-flight must be positive"},
		{c.HeaderTimeout <= 0, "--header-timeout must be positive"},
		{c.RequestTimeout <= 0, "--request-timeout must be positive"},
		{c.StallTimeout <= 0, "--stall-timeout must be positive"},
		{c.IdleTimeout <= 0, "--idle-timeout must be positive"},
		{c.MaxConnectionAge < 0, "--max-connection-age must not be negative"},
		{c.ShutdownDelay < 0, "--shutdown-delay must not be negative"},
		{c.ShutdownGrace < 0, "--shutdown-grace must not be negative"},
	} {
		if rule.broken {
			return errors.New(rule.message)
		}
	}
	return nil
}

// flagError blames err on the setting of a flag.
func flagError(flag string, err error) error {
	return fmt.Errorf("--%s: %w", flag, err)
}
