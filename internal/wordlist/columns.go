package wordlist

import (
	"cmp"
	"slices"

	"parlour/internal/msg"
)

const noColumn = -1

// A columnPair says where the words and clues are, counting from 0.
type columnPair struct{ word, clue int }

func (p columnPair) pick(cells []string) (word, clue string) {
	return cellAt(cells, p.word), cellAt(cells, p.clue)
}

// locate finds the chosen column among those that there are.
func (c columnChoice) locate(header []string, width int) (int, error) {
	if !c.given() {
		return noColumn, nil
	}
	if at := slices.IndexFunc(header, c.names); at >= 0 {
		return at, nil
	}
	if number := cmp.Or(c.number, columnNumber(c.typed)); number >= 1 && number <= width {
		return number - 1, nil
	}
	missing := msg.New("it has no column {column}; give {flag} a number from 1 to {last}")
	if header != nil {
		missing = msg.New("it has no column {column}; give {flag} a number from 1 to {last} or a name from the header, {header}").
			With("header", msg.Quote(tableRow{cells: header}.text()))
	}
	return noColumn, missing.With("column", msg.Quote(c.typed)).Str("flag", c.flag).Int("last", width)
}

// chosenColumns leaves noColumn for what the user did not choose.
func (c choices) chosenColumns(header []string, width int) (p columnPair, err error) {
	if p.word, err = c.wordColumn.locate(header, width); err != nil {
		return p, err
	}
	if p.clue, err = c.clueColumn.locate(header, width); err != nil {
		return p, err
	}
	if p.word == p.clue && p.word != noColumn {
		return p, msg.New("--word-column and --clue-column both name its column {column}; change one").Int("column", p.word+1)
	}
	return p, nil
}

// chooseFromPair is for formats that have a word and then a clue.
func (c choices) chooseFromPair(header []string) (columnPair, error) {
	return c.chooseInOrder(header, []int{0, 1}, 2)
}

// chooseInOrder takes the first candidates for whatever the user did not choose.
func (c choices) chooseInOrder(header []string, candidates []int, width int) (columnPair, error) {
	p, err := c.chosenColumns(header, width)
	if p.word == noColumn && p.clue == noColumn && roleOf(cellAt(header, 0)) == clueRole {
		p.clue = 0
	}
	for _, column := range candidates {
		if p.word == noColumn && column != p.clue {
			p.word = column
		} else if p.clue == noColumn && column != p.word {
			p.clue = column
		}
	}
	if c.noClues {
		p.clue = noColumn
	}
	return p, err
}

// chooseColumns heeds the user first, then the header, then what the columns hold.
func (r *reader) chooseColumns(header []string, body []tableRow) (columnPair, error) {
	profiles := profileColumns(header, body)
	p, err := r.chosenColumns(header, len(profiles))
	if err != nil {
		return p, err
	}
	if p.word == noColumn {
		p.word = bestColumn(profiles, p.clue, columnProfile.wordScore)
	}
	if p.word == noColumn {
		p.word = 0 // Nothing holds text, and each row will say so.
	}
	if p.clue == noColumn && !r.noClues {
		p.clue = bestColumn(profiles, p.word, columnProfile.clueScore)
	}
	r.noteColumns(p, profiles)
	return p, nil
}

func bestColumn(profiles []columnProfile, taken int, score func(columnProfile) int) int {
	best, bestScore := noColumn, 0
	for i, profile := range profiles {
		if s := score(profile); i != taken && s > bestScore {
			best, bestScore = i, s
		}
	}
	return best
}

// noteColumns owns up to columns that were guessed, or that might hold more words.
func (r *reader) noteColumns(p columnPair, profiles []columnProfile) {
	if r.wordColumn.given() && (r.clueColumn.given() || r.noClues) {
		return
	}
	unused := 0
	for i, profile := range profiles {
		if i != p.word && i != p.clue && profile.texts > 0 && profile.role <= wordRole {
			unused++
		}
	}
	wordKnown := r.wordColumn.given() || profiles[p.word].role == wordRole
	clueKnown := p.clue == noColumn || r.clueColumn.given() || profiles[p.clue].role != unknownRole && profiles[p.clue].role != wordRole
	if unused == 0 && clueKnown && (wordKnown || p.clue == noColumn) {
		return
	}
	note := msg.New("{taken}; --word-column and --clue-column choose others.")
	if isWordGrid(profiles) {
		note = msg.New("{taken}; --word-column and --clue-column choose others, and --word-column all takes every cell as a word.")
	}
	r.note(note.With("taken", p.taken(profiles, unused)))
}

// taken says which columns were used, and how many were not.
func (p columnPair) taken(profiles []columnProfile, unused int) msg.Message {
	column := func(at int) msg.Message {
		return msg.New("column {number} ({first})").Int("number", at+1).With("first", msg.Quote(profiles[at].first))
	}
	var taken msg.Message
	switch {
	case p.clue == noColumn:
		taken = msg.Plural(unused, "The words were taken from {words}, leaving {count} column of text unused",
			"The words were taken from {words}, leaving {count} columns of text unused")
	case unused == 0:
		taken = msg.New("The words were taken from {words} and the clues from {clues}").With("clues", column(p.clue))
	default:
		taken = msg.Plural(unused, "The words were taken from {words} and the clues from {clues}, leaving {count} column of text unused",
			"The words were taken from {words} and the clues from {clues}, leaving {count} columns of text unused").With("clues", column(p.clue))
	}
	return taken.With("words", column(p.word))
}
