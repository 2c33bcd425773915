package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"parlour/internal/prose"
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
	advice := "a number from 1 to " + strconv.Itoa(width)
	if header != nil {
		advice += " or a name from the header, " + prose.Quote(tableRow{cells: header}.text())
	}
	return noColumn, fmt.Errorf("it has no column %s; give %s %s", prose.Quote(c.typed), c.flag, advice)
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
		return p, fmt.Errorf("--word-column and --clue-column both name its column %d; change one", p.word+1)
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
	note := fmt.Sprintf("The words were taken from column %d (%s)", p.word+1, prose.Quote(profiles[p.word].first))
	if p.clue != noColumn {
		note += fmt.Sprintf(" and the clues from column %d (%s)", p.clue+1, prose.Quote(profiles[p.clue].first))
	}
	if unused > 0 {
		note += ", leaving " + prose.Count(unused, "column", "columns") + " of text unused"
	}
	note += "; --word-column and --clue-column choose others"
	if isWordGrid(profiles) {
		note += ", and --word-column all takes every cell as a word"
	}
	r.note(note + ".")
}
