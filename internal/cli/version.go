package cli

import "runtime/debug"

// releaseVersion is set by the linker in a release; see .goreleaser.yaml.
var releaseVersion string

// version prefers a release's own name to the tag or commit that Go records when it builds in a clone.
func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "(built from source)"
}
