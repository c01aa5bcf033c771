//go:build deploy

package deploy_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// addresses are where a replica, or a proxy in front of it, listens.
type addresses struct {
	http, grpc, metrics string
}

func freeAddresses(t *testing.T) addresses {
	t.Helper()
	return addresses{http: freeAddress(t), grpc: freeAddress(t), metrics: freeAddress(t)}
}

func (a addresses) environment() []string {
	return []string{"ARBITER_HTTP_ADDR=" + a.http, "ARBITER_GRPC_ADDR=" + a.grpc, "ARBITER_METRICS_ADDR=" + a.metrics}
}

// A replica is a running `arbiter serve`.
type replica struct {
	*daemon
	addresses
}

func buildArbiter(t *testing.T) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "arbiter")
	run(t, "go", "build", "-C", "..", "-o", path, "./cmd/arbiter")
	return path
}

func startReplica(t *testing.T, binary string, at addresses, flags ...string) replica {
	t.Helper()
	// On a busy machine the load's uploads pile up, and none may be refused for that.
	cmd := exec.Command(binary, append([]string{"serve", "--max-streams=64"}, flags...)...)
	cmd.Env = at.environment()
	r := replica{start(t, cmd), at}
	r.awaitOK(t, "http://"+at.metrics+"/readyz")
	return r
}

// exposition is the replica's /metrics page.
func (r replica) exposition(t *testing.T) string {
	t.Helper()
	page, err := get(t.Context(), "http://"+r.metrics+"/metrics")
	must(t, err)
	return string(page)
}

// metric adds up the series of one metric that have all the labels, each written as name="value".
func (r replica) metric(t *testing.T, name string, labels ...string) float64 {
	t.Helper()
	var sum float64
	for line := range strings.Lines(r.exposition(t)) {
		matches := strings.HasPrefix(line, name+" ") || strings.HasPrefix(line, name+"{")
		for _, label := range labels {
			matches = matches && strings.Contains(line, label)
		}
		if matches {
			fields := strings.Fields(line)
			value, err := strconv.ParseFloat(fields[len(fields)-1], 64)
			must(t, err)
			sum += value
		}
	}
	return sum
}

// access is what a client needs to be let in. The zero value suits a server with no guards.
type access struct {
	tls *tls.Config
	key string
}

// writeSecrets writes tls.crt, tls.key and keys into dir, as the example overlay mounts them.
func writeSecrets(t *testing.T, dir string) access {
	t.Helper()
	key, keyPEM := newKey(t)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().AddDate(0, 1, 0)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})

	granted := access{tls: &tls.Config{RootCAs: x509.NewCertPool()}, key: rand.Text()}
	granted.tls.RootCAs.AppendCertsFromPEM(certificate)
	for name, content := range map[string][]byte{"tls.crt": certificate, "tls.key": keyPEM, "keys": []byte(granted.key + "\n")} {
		must(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	return granted
}

// startGuardedReplica starts a replica with TLS, a key, and a rate limit far above any load here.
func startGuardedReplica(t *testing.T, flags ...string) (replica, access) {
	t.Helper()
	dir := t.TempDir()
	granted := writeSecrets(t, dir)
	flags = append(flags, "--tls-cert="+dir+"/tls.crt", "--tls-key="+dir+"/tls.key", "--api-keys-file="+dir+"/keys", "--rate-limit=5000")
	return startReplica(t, buildArbiter(t), freeAddresses(t), flags...), granted
}

func newKey(t *testing.T) (key *ecdsa.PrivateKey, encoded []byte) {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	der, err := x509.MarshalECPrivateKey(key)
	must(t, err)
	return key, pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der})
}
