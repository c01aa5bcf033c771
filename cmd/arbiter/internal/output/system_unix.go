//go:build unix

package output

import (
	"io/fs"
	"os"
	"strconv"
	"syscall"
)

// fatalSignals are the others that end a Go program unless it asks for them.
var fatalSignals = []os.Signal{
	syscall.SIGHUP, syscall.SIGPIPE, syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGTRAP, syscall.SIGSYS,
	syscall.SIGILL, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGSEGV,
}

// openStream shares a descriptor of this process, as opening it anew would forget its offset and its mode.
func openStream(found place, name string) (*os.File, error) {
	number, err := strconv.Atoi(found.base)
	if err != nil || !sameFile(found.folder, "/dev/fd") {
		return os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	}
	if number, err = syscall.Dup(number); err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(number), name), nil
}

// keepOwner leaves a file its owner's when root formats it, and its group's when a member does.
func keepOwner(draft *os.File, before fs.FileInfo) {
	if owner, ok := before.Sys().(*syscall.Stat_t); ok && draft.Chown(int(owner.Uid), int(owner.Gid)) != nil {
		_ = draft.Chown(-1, int(owner.Gid)) // Otherwise the file becomes the user's own.
	}
}
