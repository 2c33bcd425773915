package wordlist

import (
	"html"
	"slices"
	"strconv"
	"strings"
)

var (
	ankiHeader = pattern(`^#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)`)
	ankiBreak  = pattern(`(?i)</?(?:br|div|p|li|ul|ol|tr|td|hr)\b[^<>]*>`)
	ankiMarkup = pattern(`(?i)</?(?:b|i|u|a|em|strong|span|font|sub|sup|img|ruby|rb|rt|table|tbody|code)(?:\s[^<>]*)?/?>|\[sound:[^\]]*\]`)
	ankiEntity = pattern(`&(?:nbsp|amp|lt|gt|quot);`)
	ankiCloze  = pattern(`\{\{c\d+::(.*?)(?:::.*?)?\}\}`)
)

// isAnki knows an export by its headers or, as old versions wrote none, by the HTML between its tabs.
func isAnki(text string) bool {
	head := text[:min(len(text), 4096)]
	return ankiHeader().MatchString(head) || strings.Contains(head, "\t") &&
		(ankiBreak().MatchString(head) || ankiMarkup().MatchString(head) || ankiEntity().MatchString(head))
}

// An ankiLayout is what the lines at the top of an export declare.
type ankiLayout struct {
	lines     int
	separator rune
	html      bool
	names     string
	reserved  []int // columns that hold a deck, tags and the like
}

func ankiLayoutOf(text string) ankiLayout {
	layout := ankiLayout{separator: '\t', html: true}
	named := map[string]rune{"comma": ',', ",": ',', "semicolon": ';', ";": ';', "pipe": '|', "|": '|', "colon": ':', ":": ':', "space": ' ', " ": ' '}
	for line := range strings.Lines(text) {
		isNote := strings.ContainsRune(line, layout.separator) && !ankiHeader().MatchString(line)
		if !strings.HasPrefix(line, "#") || isNote { // A note's identifier can begin with # too.
			break
		}
		layout.lines++
		key, value, _ := strings.Cut(strings.TrimSuffix(line[1:], "\n"), ":")
		switch {
		case key == "separator" && named[strings.ToLower(value)] != 0:
			layout.separator = named[strings.ToLower(value)]
		case key == "html":
			layout.html = strings.TrimSpace(value) != "false"
		case key == "columns":
			layout.names = value
		case strings.HasSuffix(key, " column") && len(layout.reserved) < 4:
			if number, err := strconv.Atoi(strings.TrimSpace(value)); err == nil {
				layout.reserved = append(layout.reserved, number-1)
			}
		}
	}
	return layout
}

func (r *reader) readAnki(text string) error {
	r.list.Format = "Anki export"
	layout := ankiLayoutOf(text)
	rows := csvRows(text, layout.separator)

	width := 2
	for _, row := range sampleOf(rows) {
		if row.line > layout.lines {
			width = max(width, len(row.cells))
		}
	}
	var fields []int
	for column := range width {
		if !slices.Contains(layout.reserved, column) {
			fields = append(fields, column)
		}
	}
	var names []string
	if layout.names != "" {
		names = splitLine(layout.names, layout.separator)
	}
	columns, err := r.chooseInOrder(names, fields, width)
	if err != nil {
		return err
	}
	for row := range rows {
		if row.line > layout.lines {
			word, clue := columns.pick(row.cells)
			if cloze := ankiCloze().FindStringSubmatch(word); cloze != nil {
				word, clue = cloze[1], ankiCloze().ReplaceAllString(strings.ReplaceAll(word, cloze[0], "___"), "$1")
			}
			if r.noClues {
				clue = ""
			}
			r.add(row.line, layout.plainText(word), layout.plainText(clue))
		}
	}
	return nil
}

func (l ankiLayout) plainText(field string) string {
	if !strings.ContainsAny(field, "<[&") {
		return field
	}
	field = ankiMarkup().ReplaceAllString(ankiBreak().ReplaceAllString(field, " "), "")
	if l.html {
		return html.UnescapeString(field)
	}
	return field
}
