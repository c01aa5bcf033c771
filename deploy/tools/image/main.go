// Command image wraps a static arbiter binary in a container image, with no
// container engine. The same binary always gives the same bytes.
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

func main() {
	binary := flag.String("binary", "", "the static Linux binary to wrap")
	tag := flag.String("tag", "arbiter:latest", "the name that the image has once it is loaded")
	out := flag.String("out", "arbiter-image.tar", "the archive to write")
	flag.Parse()

	if err := run(*binary, *tag, *out); err != nil {
		fmt.Fprintln(os.Stderr, "image:", err)
		os.Exit(1)
	}
}

func run(binary, tag, out string) error {
	reference, err := name.NewTag(tag)
	if err != nil {
		return fmt.Errorf("tag %q: %w", tag, err)
	}
	program, err := os.ReadFile(binary)
	if err != nil {
		return err
	}
	image, err := build(program)
	if err != nil {
		return fmt.Errorf("%s: %w", binary, err)
	}
	id, err := image.ConfigName()
	if err != nil {
		return err
	}
	if err := tarball.WriteToFile(out, reference, image); err != nil {
		return err
	}
	fmt.Printf("%s holds %s, image ID %s\n", out, tag, id)
	return nil
}
