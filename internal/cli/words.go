package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/front/line"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
)

func wordsCommand(h *host) *cobra.Command {
	var w wordsFlags
	options := append(w.file.Reading(),
		game.Option{Name: "bingo", Type: game.Switch(&w.file.ForBingo), Usage: "read it as bingo does, where any text can be a square"},
		game.Option{Name: "remember", Type: game.Switch(&w.remember), Usage: "read this file in the same way from now on, in every game"},
		game.Option{Name: "forget", Type: game.Switch(&w.forget), Usage: "forget how this file was to be read"},
		game.Option{Name: "pack", Type: game.String(&w.pack), Usage: "show the built-in pack called `NAME` instead"})
	return h.command(&cobra.Command{
		Use: "words FILE", Short: "Show what is understood from a word list", GroupID: toolGroup, Args: arguments(0, 1, ""),
		Example: "  parlour words spellings.xlsx\n  parlour words vocabulary.csv --word-column 2 --remember\n  parlour words --pack animals --json",
	}, options, look|object|saves|onlyLooks|noSave, func(c *call) error {
		_ = options.Set(c.given) // They take any text.
		list, err := w.list(c)
		if err != nil {
			return err
		}
		return c.printList(list, w.told)
	})
}

type (
	entryReport struct {
		Word      string   `json:"word"`
		Clue      string   `json:"clue"`
		MoreClues []string `json:"more_clues,omitempty"`
	}
	skipReport struct {
		Line   int    `json:"line"`
		Reason string `json:"reason"`
	}
)

// printList writes JSON an item at a time, since the whole of a long list would take more memory than the list does.
func (c *call) printList(list *wordlist.List, told msg.Message) error {
	if !c.json {
		console := c.console()
		return cmp.Or(console.PrintEach(listLines(list, console.Layout())), console.Print(told))
	}
	out := bufio.NewWriter(c.output)
	writeJSON(out, `{"format":`, list.Format)
	writeJSON(out, `,"encoding":`, list.Encoding)
	writeItems(out, "entries", list.Entries, func(e wordlist.Entry) entryReport { return entryReport{e.Word, e.Clue, list.MoreClues[e.Word]} })
	writeItems(out, "skipped", list.Skipped, func(s wordlist.Skip) skipReport { return skipReport{s.Line, s.Reason().String()} })
	writeItems(out, "notes", list.Notes, msg.Message.String)
	write(out, "}\n")
	if err := out.Flush(); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// write leaves any failure for Flush to report.
func write(out *bufio.Writer, text string) { _, _ = out.WriteString(text) }

func writeJSON[T any](out *bufio.Writer, before string, value T) {
	data, _ := game.Facts(value) // Text and numbers cannot fail.
	write(out, before+string(data))
}

func writeItems[T, R any](out *bufio.Writer, field string, items []T, report func(T) R) {
	write(out, `,"`+field+`":[`)
	for i, item := range items {
		writeJSON(out, ","[:min(i, 1)], report(item))
	}
	write(out, "]")
}

// listLines ends with what needs attention, since that is what stays on the screen.
func listLines(list *wordlist.List, layout ui.Layout) iter.Seq[paint.Text] {
	return func(yield func(paint.Text) bool) {
		for _, entry := range list.Entries {
			line := paint.Default.Bold(entry.Word)
			if entry.Clue != "" {
				line = append(line, paint.Dim.Text(" - "+strings.Join(append([]string{entry.Clue}, list.MoreClues[entry.Word]...), " | "))...)
			}
			if !yield(line) {
				return
			}
		}
		if !yield(nil) {
			return
		}
		for _, skip := range list.Skipped {
			if !yield(layout.Say(msg.New("Skipped: line {line} {reason}.").Int("line", skip.Line).With("reason", skip.Reason()).In(msg.Orange))) {
				return
			}
		}
		for _, note := range list.Notes {
			if !yield(layout.Say(note.In(msg.Orange))) {
				return
			}
		}
		yield(layout.Say(msg.New("Format: {format}. Encoding: {encoding}. {entries}, {lines} skipped.").
			Str("format", list.Format).Str("encoding", list.Encoding).
			With("entries", msg.Plural(len(list.Entries), "{count} entry", "{count} entries")).With("lines", msg.Plural(len(list.Skipped), "{count} line", "{count} lines"))))
	}
}

type packReport struct {
	Name     string `json:"name"`
	Language string `json:"language"`
	Words    int    `json:"words"`
	Topic    string `json:"topic"`
}

func packsCommand(h *host) *cobra.Command {
	return h.command(&cobra.Command{
		Use: "packs", Short: "List the word packs", GroupID: toolGroup, Example: "  parlour packs\n  parlour hangman --pack spanish",
	}, nil, look|object, func(c *call) error {
		var packs []packReport
		var lines []paint.Text
		for _, pack := range h.shelf {
			entries, in := pack.List().Entries, c.player.Language()
			topic := cmp.Or(pack.Topic(), in.String(msg.New("The host's own")))
			if pack.Name == wordlist.DictionaryPack && pack.Language != "" {
				topic = in.String(msg.New("All that the computer knows, with no clues"))
			}
			size := msg.Plural(len(entries), "{number} word", "{number} words").Str("number", fmt.Sprintf("%5d", len(entries)))
			packs = append(packs, packReport{pack.Name, pack.Language, len(entries), topic})
			if pack.OnlyBingo != nil {
				topic = in.String(msg.New("{topic} (only for bingo)").Str("topic", topic))
			}
			lines = append(lines, paint.Join(paint.Accent.Bold(pack.Name).Pad(len(wordlist.DictionaryPack)), paint.Plain(fmt.Sprintf(" %2s  %s  %s", pack.Language, in.String(size), topic))))
		}
		return report(c, map[string][]packReport{"packs": packs}, func(console *line.Console) error { return console.PrintLines(lines...) })
	})
}
