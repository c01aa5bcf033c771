//go:build deploy

package deploy_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func TestImage(t *testing.T) {
	archive := makeImage(t)
	img := unpack(t, archive)

	t.Run("a second build gives the same bytes", func(t *testing.T) {
		if readFile(t, archive) != readFile(t, makeImage(t)) {
			t.Error("the archives differ")
		}
	})
	t.Run("it holds one file", func(t *testing.T) {
		if files, _ := filepath.Glob(img.root + "/*"); len(files) != 1 {
			t.Errorf("it holds %v", files)
		}
	})
	t.Run("the Dockerfile gives the same settings", func(t *testing.T) {
		dockerfile := readFile(t, "Dockerfile")
		for _, line := range []string{
			"USER " + img.User,
			"ENV " + strings.Join(img.Env, " "),
			"EXPOSE " + strings.Join(slices.Sorted(maps.Keys(img.ExposedPorts)), " "),
			fmt.Sprintf("ENTRYPOINT %q", img.Entrypoint),
			fmt.Sprintf("CMD %q", img.Cmd),
		} {
			if !strings.Contains(dockerfile, "\n"+line+"\n") {
				t.Errorf("the Dockerfile lacks %s", line)
			}
		}
	})
	t.Run("the Dockerfile stamps the same version", func(t *testing.T) {
		if info, err := os.Stat("../.git"); err != nil || !info.IsDir() {
			t.Skip("a linked worktree keeps its history outside Docker's context")
		}
		// Only the changes that reach the build make it dirty.
		version := func(program string) string { return strings.Replace(run(t, program, "version"), "+dirty", "", 1) }
		if got, want := version(buildAsDockerWould(t)), version(filepath.Join(img.root, img.Entrypoint[0])); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
	t.Run("it serves every call and stops cleanly", func(t *testing.T) {
		r := img.start(t)
		runEach(t, everydayErrands(dialBoth(t, r.addresses, access{})))
		r.stop(t)
	})
	t.Run("it works as the example overlay's pod", func(t *testing.T) { testPod(t, img) })
}

func TestComposeFileIsValid(t *testing.T) {
	run(t, "docker-compose", "-f", "compose.yaml", "config", "--quiet")
}

func makeImage(t *testing.T) (archive string) {
	t.Helper()
	dir := t.TempDir()
	run(t, "make", "-C", "..", "image", "IMAGE_DIR="+dir)
	return filepath.Join(dir, "arbiter-image.tar")
}

// buildAsDockerWould runs the Dockerfile's commands on a copy of what .dockerignore lets in.
func buildAsDockerWould(t *testing.T) (program string) {
	t.Helper()
	source, out := t.TempDir(), t.TempDir()
	for _, name := range findAll(t, `(?m)^!(.+)$`, readFile(t, "../.dockerignore")) {
		run(t, "tar", "-C", "..", "--exclude=node_modules", "--ignore-failed-read", "-cf", out+"/part.tar", name)
		run(t, "tar", "-C", source, "-xf", out+"/part.tar")
	}
	for line := range strings.Lines(readFile(t, "Dockerfile")) {
		if command, ok := strings.CutPrefix(line, "RUN "); ok && !strings.HasPrefix(command, "go mod download") {
			shell := exec.CommandContext(t.Context(), "sh", "-c", strings.ReplaceAll(command, "/out/", out+"/"))
			shell.Dir = source
			_, err := output(shell)
			must(t, err)
		}
	}
	return filepath.Join(out, "arbiter")
}

// An image is an unpacked file system and the settings to run it with.
type image struct {
	root                 string
	User                 string
	Entrypoint, Cmd, Env []string
	ExposedPorts         map[string]struct{}
}

func unpack(t *testing.T, archive string) image {
	t.Helper()
	dir := t.TempDir()
	layout := dir + "/layout:arbiter"
	run(t, "skopeo", "copy", "docker-archive:"+archive, "oci:"+layout)
	run(t, "umoci", "raw", "unpack", "--rootless", "--image", layout, dir+"/root")
	// The root folder is no part of the image, so its mode came from our umask.
	must(t, os.Chmod(dir+"/root", 0o755))
	var file struct{ Config image }
	must(t, json.Unmarshal([]byte(run(t, "skopeo", "inspect", "--config", "oci:"+layout)), &file))
	file.Config.root = dir + "/root"
	return file.Config
}

func (img image) user(t *testing.T) *syscall.Credential {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Skip("only root can run the image under chroot")
	}
	var user syscall.Credential
	if _, err := fmt.Sscanf(img.User, "%d:%d", &user.Uid, &user.Gid); err != nil || user.Uid == 0 || user.Gid == 0 {
		t.Fatalf("the image's user is %q, and must be two numbers other than 0", img.User)
	}
	return &user
}

// start runs the image as its own user, in a root that holds nothing else and that it cannot write to.
// Its addresses are moved to loopback.
func (img image) start(t *testing.T, env ...string) replica {
	t.Helper()
	at := freeAddresses(t)
	r := replica{addresses: at, daemon: start(t, &exec.Cmd{
		Path:        img.Entrypoint[0],
		Args:        slices.Concat(img.Entrypoint, img.Cmd),
		Env:         slices.Concat(img.Env, env, at.environment()),
		Dir:         "/",
		SysProcAttr: &syscall.SysProcAttr{Chroot: img.root, Credential: img.user(t)},
	})}
	r.awaitOK(t, "http://"+at.metrics+"/readyz")
	return r
}
