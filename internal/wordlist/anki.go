package wordlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

var (
	ankiHeader = pattern(`^"?#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)`)
	clozeStart = pattern(`\{\{c\d+(?:,\d+)*::`)
	clozeEnd   = pattern(`(?:::[^{}]*)?\}\}`)
)

// anki reads an export that has headers. Its words and clues are the first two fields that are not a deck, tags or the like.
func (r *reader) anki(text string) (t table, ok bool) {
	declared := map[string]string{}
	var reserved []int
	lines, size := 0, 0
	for line := range strings.Lines(clip(text, longestCell)) {
		match := ankiHeader().FindStringSubmatch(line)
		if match == nil {
			break
		}
		// A spreadsheet pads these lines as it does the rest.
		declared[match[1]] = cmp.Or(strings.TrimRight(match[2], "\",;\t "), clip(match[2], 1))
		if number, err := strconv.Atoi(declared[match[1]]); err == nil && strings.HasSuffix(match[1], " column") {
			reserved = append(reserved, number-1)
		}
		lines, size = lines+1, size+len(line)
	}
	if len(declared) == 0 {
		return table{}, false
	}
	text = strings.Repeat("\n", lines) + text[size:] // The others keep their numbers.
	named := map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
	separator := cmp.Or(r.Separator, named[strings.ToLower(declared["separator"])], clip(declared["separator"], 1))
	if i := slices.IndexFunc(separators, func(sign string) bool { return strings.Contains(text, sign) }); separator == "" {
		separator = separators[max(0, i)] // as Anki itself chooses
	}
	t = table{format: "Anki export", rows: r.separated(text, separator).rows, headless: true}
	if declared["columns"] != "" {
		t.names = strings.Split(declared["columns"], separator)
	}
	for column := 0; len(t.order) < 2; column++ {
		if !slices.Contains(reserved, column) {
			t.order = append(t.order, column)
		}
	}
	return t, true
}

// cutCloze gives the first gap of "The {{c1::Nile::river}} is long", and the sentence without it. Gaps may be within gaps.
func cutCloze(cell string) (gap, sentence string, ok bool) {
	if !strings.Contains(cell, "{{c") {
		return "", "", false
	}
	start := clozeStart().FindStringIndex(cell)
	if start == nil {
		return "", "", false
	}
	fill := func(text string) string {
		return clozeEnd().ReplaceAllString(clozeStart().ReplaceAllString(text, ""), "")
	}
	for end, depth := start[1], 1; end < len(cell); end++ {
		if strings.HasPrefix(cell[end:], "{{") {
			depth, end = depth+1, end+1
		} else if strings.HasPrefix(cell[end:], "}}") {
			if depth, end = depth-1, end+1; depth == 0 {
				return fill(cell[start[0] : end+1]), fill(cell[:start[0]] + "___" + cell[end+1:]), true
			}
		}
	}
	return "", "", false
}
