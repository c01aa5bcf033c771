package replicas

import (
	"strings"
	"testing"
)

func TestMoreAddressesGetMoreCalls(t *testing.T) {
	for server, want := range map[string]int{"127.0.0.1:0": 8, "127.0.0.1:0, 127.0.0.1:0,127.0.0.1:0,": 12, "dns:///127.0.0.1:0": 8} {
		connection, calls, err := (&Options{Server: server}).Dial()
		if err != nil {
			t.Fatal(err)
		}
		if connection.Close(); calls != want {
			t.Errorf("%s: got %d calls, want %d", server, calls, want)
		}
	}
}

func TestAWrongOptionIsNamed(t *testing.T) {
	for want, options := range map[string]Options{
		"is not HOST:PORT":       {Server: "localhost"},
		"no address is given":    {Server: " , "},
		"--tls-ca: ":             {Server: "127.0.0.1:0", CA: "missing.pem"},
		"must be given together": {Server: "127.0.0.1:0", ClientCert: "alone.pem"},
	} {
		if _, _, err := options.Dial(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}
