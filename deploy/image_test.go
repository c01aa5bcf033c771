//go:build deploy

package deploy_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
)

func TestImage(t *testing.T) {
	archive := makeImage(t)
	img := unpack(t, archive)

	t.Run("a second build gives the same bytes", func(t *testing.T) {
		if readFile(t, archive) != readFile(t, makeImage(t)) {
			t.Error("the archives differ")
		}
	})
	testImage(t, img)
	t.Run("the Dockerfile builds its like", func(t *testing.T) { testDockerfile(t, img) })
	t.Run("it works as the example overlay's pod", func(t *testing.T) { testPod(t, img) })
}

// testImage checks what must hold of an image however it was built.
func testImage(t *testing.T, img image) {
	t.Run("it holds the program and a temporary folder", func(t *testing.T) {
		if files := strings.Fields(run(t, "ls", "-A", img.root)); !slices.Equal(files, []string{"arbiter", "tmp"}) {
			t.Errorf("it holds %v", files)
		}
	})
	t.Run("it checks a zip archive from a pipe", func(t *testing.T) {
		check := img.command(t, "check", "-")
		check.Stdin = zipped(t, "game.pgn", "1. e4 e5 *")
		out, err := output(check)
		must(t, err)
		if !strings.Contains(out, " 1 valid") {
			t.Errorf("it says %s", out)
		}
	})
	t.Run("it serves every call and stops cleanly", func(t *testing.T) {
		r := img.start(t)
		runEach(t, everydayErrands(dialBoth(t, r.addresses, access{})))
		r.stop(t)
	})
}

func zipped(t *testing.T, name, text string) *bytes.Buffer {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	must(t, writer.AddFS(fstest.MapFS{name: {Data: []byte(text)}}))
	must(t, writer.Close())
	return &archive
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

// command runs the image as its own user, in a root that holds nothing else.
func (img image) command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	return &exec.Cmd{
		Path:        img.Entrypoint[0],
		Args:        slices.Concat(img.Entrypoint, args),
		Env:         img.Env,
		Dir:         "/",
		SysProcAttr: &syscall.SysProcAttr{Chroot: img.root, Credential: img.user(t)},
	}
}

// start runs the image's own command, with its addresses moved to loopback.
func (img image) start(t *testing.T, env ...string) replica {
	t.Helper()
	at, serve := freeAddresses(t), img.command(t, img.Cmd...)
	serve.Env = slices.Concat(img.Env, env, at.environment())
	r := replica{addresses: at, daemon: start(t, serve)}
	r.awaitOK(t, "http://"+at.metrics+"/readyz")
	return r
}
