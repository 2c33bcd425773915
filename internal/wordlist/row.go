package wordlist

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"parlour/internal/msg"
)

const (
	// sampleSize is how many rows a file is judged by. The rest stream past once.
	sampleSize = 200
	// longestCell is as much as is looked at of a cell, in bytes.
	longestCell = 8 << 10
)

// A table is what every format comes to.
type table struct {
	format string
	// rows can be gone through more than once.
	rows iter.Seq[row]
	// name and hidden are a sheet's.
	name   string
	hidden bool
	// names are the columns', if the format gives them apart from the rows.
	names []string
	// order, if set, lists the columns that the format would take first for words, and then for clues.
	order []int
	// headless is set if the format has neither header nor titles among its rows.
	headless bool
	// separator parted the cells, and so may be in the last of them too.
	separator string
}

// A row has the number of the line that it starts on. A line of text that is not yet divided is a row of one cell.
type row struct {
	line  int
	cells []string
	// marked is set if it had a bullet or a number, and ruled if a rule under it makes it a heading.
	marked, ruled bool
	// doubt, if set, is the note for how it was divided, and skip the reason why its format leaves it out.
	doubt, skip *msg.Message
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
		r.cells = r.cells[:len(r.cells)-1]
	}
	if !slices.Contains(r.cells, "") {
		return r.cells
	}
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) text() string  { return strings.Join(r.filled(), "\t") }
func (r row) divided() bool { return len(r.filled()) > 1 }

// tidy yields the rows that are not blank, comments or rules, with their cells trimmed.
func (t table) tidy() iter.Seq[row] {
	return func(yield func(row) bool) {
		var held row // until the next shows whether it is a heading
		count := 0
		for next := range t.rows {
			for i, cell := range next.cells {
				next.cells[i] = clip(strings.TrimFunc(cell, isBlank), longestCell)
			}
			switch filled := next.filled(); {
			case len(filled) == 0, !next.marked && t.isComment(next):
			case !hasLetter(filled[0]) && isRule(next.text()):
				held.ruled = held.ruled || len(next.cells) > 1 && t.separator == "|" || count == 1 && !startsSmall(held.text())
			case count > 0 && !yield(held):
				return
			default:
				held = next
				count++
			}
		}
		if count > 0 {
			yield(held)
		}
	}
}

// isComment spares the heading of a column of numbers, and the identifier that Anki puts before a note.
func (t table) isComment(r row) bool {
	first := r.cell(0)
	return isComment(first) && !isFormulaError(first) && (!r.divided() || first != "#" && !t.headless)
}

// isComment accepts Markdown's headings and fences too, but not the numbering in "#1 otter", or an emoji.
func isComment(line string) bool {
	rest, ok := strings.CutPrefix(line, "#")
	return ok && !unicode.In(firstRune(rest), unicode.Digit, unicode.M) || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

func isRule(line string) bool { return len(line) >= 3 && strings.Trim(line, "-=_*~+:|—─ \t") == "" }

func isFormulaError(cell string) bool {
	return cell == "#N/A" || len(cell) > 3 && cell[0] == '#' && strings.ContainsAny(cell[len(cell)-1:], "!?") && cell == strings.ToUpper(cell)
}

func sampleOf(rows iter.Seq[row]) (sample []row) {
	for row := range rows {
		if sample = append(sample, row); len(sample) == sampleSize {
			break
		}
	}
	return sample
}

// share is the part of some items for which a test holds, from 0 to 1.
func share[T any](items []T, holds func(T) bool) float64 {
	count := 0
	for _, item := range items {
		if holds(item) {
			count++
		}
	}
	return float64(count) / float64(max(1, len(items)))
}

func most[T any](items []T, holds func(T) bool) bool      { return share(items, holds) > 0.5 }
func nearlyAll[T any](items []T, holds func(T) bool) bool { return share(items, holds) >= 0.9 }

func clip(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	return strings.ToValidUTF8(text[:bytes], "")
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func isBlank(r rune) bool          { return unicode.IsSpace(r) || r == '\u200b' }
func hasLetter(text string) bool   { return strings.ContainsFunc(text, unicode.IsLetter) }
func hasDigit(text string) bool    { return strings.ContainsAny(text, "0123456789") }
func startsSmall(text string) bool { return unicode.IsLower(firstRune(text)) }
func wordCount(text string) int    { return len(strings.Fields(text)) }
func isLong(text string) bool      { return wordCount(text) > 2 }

// pattern compiles an expression when it is first used, to keep start-up quick.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
