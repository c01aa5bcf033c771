//go:build !unix

package output

import (
	"io/fs"
	"os"
)

// Windows reports a closed console as SIGTERM.
var fatalSignals []os.Signal

func openStream(_ place, name string) (*os.File, error) { return os.OpenFile(name, os.O_WRONLY, 0) }

func keepOwner(*os.File, fs.FileInfo) {}
