//go:build deploy

package deploy_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// testDockerfile builds the Dockerfile in clones of the last commit, and holds the result to the image of `make image`.
func testDockerfile(t *testing.T, want image) {
	if os.Geteuid() != 0 {
		t.Skip("only root can build under chroot")
	}
	b := newBuilder(t)

	t.Run("in a clone", func(t *testing.T) {
		img := b.build(t, clone(t, "--no-local"))
		testImage(t, img)
		commit := strings.TrimSpace(run(t, "git", "rev-parse", "--short=7", "HEAD"))
		if version := img.version(t); !strings.Contains(version, commit) || strings.Contains(version, "dirty") {
			t.Errorf("the version of %s is %s", commit, version)
		}
		img.root = want.root
		img.Env = slices.DeleteFunc(img.Env, func(variable string) bool { return strings.HasPrefix(variable, "PATH=") }) // Builders add it.
		if !reflect.DeepEqual(img, want) {
			t.Errorf("its settings are %+v, want %+v", img, want)
		}
	})
	t.Run("in a clone that borrows its history", func(t *testing.T) {
		img := b.build(t, clone(t, "--shared"), "--build-arg", "VERSION=v1.2.3")
		if version := img.version(t); !strings.Contains(version, "v1.2.3") {
			t.Errorf("the version is %s", version)
		}
	})
}

func clone(t *testing.T, how string) (folder string) {
	t.Helper()
	folder = t.TempDir()
	run(t, "git", "clone", how, "..", folder)
	return folder
}

func (img image) version(t *testing.T) string {
	t.Helper()
	return run(t, filepath.Join(img.root, img.Entrypoint[0]), "version")
}

// A builder is buildah with a store of its own. It needs no daemon and no registry.
type builder struct {
	store  string
	mounts []string
}

// newBuilder stores a stand-in for the Dockerfile's golang image. That is nearly empty: a build mounts
// this machine's programs, toolchain and caches on it.
func newBuilder(t *testing.T) builder {
	t.Helper()
	goEnv := func(name string) string { return strings.TrimSpace(run(t, "go", "env", name)) }
	run(t, "go", "mod", "download", "-C", "..")
	b := builder{store: t.TempDir(), mounts: []string{
		"--volume=/usr:/usr:ro",
		"--volume=" + goEnv("GOROOT") + ":/goroot:ro",
		"--volume=" + goEnv("GOMODCACHE") + ":/go/pkg/mod",
		"--volume=" + goEnv("GOCACHE") + ":/gocache",
	}}
	root := t.TempDir()
	for _, name := range []string{"bin", "lib", "lib64"} {
		must(t, os.Symlink("usr/"+name, filepath.Join(root, name)))
	}
	must(t, os.Mkdir(root+"/tmp", 0o755))
	base := b.run(t, "from", "scratch")
	b.run(t, "copy", base, root, "/")
	b.run(t, "config", "--env=PATH=/goroot/bin:/usr/bin", "--env=GOPATH=/go", "--env=GOCACHE=/gocache", "--env=GOPROXY=off", base)
	b.run(t, "commit", base, findAll(t, `(?m)^FROM .*(golang:\S+)`, readFile(t, "Dockerfile"))[0])
	return b
}

func (b builder) run(t *testing.T, args ...string) string {
	t.Helper()
	store := []string{"--storage-driver=vfs", "--root=" + b.store + "/root", "--runroot=" + b.store + "/run"}
	return strings.TrimSpace(run(t, "buildah", append(store, args...)...))
}

// build uses this tree's Dockerfile and .dockerignore, so that a change to them is tried before it is committed.
func (b builder) build(t *testing.T, source string, flags ...string) image {
	t.Helper()
	dockerfile, ignored := tempFile(t, "Dockerfile", readFile(t, "Dockerfile")), tempFile(t, "ignored", readFile(t, "../.dockerignore"))
	build := []string{"build", "--isolation=chroot", "--pull-never", "--tag=arbiter", "--file=" + dockerfile, "--ignorefile=" + ignored}
	b.run(t, slices.Concat(build, b.mounts, flags, []string{source})...)
	archive := filepath.Join(t.TempDir(), "image.tar")
	b.run(t, "push", "arbiter", "docker-archive:"+archive)
	return unpack(t, archive)
}
