// Release writes the files that are packed beside the binary: man pages, shell
// completions and third-party notices. GoReleaser runs it from the top of the
// repository.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"parlour/internal/cli"
)

// folder is ignored by git. It cannot be in dist, which GoReleaser needs empty.
const folder = "build"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./tools/release VERSION")
	}
	if err := writeAll(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func writeAll(version string) error {
	man, completions := filepath.Join(folder, "man"), filepath.Join(folder, "completions")
	// The page of a command that has since been removed must not be packed.
	if err := errors.Join(os.RemoveAll(man), os.MkdirAll(man, 0o755), os.MkdirAll(completions, 0o755)); err != nil {
		return err
	}
	root := cli.CommandTree()
	return errors.Join(
		writeManPages(root, version, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "parlour.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_parlour")),
		root.GenFishCompletionFile(filepath.Join(completions, "parlour.fish"), true),
		writeNotices(filepath.Join(folder, "THIRD-PARTY-NOTICES.txt")),
	)
}
