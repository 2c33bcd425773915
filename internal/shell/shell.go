// Package shell writes commands for people to paste.
package shell

import (
	"runtime"
	"strings"
	"unicode"

	"github.com/kballard/go-shellquote"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Join quotes some arguments as this computer's shell needs.
func Join(arguments ...string) string { return join(runtime.GOOS, arguments) }

func join(system string, arguments []string) string {
	quoted := make([]string, len(arguments))
	for i, argument := range arguments {
		switch {
		case argument != "" && !strings.ContainsFunc(argument, isSpecial):
			quoted[i] = argument
		case system != "windows":
			quoted[i] = shellquote.Join(argument)
		case !strings.ContainsFunc(strings.ReplaceAll(argument, `\`, "/"), isSpecial) && argument != "":
			quoted[i] = argument
		default: // Only double quotes suit both cmd and PowerShell. A last backslash would escape one.
			body := strings.TrimRight(argument, `\`)
			quoted[i] = `"` + strings.ReplaceAll(body, `"`, `""`) + strings.Repeat(argument[len(body):], 2) + `"`
		}
	}
	return strings.Join(quoted, " ")
}

func isSpecial(r rune) bool {
	return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune("-_./:=", r)
}

// Path keeps a file's name from being taken for a flag.
func Path(path string) string {
	if path != "-" && strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}

// Suggest shows a command, which is not to be broken across lines. It must end its sentence, with no full stop.
func Suggest(command string) msg.Message { return msg.Raw(prose.Printable(command)).In(msg.Whole) }
