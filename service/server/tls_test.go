package server

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

var expiry = time.Now().Add(24 * time.Hour).Truncate(time.Second)

// authority signs certificates for 127.0.0.1.
type authority struct {
	cert *x509.Certificate
	key  ed25519.PrivateKey
}

func newAuthority(t *testing.T) authority {
	return authority{}.sign(t, &x509.Certificate{Subject: pkix.Name{CommonName: "authority"}, IsCA: true, BasicConstraintsValid: true})
}

// sign signs a template with a new key. The zero authority lets it sign itself.
func (a authority) sign(t *testing.T, template *x509.Certificate) authority {
	t.Helper()
	key := ed25519.NewKeyFromSeed([]byte(rand.Text() + rand.Text())[:ed25519.SeedSize])
	if a.cert == nil {
		a = authority{template, key}
	}
	template.NotAfter, template.IPAddresses = expiry, []net.IP{net.IPv4(127, 0, 0, 1)}
	der := need.Value(x509.CreateCertificate(rand.Reader, template, a.cert, key.Public(), a.key))(t)
	return authority{need.Value(x509.ParseCertificate(der))(t), key}
}

func (a authority) certPEM() string {
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: a.cert.Raw}))
}

func (a authority) issue(t *testing.T, name string) (certPEM, keyPEM string) {
	leaf := a.sign(t, &x509.Certificate{Subject: pkix.Name{CommonName: name}})
	return leaf.certPEM(), string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: need.Value(x509.MarshalPKCS8PrivateKey(leaf.key))(t)}))
}

func (a authority) issueFiles(t *testing.T, name string) (certFile, keyFile string) {
	cert, key := a.issue(t, name)
	return tempFile(t, cert), tempFile(t, key)
}

func (a authority) trust(clientCerts ...tls.Certificate) *tls.Config {
	config := &tls.Config{RootCAs: x509.NewCertPool(), Certificates: clientCerts}
	config.RootCAs.AddCert(a.cert)
	return config
}

// callBothPorts returns the errors of a call over gRPC and of one over HTTPS.
func (h *harness) callBothPorts(config *tls.Config) [2]error {
	conn := need.Value(grpc.NewClient(h.GRPCAddr(), grpc.WithTransportCredentials(credentials.NewTLS(config))))(h.t)
	defer conn.Close()
	_, grpcErr := arbiterv1.NewRulesServiceClient(conn).ListVariants(h.t.Context(), new(arbiterv1.ListVariantsRequest))

	client := &http.Client{Transport: &http.Transport{TLSClientConfig: config, DisableKeepAlives: true}}
	response, httpErr := client.Get("https://" + h.HTTPAddr() + "/v1/variants")
	if httpErr == nil {
		response.Body.Close()
	}
	return [2]error{grpcErr, httpErr}
}

func TestClientsMustBeSignedByTheClientAuthority(t *testing.T) {
	ours, theirs := newAuthority(t), newAuthority(t)
	h := startServer(t, func(c *Config) {
		c.TLSCertFile, c.TLSKeyFile = ours.issueFiles(t, "server")
		c.TLSClientCAFile = tempFile(t, ours.certPEM())
	})
	for name, test := range map[string]struct {
		client   *tls.Config
		admitted bool
	}{
		"our client":          {ours.trust(need.Value(tls.LoadX509KeyPair(ours.issueFiles(t, "client")))(t)), true},
		"another's client":    {ours.trust(need.Value(tls.LoadX509KeyPair(theirs.issueFiles(t, "client")))(t)), false},
		"an anonymous client": {ours.trust(), false},
	} {
		for _, err := range h.callBothPorts(test.client) {
			if (err == nil) != test.admitted {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
	for _, door := range statusDoors {
		if _, err := door.knock(h); err == nil {
			t.Errorf("%s answers without TLS", door.name)
		}
	}
	h.waitForMetric(fmt.Sprintf("arbiter_tls_certificate_expiry_timestamp_seconds %g", float64(expiry.Unix())))
}

func TestRenewedCertificateIsServedOnceBothFilesAreWritten(t *testing.T) {
	t.Parallel()
	old, renewed := newAuthority(t), newAuthority(t)
	certFile, keyFile := old.issueFiles(t, "server")
	h := startServer(t, func(c *Config) { c.TLSCertFile, c.TLSKeyFile = certFile, keyFile })

	cert, key := renewed.issue(t, "server")
	writeFile(t, certFile, cert)
	eventually(t, "the half-done renewal to be noticed", func() bool {
		if errs := h.callBothPorts(old.trust()); errs != [2]error{} {
			t.Fatalf("the old certificate was given up too early: %v", errs)
		}
		time.Sleep(100 * time.Millisecond)
		return strings.Contains(h.log.String(), "keeping the last good")
	})
	writeFile(t, keyFile, key)
	eventually(t, "the new certificate", func() bool {
		time.Sleep(100 * time.Millisecond)
		return h.callBothPorts(renewed.trust()) == [2]error{}
	})
}

func TestCheckPgnStreamsOverHTTP2(t *testing.T) {
	ca := newAuthority(t)
	h := startStandIn(t, standIn{checkPgn: echo}, func(c *Config) { c.TLSCertFile, c.TLSKeyFile = ca.issueFiles(t, "server") })
	onlyHTTP2 := new(http.Protocols)
	onlyHTTP2.SetHTTP2(true)
	h.client.Transport = &http.Transport{TLSClientConfig: ca.trust(), Protocols: onlyHTTP2}
	upload := moreThanSocketsHold()[:2<<20]
	expectWholeEcho(t, h.fetch(http.MethodPost, "https://"+h.HTTPAddr()+"/v1/games:checkPgn", strings.NewReader(upload)), upload)
}
