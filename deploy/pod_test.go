//go:build deploy

package deploy_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"
)

// testPod checks what an API server cannot know: that the manifests fit the program in the image.
func testPod(t *testing.T, img image) {
	pod := examplePod(t)
	container := pod.Containers[0]

	for _, port := range container.Ports {
		if want := fmt.Sprintf("ARBITER_%s_ADDR=:%d", strings.ToUpper(port.Name), port.ContainerPort); !slices.Contains(img.Env, want) {
			t.Errorf("the image does not set %s", want)
		}
	}

	// The server would ignore a misspelt variable.
	help := run(t, filepath.Join(img.root, img.Entrypoint[0]), "serve", "--help")
	var env []string
	var shutdown time.Duration
	for _, variable := range container.Env {
		env = append(env, variable.Name+"="+variable.Value)
		setting, ours := strings.CutPrefix(variable.Name, "ARBITER_")
		if flag := "--" + strings.ToLower(strings.ReplaceAll(setting, "_", "-")); ours && !slices.Contains(findAll(t, `(--[a-z-]+)`, help), flag) {
			t.Errorf("the pod sets %s, but there is no flag %s", variable.Name, flag)
		}
		if strings.HasPrefix(setting, "SHUTDOWN_") {
			wait, err := time.ParseDuration(variable.Value)
			must(t, err)
			shutdown += wait
		}
	}
	if allowed := time.Duration(pod.GraceSeconds) * time.Second; shutdown >= allowed {
		t.Errorf("a shutdown may take %s, and the pod is killed after %s", shutdown, allowed)
	}

	user, secrets := img.user(t), filepath.Join(img.root, container.Mounts[0].Path)
	must(t, os.Mkdir(secrets, 0o700))
	granted := writeSecrets(t, secrets)
	run(t, "chown", "-R", fmt.Sprint(user.Uid), secrets)
	// The pod's root is read-only, and it mounts nothing on /tmp.
	must(t, os.Chmod(img.root+"/tmp", 0o555))
	r := img.start(t, env...)

	ports := map[string]string{"http": r.http, "grpc": r.grpc, "metrics": r.metrics}
	for _, p := range []probe{container.Readiness, container.Liveness} {
		_, err := get(t.Context(), "http://"+ports[p.Get.Port]+p.Get.Path)
		must(t, err)
	}
	runEach(t, keyErrands(r.addresses, granted))
}

type podSpec struct {
	GraceSeconds int `yaml:"terminationGracePeriodSeconds"`
	Containers   []struct {
		Env   []struct{ Name, Value string }
		Ports []struct {
			Name          string
			ContainerPort int `yaml:"containerPort"`
		}
		Mounts []struct {
			Path string `yaml:"mountPath"`
		} `yaml:"volumeMounts"`
		Readiness probe `yaml:"readinessProbe"`
		Liveness  probe `yaml:"livenessProbe"`
	}
}

type probe struct {
	Get struct{ Path, Port string } `yaml:"httpGet"`
}

func examplePod(t *testing.T) podSpec {
	t.Helper()
	decoder := yaml.NewDecoder(strings.NewReader(run(t, "kubectl", "kustomize", "kubernetes/example")))
	for {
		var object struct {
			Kind string
			Spec struct{ Template struct{ Spec podSpec } }
		}
		must(t, decoder.Decode(&object))
		if object.Kind == "Deployment" {
			return object.Spec.Template.Spec
		}
	}
}
