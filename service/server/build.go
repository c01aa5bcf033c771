package server

import (
	"cmp"
	"runtime"
	"runtime/debug"
)

// version is set by the linker, with -X, where the build has no module or VCS information.
var version string

// BuildInfo identifies the running program.
type BuildInfo struct {
	Version   string // the module's version, or "devel"
	Revision  string // the commit, or "unknown"
	GoVersion string
}

// Build describes the running program.
func Build() BuildInfo {
	var module, revision string
	if info, ok := debug.ReadBuildInfo(); ok {
		if info.Main.Version != "(devel)" {
			module = info.Main.Version
		}
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				revision = setting.Value
			}
		}
	}
	return BuildInfo{Version: cmp.Or(version, module, "devel"), Revision: cmp.Or(revision, "unknown"), GoVersion: runtime.Version()}
}
