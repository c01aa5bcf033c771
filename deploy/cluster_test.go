//go:build deploy

package deploy_test

import (
	"crypto/rand"
	"net"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A cluster is a real kube-apiserver with no nodes: it judges objects and runs nothing.
type cluster struct {
	flags []string
}

func startCluster(t *testing.T) cluster {
	t.Helper()
	etcd := startEtcd(t)
	_, signingKey := newKey(t)
	address, token, dir, key := freeAddress(t), rand.Text(), t.TempDir(), tempFile(t, "signing.key", string(signingKey))
	host, port, err := net.SplitHostPort(address)
	must(t, err)

	server := start(t, exec.Command("kube-apiserver",
		"--etcd-servers="+etcd,
		"--bind-address="+host,
		"--secure-port="+port,
		// Left alone, it would publish the machine's outward address as an endpoint.
		"--advertise-address="+host,
		"--endpoint-reconciler-type=none",
		"--service-cluster-ip-range=10.0.0.0/24",
		"--cert-dir="+dir,
		"--anonymous-auth=false",
		"--token-auth-file="+tempFile(t, "tokens.csv", token+",admin,admin,system:masters\n"),
		"--service-account-issuer=https://"+address,
		"--service-account-key-file="+key,
		"--service-account-signing-key-file="+key,
	))
	c := cluster{flags: []string{
		// An empty file, so that the user's own clusters are out of reach.
		"--kubeconfig=" + tempFile(t, "kubeconfig", ""),
		"--cache-dir=" + t.TempDir(),
		"--server=https://" + address,
		"--certificate-authority=" + filepath.Join(dir, "apiserver.crt"),
		"--token=" + token,
	}}
	server.await(t, func() error {
		_, err := c.kubectl(t, "", "get", "--raw=/readyz")
		return err
	})

	definitions := run(t, "go", "run", "-C", "tools", "./crds")
	_, err = c.kubectl(t, definitions, "create", "-f", "-")
	must(t, err)
	server.await(t, func() error {
		_, err := c.kubectl(t, "", "get", "podmonitors,prometheusrules")
		return err
	})
	return c
}

func (c cluster) kubectl(t *testing.T, input string, args ...string) (string, error) {
	cmd := exec.CommandContext(t.Context(), "kubectl", slices.Concat(c.flags, args)...)
	cmd.Stdin = strings.NewReader(input)
	return output(cmd)
}

func startEtcd(t *testing.T) (url string) {
	t.Helper()
	url, peer := "http://"+freeAddress(t), "http://"+freeAddress(t)
	start(t, exec.Command("etcd",
		"--data-dir="+filepath.Join(t.TempDir(), "data"),
		"--listen-client-urls="+url,
		"--advertise-client-urls="+url,
		"--listen-peer-urls="+peer,
		"--initial-advertise-peer-urls="+peer,
		"--initial-cluster=default="+peer,
	)).awaitOK(t, url+"/health")
	return url
}
