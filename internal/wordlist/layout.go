package wordlist

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/msg"
)

var (
	betweenSums = pattern(`\t|\pZ{2,}|[;|]|, `)
	grammar     = pattern(`^\(\p{Ll}{1,5}\.\)$`)
	gap         = pattern(`\pZ{2,}`)
	cellNumber  = pattern(`(?:^|[\s\pZ,;|])\(?(\d+)(?:\)|\.[\s\pZ\pL])`)

	severalWords = msg.New("{lines}: read as several words; for columns use --separator or --word-column 1, and to keep lines whole use --clue-column none.")
	unpaired     = msg.New("{lines}: not paired with a clue; give a word one line and its clue the next, then leave a blank line.")
)

// laidOut knows the lists that are set out for the eye, where an entry is not simply a line with a separator in it.
func (r *reader) laidOut(lines iter.Seq[row]) (t table, ok bool) {
	body := bodyOf(lines)
	paired, defined := weighPairs(sampleOf(lines))
	whole := r.noClues && !r.wordColumn.given()
	switch {
	case r.Separator == None:
	case most(body, func(line string) bool {
		return strings.Count(line, "=") > 1 && isSum(line) && betweenSums().MatchString(line)
	}):
		sums := func(line string) iter.Seq[string] { return slices.Values(betweenSums().Split(line, MaxColumns)) }
		return r.plain(split(lines, sums, nil), "sums in columns"), true
	case !r.columnsChosen() && isNumberedGrid(body):
		return r.plain(split(lines, numberedCells, nil), "numbered list in columns"), true
	case paired && !r.wordColumn.all && (defined || r.columnsChosen()):
		return r.plain(joinPairs(lines), "plain list with each clue under its word"), true
	case !whole && changesKind(body):
		r.note(msg.New("Each line was divided where its word ends; to keep lines whole, use --separator none."))
		return table{format: "words, each with a count or a translation", rows: each(lines, cutAtChange)}, true
	case isAligned(body):
		return r.aligned(lines, body)
	case !r.columnsChosen() && !r.noClues && isRunOn(body):
		return r.plain(split(lines, runOnItems, &severalWords), "plain list with several words to a line"), true
	case paired && !r.noClues:
		r.note(msg.New("The lines come in pairs; if each pair is a word and then its clue, use --word-column 1."))
	}
	return table{}, false
}

// split makes a line of each item in a line.
func split(lines iter.Seq[row], items func(string) iter.Seq[string], doubt *msg.Message) iter.Seq[row] {
	return func(yield func(row) bool) {
		for line := range lines {
			for item := range items(line.text()) {
				if item = strings.Trim(item, " \t,;|"); item != "" && !yield(row{line: line.line, cells: []string{item}, doubt: doubt}) {
					return
				}
			}
		}
	}
}

// numberedCells parts "1) cat  6) dog". The numbers must rise, unlike those of the senses in "1. bank - 1. a shore 2. a lender".
func numberedCells(line string) iter.Seq[string] {
	var cells []string
	start, previous := 0, -1
	for i, at := range cellNumber().FindAllStringSubmatchIndex(line, MaxColumns) {
		number, err := strconv.Atoi(line[at[2]:at[3]])
		if err != nil || number <= previous || i == 0 && at[0] > 0 {
			return slices.Values([]string{line})
		} else if i > 0 {
			cells = append(cells, line[start:at[0]])
		}
		start, previous = at[2], number
	}
	return slices.Values(append(cells, line[start:]))
}

// isNumberedGrid asks only half the lines to be divided, as the last column may be short.
func isNumberedGrid(body []string) bool {
	return share(body, func(line string) bool { return len(slices.Collect(numberedCells(line))) > 1 }) >= 0.5
}

// runOnItems parts "Fruit: fig, lime, kiwi". Semicolons outrank commas, because Quizlet can put a comma within each card and a semicolon after it.
func runOnItems(line string) iter.Seq[string] {
	if label, rest, ok := strings.Cut(line, ": "); ok && !strings.ContainsAny(label, ",;") && !strings.Contains(rest, ": ") {
		line = rest
	}
	for _, separator := range []string{";", "\t", "|", "•", ",", "，", "、"} {
		if parts := strings.Count(line, separator); parts > 0 && separator == ";" && strings.Count(line, ",") >= parts {
			return func(yield func(string) bool) {
				for card := range strings.SplitSeq(line, separator) {
					if !hasClue(card) {
						card = strings.Replace(card, ",", "\t", 1)
					}
					if !yield(card) {
						return
					}
				}
			}
		} else if parts > 0 {
			return strings.SplitSeq(strings.TrimSuffix(line, "."), separator)
		}
	}
	return slices.Values([]string{line})
}

// isSeries reports whether a line has several items, mostly of one word.
func isSeries(line string) bool {
	items := slices.Collect(runOnItems(line))
	return len(items) > 2 && wordCount(strings.Join(items, " "))*2 <= len(items)*3
}

// isRunOn reports whether a list has many entries to a line, and not columns.
func isRunOn(body []string) bool {
	if len(body) != 1 {
		return most(body, func(line string) bool {
			label, _, _ := strings.Cut(line, ": ")
			items := slices.Collect(runOnItems(line))
			return (strings.Contains(line, ", ") || strings.Contains(line, "; ")) && (!hasClue(line) || isSectionTitle(label)) &&
				isSeries(line) && (share(items, hasLetter) == 1 || !hasLetter(line) || items[len(items)-1] == "")
		})
	}
	items := slices.DeleteFunc(slices.Collect(runOnItems(body[0])), func(item string) bool { return item == "" })
	return !isQuoted(body[0]) && (isSeries(body[0]) || len(items) > 1 && share(items, hasClue) == 1 ||
		!hasClue(body[0]) && (len(items) > 2 || len(items) == 2 && wordCount(items[0]+" "+items[1]) == 2))
}

// changesKind knows "river 90412" and "apple 苹果", but not "Area 51" among a few such names, or a list of "Apollo 11" and "Apollo 12".
func changesKind(body []string) bool {
	words := map[string]bool{}
	return len(body) > 2 && nearlyAll(body, func(line string) bool {
		parts := cutAtChange(row{cells: []string{line}})
		word := parts.cell(0)
		words[word] = true
		isName := caseOf(word) >= capital && isCount(parts.cell(1)) && len(body) < 20
		return parts.divided() && !isName && hasLetter(word) && !hasClue(line) && !strings.ContainsAny(word, ",;|") && !hasDigit(word)
	}) && len(words)*2 > len(body)
}

// cutAtChange parts a line at the first space before a number, a pronunciation, a part of speech or another script.
func cutAtChange(line row) row {
	text, _ := cutMarker(clip(line.text(), longestCell), false)
	fields := strings.Fields(text)
	at := slices.IndexFunc(fields, func(field string) bool {
		return field[0] == '[' || grammar().MatchString(field) || scriptOf(field) != scriptOf(fields[0]) && (hasLetter(field) || hasDigit(field))
	})
	if line.cells = []string{text}; at > 0 {
		line.cells = []string{strings.Join(fields[:at], " "), strings.Join(fields[at:], " ")}
	}
	return line
}

// isAligned wants a gap in most lines, before any other divider. One in "ice   cream" is only untidy.
func isAligned(body []string) bool {
	return len(body) > 1 && most(body, func(line string) bool {
		word := style{marked: true}.divide(row{cells: []string{line}}).cell(0)
		parts := gap().Split(word, 2)
		return len(parts) == 2 && !strings.ContainsAny(parts[0]+string(firstRune(parts[1])), ",;|") && !isQuoted(word)
	})
}

func (r *reader) aligned(lines iter.Seq[row], body []string) (t table, ok bool) {
	s := r.styleOf(body)
	s.whole, t.format = true, "columns aligned with spaces"
	t.rows = each(lines, func(line row) row {
		line = s.divide(line)
		line.cells = gap().Split(line.text(), MaxColumns)
		return line
	})
	sample := sampleOf(t.rows)
	if most(sample, func(r row) bool { return len(r.cells) > 2 }) {
		return t, true
	}
	// Single words after the gaps could be the ends of untidy phrases.
	if t.order = []int{0, 1}; !r.wordColumn.given() && !most(sample, func(r row) bool { return wordCount(r.cell(1)) > 1 }) {
		if r.noClues {
			return table{}, false
		}
		r.note(msg.New("The lines were divided at their gaps; to keep them whole, use --separator none or --clue-column none."))
	}
	t.separator = " "
	return t, true
}

// stanzas yields the runs of lines between blank ones. A long run comes in parts.
func stanzas(lines iter.Seq[row]) iter.Seq[[]row] {
	return func(yield func([]row) bool) {
		var stanza []row
		for line := range lines {
			if len(stanza) > 0 && line.line > stanza[len(stanza)-1].line+1 || len(stanza) == sampleSize {
				if !yield(stanza) {
					return
				}
				stanza = nil
			}
			stanza = append(stanza, line)
		}
		if len(stanza) > 0 {
			yield(stanza)
		}
	}
}

// pairOf returns a stanza's two lines, if they could be a word above its clue.
func pairOf(stanza []row) (word, clue string, ok bool) {
	if len(stanza) != 2 {
		return "", "", false
	}
	word, _ = cutMarker(clip(stanza[0].text(), longestCell), true)
	clue, _ = cutMarker(clip(stanza[1].text(), longestCell), false)
	return word, clue, !hasClue(word) && !strings.ContainsAny(word, ",;|") && !isSectionTitle(word) && !isRule(word) && !isRule(clue)
}

// weighPairs says whether most stanzas are pairs, and whether their second lines read as definitions.
func weighPairs(sample []row) (paired, defined bool) {
	var definitions []bool
	all := slices.Collect(stanzas(slices.Values(sample)))
	for _, stanza := range all {
		if word, clue, ok := pairOf(stanza); ok {
			definitions = append(definitions, isLong(clue) && !isLong(word) && !isSeries(clue))
		}
	}
	return len(definitions) > 1 && len(definitions)*2 > len(all), most(definitions, func(is bool) bool { return is })
}

func joinPairs(lines iter.Seq[row]) iter.Seq[row] {
	return func(yield func(row) bool) {
		for stanza := range stanzas(lines) {
			if _, clue, ok := pairOf(stanza); ok {
				stanza = []row{{line: stanza[0].line, cells: []string{strings.TrimSuffix(stanza[0].text(), ":"), clue}}}
			} else if len(stanza) > 1 {
				stanza[0].doubt = &unpaired
			}
			if slices.ContainsFunc(stanza, func(line row) bool { return !yield(line) }) {
				return
			}
		}
	}
}
