package wordlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/msg"
)

const noColumn = -1

// A column is what a sample shows of one.
type column struct {
	role  columnRole
	cells []string // that hold something
	// sparse is set if most rows have nothing in it, and texts if most of its cells have a letter.
	sparse, texts bool
}

func (c column) asks() bool {
	return most(c.cells, func(cell string) bool {
		return isSum(cell) || strings.Contains(cell, "___") || strings.HasSuffix(cell, "?")
	})
}

// numbersRows reports whether it only counts 1, 2, 3.
func (c column) numbersRows() bool {
	previous := 0
	return len(c.cells) > 1 && most(c.cells, func(cell string) bool {
		n, _ := strconv.Atoi(strings.TrimRight(cell, ".)"))
		next := n == previous+1
		previous = n
		return next
	})
}

// repeats holds for topics, articles and parts of speech.
func (c column) repeats() bool {
	return len(slices.Compact(slices.Sorted(slices.Values(c.cells))))*3 <= len(c.cells)*2
}

func (c column) hasSentences() bool { return share(c.cells, isLong) > 1.0/3 }

// holdsCodes is for such as "Q12", "Week 3" and pronunciations.
func (c column) holdsCodes() bool {
	return most(c.cells, func(cell string) bool {
		if ends := cell[:min(1, len(cell))] + cell[max(0, len(cell)-1):]; ends == "[]" || ends == "//" {
			return true
		}

		return hasLetter(cell) && hasDigit(cell) && wordCount(cell) == 1 || isSectionTitle(cell)
	})
}

// wordScore ranks a column as the home of the words, and is 0 if it cannot be. The steps are coarse, so that the leftmost of two similar columns wins.
func (c column) wordScore(forBingo bool) int {
	switch {
	case len(c.cells) == 0:
		return 0
	case c.role == clueRole, c.asks(), c.numbersRows():
		return 1
	case !c.texts && !forBingo:
		return 2
	case c.role >= exampleRole, c.sparse, c.holdsCodes():
		return 3
	case c.repeats():
		return 4
	case share(c.cells, isLong) > 2.0/3:
		return 5
	}
	return 6
}

// clueScore is wordScore for the clues.
func (c column) clueScore(forBingo bool) int {
	switch {
	case len(c.cells) == 0, c.role == asideRole, c.role == wordRole:
		return 0
	case c.role == languageRole:
		return 5
	case c.role == exampleRole:
		return 4
	case c.asks(), c.hasSentences():
		return 3
	case !c.texts && !forBingo, c.numbersRows(), c.holdsCodes():
		return 0
	case c.repeats():
		return 1
	}
	return 2
}

// locate finds the column that the user has named, if they have.
func (c columnChoice) locate(header []string, width int) (int, error) {
	if !c.given() || c.all {
		return noColumn, nil
	} else if at := slices.IndexFunc(header, c.names); at >= 0 {
		return at, nil
	} else if number := cmp.Or(c.number, columnNumber(c.typed)); number >= 1 && number <= width {
		return number - 1, nil
	}
	missing := msg.New("it has no column {column}; give {flag} a number from 1 to {last}")
	if header != nil {
		missing = msg.New("it has no column {column}; give {flag} a number from 1 to {last} or a name from the header, {header}").
			With("header", msg.Quote(row{cells: header}.text()))
	}
	return noColumn, missing.With("column", msg.Quote(c.typed)).Str("flag", c.flag).Int("last", width)
}

// chooseColumns heeds the user first, then the header, then the format, and last what the columns hold.
func (r *reader) chooseColumns(t table, header []string, body []row) (word, clue int, err error) {
	columns := r.survey(t, header, body)
	word, err = r.wordColumn.locate(header, len(columns))
	if err != nil {
		return 0, 0, err
	} else if clue, err = r.clueColumn.locate(header, len(columns)); err != nil {
		return 0, 0, err
	} else if word == clue && word != noColumn {
		return 0, 0, msg.New("--word-column and --clue-column both name its column {column}; change one").Int("column", word+1)
	}
	if word == noColumn {
		word = max(0, r.best(columns, t.order, wordRole, clue, column.wordScore)) // If nothing holds text, each row will say so.
	}
	if r.wordColumn.all {
		return word, noColumn, nil
	} else if clue == noColumn && !r.noClues {
		clue = r.best(columns, t.order, clueRole, word, column.clueScore)
	}
	settled := r.wordColumn.given() && (r.clueColumn.given() || r.noClues)
	if r.list.WordColumn, r.list.ClueColumn = word+1, clue+1; t.order == nil && !settled {
		r.noteColumns(columns, word, clue, header == nil && r.Header == "" && !t.headless)
	}
	return word, clue, nil
}

// best finds the column for a role, apart from one that is taken. One that is named for it is never passed over for what it holds.
func (r *reader) best(columns []column, order []int, role columnRole, taken int, score func(column, bool) int) int {
	const named = MaxColumns + 1
	found, highest := noColumn, 0
	for i, c := range columns {
		rank := score(c, r.ForBingo)
		switch place := slices.Index(order, i); {
		case c.role == role:
			rank = named + min(1, len(c.cells))
		case order != nil && (place < 0 || c.role == clueRole):
			rank = 0
		case order != nil:
			rank = len(order) - place
		}
		if i != taken && rank > highest {
			found, highest = i, rank
		}
	}
	return found
}

func (r *reader) survey(t table, header []string, body []row) []column {
	width := max(1, len(header), len(t.order))
	for _, row := range body {
		width = max(width, len(row.cells))
	}
	columns := make([]column, width)
	for i := range columns {
		name, cells := row{cells: header}.cell(i), columnOf(body, i)
		columns[i] = column{roleOf(name), cells, len(cells)*2 < len(body), most(cells, hasLetter)}
		if isSectionTitle(name) { // A column for each week holds words.
			columns[i].role = unknownRole
		}
		if len(cells) > 0 {
			r.list.Columns = append(r.list.Columns, Column{i + 1, cmp.Or(plainText(name), cells[0])})
		}
	}
	return columns
}

// noteColumns owns up to columns that were guessed, or that might hold more words.
func (r *reader) noteColumns(columns []column, word, clue int, mayHaveHeader bool) {
	unused := 0
	for i, c := range columns {
		if i != word && i != clue && (c.texts || r.ForBingo && len(c.cells) > 0) && c.role <= wordRole {
			unused++
		}
	}
	sure := !mayHaveHeader || len(r.list.Columns) < 2
	if clue != noColumn {
		sure = (r.wordColumn.given() || columns[word].role == wordRole) && (r.clueColumn.given() || columns[clue].role != unknownRole)
	}
	if sure && unused == 0 {
		return
	}
	name := func(at int) msg.Message {
		return msg.New("column {number} ({first})").Int("number", at+1).With("first", msg.Quote(row{cells: columns[at].cells}.cell(0)))
	}
	taken := msg.New("The words were taken from {words}")
	if clue != noColumn {
		taken = msg.New("The words were taken from {words} and the clues from {clues}").With("clues", name(clue))
	}
	if taken = taken.With("words", name(word)); unused > 0 {
		taken = msg.Plural(unused, "{taken}, leaving {count} column of text unused", "{taken}, leaving {count} columns of text unused").With("taken", taken)
	}
	note := msg.New("{taken}; --word-column and --clue-column choose others.")
	if !slices.ContainsFunc(columns, column.hasSentences) {
		note = msg.New("{taken}; --word-column and --clue-column choose others, and --word-column all takes every cell as a word.")
	}
	if note = note.With("taken", taken); mayHaveHeader {
		note = msg.Join(note, msg.New("If the first row is a header, use --header yes."))
	}
	r.note(note)
}
