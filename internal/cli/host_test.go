package cli

import (
	"errors"
	"testing"

	"github.com/charmbracelet/colorprofile"
)

func TestAConsoleGetsEscapeCodesOnlyIfItWillObeyThem(t *testing.T) {
	for refusal, want := range map[error]colorprofile.Profile{nil: colorprofile.ANSI256, errors.New("legacy mode"): colorprofile.NoTTY} {
		c := call{host: &host{environ: []string{"TERM=xterm-256color"}, inputTTY: true, outputTTY: true}}
		restored, obeys := false, refusal == nil
		c.allowEscapes(func() (func() error, error) {
			return func() error { restored = true; return nil }, refusal
		})()
		if got := c.theme().ForLines().Profile; got != want || c.fullScreen() != obeys || restored != obeys {
			t.Errorf("after the refusal %v: colours %v, full screen %t, restored %t", refusal, got, c.fullScreen(), restored)
		}
	}
}
