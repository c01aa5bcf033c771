// Command crds prints the Prometheus Operator's resource definitions, which an
// API server needs before it can judge the monitoring component.
package main

import (
	"fmt"
	"os"

	crd "github.com/prometheus-operator/prometheus-operator/example"
)

func main() {
	if err := crd.PrintAll(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "crds:", err)
		os.Exit(1)
	}
}
