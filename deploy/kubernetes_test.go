//go:build deploy

package deploy_test

import (
	"strings"
	"testing"
)

func TestKubernetes(t *testing.T) {
	c := startCluster(t)
	// A dry run creates nothing, so the namespace that asks for the restricted profile must be there first.
	_, err := c.kubectl(t, "", "apply", "-f", "kubernetes/example/namespace.yaml")
	must(t, err)
	dryRun := func(t *testing.T, manifests string) (string, error) {
		return c.kubectl(t, manifests, "apply", "-n", "arbiter", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "-o", "name", "-f", "-")
	}
	base := run(t, "kubectl", "kustomize", "kubernetes/base")
	example := run(t, "kubectl", "kustomize", "kubernetes/example")

	for _, test := range []struct {
		name, manifests string
		want            []string
	}{
		{"the base is accepted", base, []string{
			"deployment.apps/arbiter", "service/arbiter", "service/arbiter-headless",
			"horizontalpodautoscaler.autoscaling/arbiter", "poddisruptionbudget.policy/arbiter",
		}},
		{"the example with monitoring is accepted", example, []string{
			"deployment.apps/arbiter", "configmap/arbiter-dashboard",
			"podmonitor.monitoring.coreos.com/arbiter", "prometheusrule.monitoring.coreos.com/arbiter",
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			accepted, err := dryRun(t, test.manifests)
			must(t, err)
			for _, object := range test.want {
				if !strings.Contains(accepted, object+"\n") {
					t.Errorf("%s is not among:\n%s", object, accepted)
				}
			}
		})
	}

	for _, test := range []struct{ name, old, fault, complaint string }{
		{"a misspelt field is refused", "readinessProbe:", "readynessProbe:", "unknown field"},
		{"a request above its limit is refused", "memory: 256Mi", "memory: 256Gi", "must be less than or equal to"},
		{"a pod outside the restricted profile is refused", "runAsNonRoot: true", "runAsNonRoot: false", "would violate PodSecurity"},
		{"a misspelt field of the monitoring component is refused", "jobLabel:", "jobLable:", "unknown field"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := dryRun(t, replaced(t, example, test.old, test.fault))
			if err == nil || !strings.Contains(err.Error(), test.complaint) {
				t.Errorf("got %v, want an error with %q", err, test.complaint)
			}
		})
	}
}
