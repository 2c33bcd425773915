//go:build unix

package e2e

import (
	"testing"

	"parlour/internal/msg"
)

func TestATerminalFollowsItsLocale(t *testing.T) {
	t.Parallel()
	for want, environ := range map[string][]string{
		"es": {"LANG=es_MX.UTF-8"},
		"fr": {"LANG=es_MX.UTF-8", "LC_ALL=fr_FR"},
		"de": {"LANG=nl_NL.UTF-8", "LANGUAGE=nl:de:en"},
		"en": {"LANG=C.UTF-8", "LANGUAGE=de"},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			tm := openTerminal(t, environ, "--no-save")
			tm.after(msg.Prefer(want).String(msg.New("Settings")), ctrlC)
			tm.exits(130)
		})
	}
}
