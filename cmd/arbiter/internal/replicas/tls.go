package replicas

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"

	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

func (o *Options) transport() (credentials.TransportCredentials, error) {
	if !o.TLS && o.CA+o.ServerName+o.ClientCert+o.ClientCertKey == "" {
		return insecure.NewCredentials(), nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12, ServerName: o.ServerName}
	if o.CA != "" {
		authorities, err := os.ReadFile(o.CA)
		if err != nil {
			return nil, fmt.Errorf("--tls-ca: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(authorities) {
			return nil, fmt.Errorf("--tls-ca: %s holds no PEM certificate", o.CA)
		}
	}
	if (o.ClientCert == "") != (o.ClientCertKey == "") {
		return nil, errors.New("--tls-client-cert and --tls-client-key must be given together")
	}
	if o.ClientCert != "" {
		certificate, err := tls.LoadX509KeyPair(o.ClientCert, o.ClientCertKey)
		if err != nil {
			return nil, fmt.Errorf("--tls-client-cert: %w", err)
		}
		config.Certificates = []tls.Certificate{certificate}
	}
	return credentials.NewTLS(config), nil
}
