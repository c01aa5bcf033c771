package main

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"

	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

func (f *replicaFlags) transport() (credentials.TransportCredentials, error) {
	if !f.tls && f.ca+f.serverName+f.clientCert+f.clientCertKey == "" {
		return insecure.NewCredentials(), nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12, ServerName: f.serverName}
	if f.ca != "" {
		authorities, err := os.ReadFile(f.ca)
		if err != nil {
			return nil, fmt.Errorf("--tls-ca: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(authorities) {
			return nil, fmt.Errorf("--tls-ca: %s holds no PEM certificate", f.ca)
		}
	}
	if (f.clientCert == "") != (f.clientCertKey == "") {
		return nil, errors.New("--tls-client-cert and --tls-client-key must be given together")
	}
	if f.clientCert != "" {
		certificate, err := tls.LoadX509KeyPair(f.clientCert, f.clientCertKey)
		if err != nil {
			return nil, fmt.Errorf("--tls-client-cert: %w", err)
		}
		config.Certificates = []tls.Certificate{certificate}
	}
	return credentials.NewTLS(config), nil
}
