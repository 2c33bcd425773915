package wordlist

import (
	"iter"
	"slices"
	"strings"

	"parlour/internal/msg"
)

// bullets include the private-use characters that Word's bullets paste as.
const bullets = "•◦▪▫■□●○‣⁃∙·►▶➢➤→☐☑✓✔★\uf0b7\uf0a7\uf0d8"

var (
	// A clear marker is one that no word begins with. Word's sub-bullets paste as "o" and a tab.
	clearMarker = pattern(`^(?:[` + bullets + `]+|[-*+>–—][\s\pZ]+(?:\[[ xX]\] )?|\[[ xX]\] |#\d+[.):]?[\s\pZ]|\(?\d+(?:\.?\)|\.-|\.[\s\pZ])|\(?[a-zA-Z]\)[\s\pZ]|[a-zA-Z]\.\t|o\t)|^(\d+\.)\pL`)
	// A possible marker could also begin "101 Dalmatians", "1066 - Hastings" or "E. coli".
	possibleMarker = pattern(`^(?:\d+(?: [-–—]|[.:-])?[\s\pZ]|(?:[a-zA-Z]|[ivx]+|[IVX]+)\.[\s\pZ])`)
	// A hyphen or a colon needs a space, so that "well-known" and "10:30" stay whole.
	divider      = pattern(`\t|\pZ--?>?\pZ|\pZ–|–\pZ|—|:\pZ|=`)
	looseDivider = pattern(`\t|\pZ--?>?\pZ|\pZ–|–\pZ|—|:\pZ|=|-\pZ|\pZ-`)
	numberFirst  = pattern(`^\d+(?: [-–—] |: |\t)`)
	blankToFill  = pattern(`^(\pL[\pL ]*:) *___`)
	joining      = pattern(`^(?:and|or|und|oder) `) // as in "pre- and post-war"
	sum          = pattern(`\d ?[-−–+x×*·÷] ?[-−(]?\d|\d [/:] \d`)
	twoLetters   = pattern(`\pL\pL`)
)

// isSum reports whether some text is arithmetic and nothing else.
func isSum(text string) bool {
	return hasDigit(text) && sum().MatchString(text) && !twoLetters().MatchString(text)
}

// cutMarker removes any bullet or number from a line. A possible marker goes too if the list is known to be marked.
func cutMarker(line string, marked bool) (rest string, found bool) {
	if hasLetter(string(firstRune(line))) && !strings.ContainsAny(line[:min(len(line), len("viii."))], ".)\t") {
		return line, false // This spares most lines the cost of the expressions.
	}
	end := 0
	if at := clearMarker().FindStringSubmatchIndex(line); at != nil && at[3] > 0 {
		end = at[3]
	} else if at != nil {
		end = at[1]
	} else if marked && !isSum(line) {
		end = len(possibleMarker().FindString(line))
	}
	if rest = strings.TrimSpace(line[end:]); rest == "" {
		return line, false
	}
	return rest, end > 0
}

// cutClue parts "word - clue" or, if it is loose, "cat- a pet" too.
func cutClue(line string, loose bool) (word, clue string) {
	if !strings.ContainsAny(line, "\t:=-–—") || isQuoted(line) {
		return line, ""
	}
	at := divider().FindStringIndex(line)
	if equals := strings.LastIndexByte(line, '='); equals > 0 && hasDigit(line[:equals]) && !twoLetters().MatchString(line[:equals]) {
		at = []int{equals, equals + 1}
	} else if isSum(line) && equals < 0 && !strings.Contains(line, "\t") {
		return line, ""
	} else if early := looseDivider().FindStringIndex(line); loose && early != nil && (at == nil || line[at[0]] == ':') && !joining().MatchString(line[early[1]:]) {
		at = early
	}
	if at == nil || at[0] == 0 {
		return strings.TrimSuffix(line, " -"), "" // The clue was left blank.
	}
	return strings.TrimSpace(line[:at[0]]), strings.TrimSpace(line[at[1]:])
}

func hasClue(line string) bool {
	_, clue := cutClue(line, false)
	return clue != ""
}

// A style is how a plain list's lines are written.
type style struct {
	marked bool
	// clued is set if most lines have a clue, and whole if none is to be looked for.
	clued, whole bool
}

func (s style) divide(line row) row {
	text := line.text()
	if strings.Count(text, "**") > 1 && !isRule(text) {
		text = strings.ReplaceAll(text, "**", "")
	}
	if strings.Contains(text, "___") {
		if label := blankToFill().FindStringSubmatch(text); label != nil {
			text = label[1]
		}
	}
	text, line.marked = cutMarker(text, s.marked)
	if line.cells = []string{text}; !s.whole {
		word, clue := cutClue(text, s.clued)
		line.cells = []string{word, clue}
	}
	return line
}

// isMarked reports whether a list's possible markers are markers. For bingo, "12 cm" is a whole square. A number with
// a divider after it is a column, unless it only counts the lines and the user has not asked for columns.
func (r *reader) isMarked(body []string) bool {
	if most(body, numberFirst().MatchString) {
		numbers := make([]string, len(body))
		for i, line := range body {
			numbers[i] = strings.TrimRight(numberFirst().FindString(line), "-–—:\t ")
		}
		return column{cells: numbers}.numbersRows() && r.Separator == "" && (!r.ForBingo || !r.columnsChosen())
	}
	return len(body) > 1 && !r.ForBingo && most(body, func(line string) bool {
		_, found := cutMarker(line, true)
		return found
	})
}

func (r *reader) styleOf(body []string) (s style) {
	s.marked = r.isMarked(body)
	s.clued = most(body, func(line string) bool { // It doubts "Star Wars: A New Hope".
		cells := style{marked: s.marked, clued: len(body) > 1}.divide(row{cells: []string{line}}).cells
		return cells[1] != "" && (wordCount(cells[0]) == 1 || !strings.Contains(line, cells[0]+": "))
	})
	s.whole = r.Separator == None || !s.clued && r.noClues && !r.wordColumn.given()
	return s
}

var (
	parted   = msg.New("{lines}: read as a word and its clue; to keep lines whole, use --separator none or --clue-column none.")
	unparted = msg.New("{lines}: kept whole; if the punctuation separates columns, give it to --separator or use --word-column 1.")
	clueless = msg.New("{lines}: kept whole among lines that have clues; to give a clue, put a dash with spaces round it after the word.")
	spaced   = msg.New("{lines}: read as one phrase; to have separate words, use --separator space --word-column all.")
)

// plain reads a word or phrase from each line, with any clue that follows it. Of a sum, the answer is the word.
func (r *reader) plain(lines iter.Seq[row], format string) table {
	body := bodyOf(lines)
	s, settled := r.styleOf(body), r.Separator != "" || r.wordColumn.given() || r.noClues
	t := table{format: format, order: []int{0, 1}}
	if most(body, func(line string) bool { return r.answersLast(line, s.divide(row{cells: []string{line}})) }) {
		t.order = []int{1, 0}
	} else if r.ForBingo && s.marked && !settled {
		r.note(msg.New("The numbers were taken to count the lines; if they are the squares, use --word-column 1."))
	}
	t.rows = each(lines, func(line row) row {
		line = s.divide(line)
		switch word, clue := line.cell(0), line.cell(1); {
		case settled, line.doubt != nil, isQuoted(word):
		case t.order[0] == 0 && answers(word, clue): // a sum among other things
			line.cells = []string{clue, word}
		case clue != "" && !s.clued:
			line.doubt = &parted
		case clue != "":
		case s.clued && isLong(word):
			line.doubt = &clueless
		case slices.ContainsFunc(separators, func(sign string) bool { return strings.Contains(word, sign) }) && hasLetter(word):
			line.doubt = &unparted
		case len(body) == 1 && startsSmall(word) && wordCount(clip(word, longestCell)) > 3 && !strings.ContainsAny(word, ".!?"):
			line.doubt = &spaced
		}
		return line
	})
	return t
}

func answers(sum, answer string) bool { return isSum(sum) && hasDigit(answer) && !isSum(answer) }

// answersLast holds for "7 x 8 = 56" and "a dozen = 12" and, since a number is no secret, for Hangman's "1066 - Hastings".
func (r *reader) answersLast(line string, parts row) bool {
	question, answer := parts.cell(0), parts.cell(1)
	if isCount(question) {
		return !r.ForBingo && hasLetter(answer) && !isSum(answer)
	}
	return strings.Contains(line, "=") && hasDigit(answer) && !isSum(answer) && !isLong(answer) && (r.ForBingo || hasDigit(question))
}

func each(rows iter.Seq[row], change func(row) row) iter.Seq[row] {
	return func(yield func(row) bool) {
		for row := range rows {
			if !yield(change(row)) {
				return
			}
		}
	}
}

func isCount(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isQuoted(text string) bool {
	last := len(text) - 1
	return last > 0 && text[0] == '"' && text[last] == '"' && !strings.Contains(strings.ReplaceAll(text[1:last], `""`, ""), `"`)
}
