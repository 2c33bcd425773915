//go:build unix

package e2e

import (
	"os/exec"
	"testing"
)

const ctrlZ = "\x1a"

func TestCtrlZSuspendsAGameAndFgBringsItBack(t *testing.T) {
	t.Parallel()
	ctx, parlour := command(t)
	shell := exec.CommandContext(ctx, "sh", "-i")
	shell.Env = parlour.Env
	shell.Env = append(shell.Env, "PS1=ready> ", "PARLOUR="+parlour.Path, "SETUP="+setupFile(t, `{"word": "ox"}`))
	tm := runInTerminal(ctx, t, shell)
	tm.after("ready>", `"$PARLOUR" hangman --setup "$SETUP"`+enter)
	tm.after("Enter a single letter:", "z")
	tm.after("No Z in it.", ctrlZ)
	tm.until("the shell's screen", func() bool { return !tm.screen.IsAltScreen() && !tm.screen.CursorHidden() })
	tm.after("Stopped", "fg; exit"+enter)
	tm.after("No Z in it.", "ox")
	tm.after("You win!", ctrlC)
	_ = shell.Wait() // Shells differ in what they make of an interrupted job.
}

func TestCtrlZDoesNothingWithNoShellToComeBackFrom(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nil, "hangman", "--setup", setupFile(t, `{"word": "ox"}`))
	tm.after("Enter a single letter:", ctrlZ+"ox")
	tm.after("You win!", ctrlC)
	tm.exits(130)
}
