// Parlour plays Hangman, Faery Bingo and UNO in the terminal.
package main

import (
	"os"

	"parlour/internal/cli"
)

func main() { os.Exit(cli.Main()) }
