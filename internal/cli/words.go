package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

func wordsCommand(h *host) *cobra.Command {
	var flags reportFlags
	reading := &front.Game{Flags: append(listflags.Flags(""), front.Flag{Name: "pack", Usage: "show the built-in pack called `NAME` instead"})}
	cmd := &cobra.Command{
		Use:     "words FILE",
		Short:   "Show what is understood from a word list",
		Example: "  parlour words spellings.xlsx\n  parlour words vocabulary.csv --word-column 2 --json\n  parlour words --pack animals",
		GroupID: toolGroup,
		Args:    arguments(0, 1, ""),
		RunE: func(cmd *cobra.Command, args []string) error {
			console, err := flags.unsavedConsole(cmd, h)
			if err != nil {
				return err
			}
			options, err := givenOptions(cmd, reading)
			if err != nil {
				return err
			}
			list, err := namedList(cmd, h, args, options)
			if err != nil {
				return err
			}
			if flags.json {
				return printJSON(h, listReportOf(list))
			}
			return console.Print(listLines(list)...)
		},
	}
	registerOptions(cmd, reading)
	flags.register(cmd)
	return cmd
}

func namedList(cmd *cobra.Command, h *host, args []string, options front.Options) (*wordlist.List, error) {
	name, wantsPack := options["pack"]
	switch pack, found := h.shelf.Find(name); {
	case !wantsPack && len(args) == 1:
		return listflags.Read(args[0], h.input, options)
	case !wantsPack:
		return nil, usageError(cmd, "words needs a file, - for standard input, or --pack NAME")
	case len(args) > 0 || len(options) > 1:
		return nil, usageError(cmd, "--pack takes no file, encoding or column")
	case !found:
		return nil, front.NotAChoice("pack", name, h.shelf.Names())
	default:
		return pack.List(), nil
	}
}

type (
	listReport struct {
		Format   string        `json:"format"`
		Encoding string        `json:"encoding"`
		Entries  []entryReport `json:"entries"`
		Skipped  []skipReport  `json:"skipped"`
		Notes    []string      `json:"notes"`
	}
	entryReport struct {
		Word string `json:"word"`
		Clue string `json:"clue"`
	}
	skipReport struct {
		Line   int    `json:"line"`
		Reason string `json:"reason"`
	}
)

func listReportOf(list *wordlist.List) listReport {
	report := listReport{list.Format, list.Encoding, make([]entryReport, len(list.Entries)), []skipReport{}, append([]string{}, list.Notes...)}
	for i, entry := range list.Entries {
		report.Entries[i] = entryReport{entry.Word, entry.Clue}
	}
	for _, skip := range list.Skipped {
		report.Skipped = append(report.Skipped, skipReport{skip.Line, skip.Reason})
	}
	return report
}

// listLines ends with what needs attention, since that is what stays on the screen.
func listLines(list *wordlist.List) []paint.Text {
	var lines []paint.Text
	for _, entry := range list.Entries {
		line := paint.Default.Bold(entry.Word)
		if entry.Clue != "" {
			line = append(line, paint.Dim.Text(" - "+entry.Clue)...)
		}
		lines = append(lines, line)
	}
	lines = append(lines, nil)
	for _, skip := range list.Skipped {
		lines = append(lines, paint.Orange.Text(fmt.Sprintf("Skipped: line %d %s.", skip.Line, skip.Reason)))
	}
	for _, note := range list.Notes {
		lines = append(lines, paint.Orange.Text(note))
	}
	return append(lines, paint.Plain(fmt.Sprintf("Format: %s. Encoding: %s. %s, %s skipped.", list.Format, list.Encoding,
		prose.Count(len(list.Entries), "entry", "entries"), prose.Count(len(list.Skipped), "line", "lines"))))
}
