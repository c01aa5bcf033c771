package server

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// tlsCheckInterval is how long the TLS files are trusted to be unchanged.
const tlsCheckInterval = time.Second

// newTLSConfig returns a configuration that follows the TLS files as they are renewed, or nil if
// there are none.
func newTLSConfig(config *Config, registerer prometheus.Registerer) (*tls.Config, error) {
	if config.TLSCertFile == "" {
		return nil, nil
	}
	files := &tlsFiles{certFile: config.TLSCertFile, keyFile: config.TLSKeyFile, caFile: config.TLSClientCAFile, log: config.Logger}
	if _, err := files.load(); err != nil {
		return nil, err
	}
	promauto.With(registerer).NewGaugeFunc(prometheus.GaugeOpts{
		Name: "arbiter_tls_certificate_expiry_timestamp_seconds", Help: "When the certificate being served expires.",
	}, func() float64 { return float64(files.current().Certificates[0].Leaf.NotAfter.Unix()) })
	return &tls.Config{GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) { return files.current(), nil }}, nil
}

// tlsFiles holds the last good reading of the certificate, its key and the clients' authority.
type tlsFiles struct {
	certFile, keyFile, caFile string
	log                       *slog.Logger

	mu       sync.Mutex
	checked  time.Time
	contents []byte
	config   *tls.Config
}

func (f *tlsFiles) current() *tls.Config {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.checked) >= tlsCheckInterval {
		// A renewal may be caught with only one of its files written; the next check sees both.
		if changed, err := f.load(); err != nil {
			f.log.Warn("keeping the last good TLS files", "error", err)
		} else if changed {
			f.log.Info("loaded new TLS files", "expires", f.config.Certificates[0].Leaf.NotAfter)
		}
	}
	return f.config
}

// load compares contents, not times, which swapped links and copies may keep.
func (f *tlsFiles) load() (changed bool, err error) {
	f.checked = time.Now()
	var cert, key, ca []byte
	if cert, err = os.ReadFile(f.certFile); err != nil {
		return false, flagError("tls-cert", err)
	}
	if key, err = os.ReadFile(f.keyFile); err != nil {
		return false, flagError("tls-key", err)
	}
	if f.caFile != "" {
		if ca, err = os.ReadFile(f.caFile); err != nil {
			return false, flagError("tls-client-ca", err)
		}
	}
	contents := bytes.Join([][]byte{cert, key, ca}, []byte{0})
	if bytes.Equal(contents, f.contents) {
		return false, nil
	}
	pair, err := tls.X509KeyPair(cert, key)
	if err != nil {
		return false, fmt.Errorf("--tls-cert and --tls-key: %w", err)
	}
	config := &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12, NextProtos: []string{"h2", "http/1.1"}}
	if f.caFile != "" {
		config.ClientAuth, config.ClientCAs = tls.RequireAndVerifyClientCert, x509.NewCertPool()
		if !config.ClientCAs.AppendCertsFromPEM(ca) {
			return false, flagError("tls-client-ca", fmt.Errorf("%s holds no PEM certificate", f.caFile))
		}
	}
	f.contents, f.config = contents, config
	return true, nil
}
