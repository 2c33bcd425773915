package textfile

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/kballard/go-shellquote"
)

// TypedPath does what a shell would with the quotes and backslashes of a dragged-in file, and with a leading tilde.
// Spaces need no quoting, and a file whose name is just what was typed comes first.
func TypedPath(typed string) string {
	path := strings.TrimSpace(typed)
	if _, err := os.Lstat(atHome(path)); err != nil {
		path = unquote(runtime.GOOS, typed)
	}
	return atHome(path)
}

var quoted = regexp.MustCompile(`^\s*["']|\\[^\pL\pN\\]`)

func unquote(system, typed string) string {
	path := strings.TrimSpace(typed)
	if system == "windows" { // A backslash parts folders there. PowerShell puts & before a dragged file, and doubles its apostrophes.
		if rest := strings.TrimPrefix(path, "& "); strings.HasPrefix(rest, "'") {
			return strings.ReplaceAll(strings.Trim(rest, "'"), "''", "'")
		}
		return strings.Trim(path, `"`)
	}
	// The apostrophes of "Ada's and Bob's.txt" are not quotes, and no terminal puts a backslash before a letter.
	if words, err := shellquote.Split(typed); err == nil && len(words) == 1 && quoted.MatchString(typed) {
		return words[0]
	}
	return strings.Trim(path, `"'`)
}

func atHome(path string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return path
}
