// Package version says which build of the program this is.
package version

import (
	"runtime/debug"
	"slices"
	"strings"
)

// Release is the number of this release.
const Release = "0.1.0"

// Build describes the running binary.
type Build struct {
	Version string `json:"version"`
	Commit  string `json:"commit"` // "unknown" when not built from a git checkout
	Go      string `json:"go"`
	LPSolve bool   `json:"lp_solve"`
}

// Get reads what the Go linker recorded.
func Get() Build {
	build := Build{Version: Release, Commit: "unknown"}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return build
	}
	build.Go = info.GoVersion
	settings := map[string]string{}
	for _, s := range info.Settings {
		settings[s.Key] = s.Value
	}
	if commit := settings["vcs.revision"]; commit != "" {
		build.Commit = commit[:min(12, len(commit))]
		if settings["vcs.modified"] == "true" {
			build.Commit += "+changes"
		}
	}
	build.LPSolve = slices.Contains(strings.Split(settings["-tags"], ","), "lpsolve")
	return build
}
