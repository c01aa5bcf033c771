package main

import (
	"archive/tar"
	"bytes"
	"debug/buildinfo"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// epoch stands for every timestamp, so that the image does not depend on when it was built.
var epoch = time.Unix(0, 0).UTC()

// build returns an image that holds the program and an empty /tmp.
func build(program []byte) (v1.Image, error) {
	if err := requireStatic(program); err != nil {
		return nil, err
	}
	config, err := configFor(program)
	if err != nil {
		return nil, err
	}
	base, err := mutate.ConfigFile(empty.Image, config)
	if err != nil {
		return nil, err
	}
	layer, err := layerOf(program)
	if err != nil {
		return nil, err
	}
	return mutate.Append(base, mutate.Addendum{Layer: layer, History: v1.History{Created: v1.Time{Time: epoch}, CreatedBy: "make image"}})
}

func requireStatic(program []byte) error {
	file, err := elf.NewFile(bytes.NewReader(program))
	if err != nil {
		return fmt.Errorf("not a Linux binary: %w", err)
	}
	if slices.ContainsFunc(file.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		return errors.New("needs a dynamic loader, and the image has none: build with CGO_ENABLED=0")
	}
	return nil
}

// configFor says how to run the program. deploy/Dockerfile says the same, and a test compares them.
func configFor(program []byte) (*v1.ConfigFile, error) {
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	settings := map[string]string{}
	for _, setting := range info.Settings {
		settings[setting.Key] = setting.Value
	}
	return &v1.ConfigFile{
		OS:           "linux",
		Architecture: settings["GOARCH"],
		Created:      v1.Time{Time: epoch},
		RootFS:       v1.RootFS{Type: "layers"},
		Config: v1.Config{
			// A number, because Kubernetes cannot tell that a name is not root.
			User:       "65532:65532",
			Entrypoint: []string{"/arbiter"},
			Cmd:        []string{"serve"},
			// Nothing outside a container reaches its loopback address.
			Env:          []string{"ARBITER_HTTP_ADDR=:8080", "ARBITER_GRPC_ADDR=:50051", "ARBITER_METRICS_ADDR=:9464"},
			ExposedPorts: map[string]struct{}{"8080/tcp": {}, "50051/tcp": {}, "9464/tcp": {}},
			Labels: map[string]string{
				"org.opencontainers.image.title":    "arbiter",
				"org.opencontainers.image.licenses": "MIT",
				"org.opencontainers.image.source":   "https://" + info.Main.Path,
				"org.opencontainers.image.version":  info.Main.Version,
				"org.opencontainers.image.revision": settings["vcs.revision"],
			},
		},
	}, nil
}

func layerOf(program []byte) (v1.Layer, error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	if err := writer.WriteHeader(&tar.Header{Name: "arbiter", Mode: 0o555, Size: int64(len(program)), ModTime: epoch}); err != nil {
		return nil, err
	}
	if _, err := writer.Write(program); err != nil {
		return nil, err
	}
	// A zip archive that comes through a pipe is read from a temporary file.
	if err := writer.WriteHeader(&tar.Header{Name: "tmp/", Typeflag: tar.TypeDir, Mode: 0o1777, ModTime: epoch}); err != nil {
		return nil, err
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithCompressedCaching)
}
