package listflags

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
)

// How much a preview shows.
const shownEntries, shownSkips, shownColumns = 5, 5, 52

// preview is nil until the file has been read.
func (f *File) preview() *game.Preview {
	if f.list == nil && f.refusal == nil {
		return nil
	}
	list := cmp.Or(f.list, &wordlist.List{})
	p := &game.Preview{Rows: f.rows(list), Refused: f.refusal != nil}
	if p.Refused {
		p.Summary = msg.New("This list cannot be used: {cause}").With("cause", why(f.refusal)).Stop()
		return p
	}
	for _, entry := range list.Entries[:min(len(list.Entries), shownEntries)] {
		p.Entries = append(p.Entries, game.PreviewEntry{Word: entry.Word, Clue: entry.Clue})
	}
	skipped := msg.New("nothing skipped")
	if len(list.Skipped) > 0 {
		skipped = msg.Plural(len(list.Skipped), "{count} line skipped", "{count} lines skipped")
	}
	p.Summary, p.Remarks = msg.List(msg.Plural(len(list.Entries), "{count} entry", "{count} entries"), skipped), remarks(list)
	return p
}

// why is the cause of a refusal, with neither a flag nor the file's path, which may be a server's own business.
func why(refusal error) msg.Message {
	if cause := msg.Of(cmp.Or(errors.Unwrap(refusal), refusal)).WithoutFlags(); !cause.IsZero() {
		return cause
	}
	return msg.New("the choices for reading it do not go together")
}

func remarks(list *wordlist.List) (remarks []msg.Message) {
	for _, skip := range list.Skipped[:min(len(list.Skipped), shownSkips)] {
		remarks = append(remarks, msg.New("Line {line} {reason}.").Int("line", skip.Line).With("reason", skip.Reason()))
	}
	if more := len(list.Skipped) - shownSkips; more > 0 {
		remarks = append(remarks, msg.Plural(more, "{count} more line was skipped.", "{count} more lines were skipped."))
	}
	return slices.DeleteFunc(append(remarks, msg.Each(list.Notes, msg.Message.WithoutFlags)...), msg.Message.IsZero)
}

// rows shows each choice as it has come out, whether it was guessed or made.
func (f *File) rows(list *wordlist.List) (rows []game.Row) {
	if list.WordColumn > 0 && hasColumn(list, list.ClueColumn) {
		rows = append(rows, game.Row{
			Label: msg.New("Swap words and clues"), Help: msg.New("Play the clues as the words, and the words as their clues."),
			Press: columns(list.ClueColumn, list.WordColumn),
		})
	}
	if len(list.Sheets) > 1 || len(list.Sheets) > 0 && list.Sheet == "" {
		rows = append(rows, f.row(sheet, list.Sheet, msg.New("Sheet"), msg.New("Which of the file's sheets to read."), game.Choices(list.Sheets...)))
	}
	if len(list.Columns) > 0 || f.Header != "" {
		rows = append(rows, f.headerRow(list))
	}
	if len(list.Columns) > 1 || len(list.Columns) > 0 && f.WordColumn+f.ClueColumn != "" {
		rows = append(rows, f.columnRows(list)...)
	}
	if len(list.Sheets) == 0 && (list.Encoding != "" || f.Encoding != "") {
		rows = append(rows,
			f.row(separator, f.Separator, msg.New("Separator"), msg.New("What is between a word and its clue."), separators()),
			f.row(encoding, f.Encoding, msg.New("Encoding"), msg.New("Change this if the letters look wrong."), encodings()))
	}
	if len(f.Flags()) > 0 {
		rows = append(rows, game.Row{Label: msg.New("Start again"), Help: msg.New("Undo every correction to this list."), Press: f.Reading().Defaults()})
	}
	return rows
}

// row offers choices for one of the reading options. Each clears the options that it displaces.
func (f *File) row(name, value string, label, help msg.Message, choices []game.Choice) game.Row {
	option := f.Reading().Pick(name)[0]
	cleared := f.Reading().Pick(option.Displaces...).Defaults()
	option.Label, option.Help, option.Type.Choices = label, help, choices
	option.Also = func(string) game.Values { return cleared }
	return game.Options{option}.Form(game.Values{name: value}, true)[0]
}

func (f *File) headerRow(list *wordlist.List) game.Row {
	value := wordlist.No
	if list.Header {
		value = wordlist.Yes
	}
	return f.row(header, cmp.Or(f.Header, value), msg.New("Header"), msg.New("Whether the first row only names the columns."),
		[]game.Choice{{Value: wordlist.Yes, Label: msg.New("yes")}, {Value: wordlist.No, Label: msg.New("no")}})
}

// columnRows has picks that settle both columns at once, so that the two never clash.
func (f *File) columnRows(list *wordlist.List) []game.Row {
	words := game.Row{Label: msg.New("Words from"), Help: msg.New("The column that has the words."), Value: msg.New("choose one"), Picked: -1}
	clues := game.Row{Label: msg.New("Clues from"), Help: msg.New("The column that has the clues."), Value: words.Value, Picked: -1}
	offer := func(row *game.Row, label msg.Message, changes game.Values, picked bool) {
		if picked {
			row.Value, row.Picked = label, len(row.Picks)
		}
		row.Picks = append(row.Picks, game.Pick{Label: label, Changes: changes})
	}
	word, clue := list.WordColumn, list.ClueColumn
	offer(&clues, msg.New("column::none"), columns(word, 0).With(game.Values{clueColumn: wordlist.None}), !hasColumn(list, clue))
	for i, column := range list.Columns {
		n, label := column.Number, msg.New("{name} ({number})").With("name", msg.Quote(column.Name)).Int("number", column.Number)
		if i >= shownColumns && n != word && n != clue {
			continue
		}
		changes := columns(n, 0)
		if n == clue {
			changes = columns(n, word)
		} else if f.ClueColumn != "" && word > 0 { // What has been chosen stays.
			changes[clueColumn] = f.ClueColumn
		}
		if offer(&words, label, changes, n == word); n != word {
			offer(&clues, label, columns(word, n), n == clue)
		}
	}
	all := strings.EqualFold(f.WordColumn, wordlist.All)
	if offer(&words, msg.New("every column"), game.Values{wordColumn: wordlist.All, clueColumn: ""}, all); all {
		return []game.Row{words}
	}
	return []game.Row{words, clues}
}

func hasColumn(list *wordlist.List, number int) bool {
	return slices.ContainsFunc(list.Columns, func(c wordlist.Column) bool { return c.Number == number })
}

// columns chooses them by number. 0 leaves one to be worked out.
func columns(word, clue int) game.Values {
	values := game.Values{wordColumn: "", clueColumn: ""}
	for name, number := range map[string]int{wordColumn: word, clueColumn: clue} {
		if number > 0 {
			values[name] = strconv.Itoa(number)
		}
	}
	return values
}

func choice(value string, label msg.Pattern) game.Choice {
	return game.Choice{Value: value, Label: msg.New(label)}
}

func separators() []game.Choice {
	return []game.Choice{
		choice("", "auto"), choice(",", "comma"), choice(";", "semicolon"), choice("tab", "separator::tab"), choice(" - ", "dash"), choice(":", "colon"),
		choice("=", "equals sign"), choice("|", "bar"), choice("space", "separator::space"), choice(wordlist.None, "none"),
	}
}

func encodings() []game.Choice {
	return []game.Choice{
		choice("", "auto"), choice("utf-8", "UTF-8"), choice("windows-1252", "Western"), choice("macintosh", "Western (Mac)"),
		choice("windows-1250", "Central European"), choice("windows-1251", "Cyrillic"), choice("windows-1253", "Greek"),
		choice("windows-1254", "Turkish"), choice("windows-1255", "Hebrew"), choice("windows-1256", "Arabic"), choice("windows-1257", "Baltic"),
		choice("shift_jis", "Japanese"), choice("gbk", "Chinese (GBK)"), choice("big5", "Chinese (Big5)"), choice("euc-kr", "Korean"),
	}
}
