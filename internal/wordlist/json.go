package wordlist

import (
	"encoding/json"
	"errors"
	"iter"
	"slices"
	"strings"
)

const (
	// mostFields is how many of a record's are read.
	mostFields = 100
	// An object with more lists than mostLists is of words, each with its synonyms.
	mostLists = 12
)

var (
	// comments are such lines as may come before a list that has been pasted.
	comments  = pattern("^(?:\\s*(?:```|//|#).*\\n)*\\s*")
	jsonStart = pattern(`^(?:\{\s*"|\[\s*["{\[])`)
)

// asJSON returns text without any comments or Markdown fence round it, and whether that is JSON. A checklist's "[ ] apple" is not.
func asJSON(text string) (string, bool) {
	before := comments().FindString(clip(text, longestCell))
	text = strings.TrimRight(text[len(before):], "` \t\n")
	if !jsonStart().MatchString(clip(text, longestCell)) && (!strings.HasPrefix(text, "[") || !json.Valid([]byte(text))) {
		return "", false
	}
	return strings.Repeat("\n", strings.Count(before, "\n")) + text, true
}

// jsonTables reads a list of strings, of lists or of records, or else an object. That has a sheet for each list in it or, with none, a word for each key.
func jsonTables(text string) (tables []table, err error) {
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(rest, "{") && json.Valid([]byte(first)) { // JSON Lines
		text = "[" + strings.ReplaceAll(text, "\n{", ",\n{") + "]"
	}
	if fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		return nil, errDamaged.Str("format", "JSON").Int("line", 1+strings.Count(clip(text, int(fault.Offset)), "\n"))
	}
	text = strings.TrimSpace(text)
	for key, value := range members(text) {
		if text[0] == '[' || len(tables) > mostLists {
			break
		} else if value[0] == '[' {
			tables = append(tables, jsonTable(value, plainText(key)))
		}
	}
	if len(tables) == 0 || len(tables) > mostLists {
		return []table{jsonTable(text, "")}, nil
	}
	return tables, nil
}

// jsonTable numbers its rows by their place. The keys of the first records name the columns.
func jsonTable(list, name string) table {
	t := table{format: "JSON", name: name, headless: true}
	t.rows = func(yield func(row) bool) {
		next := row{marked: true}
		for key, item := range members(list) {
			if next.line, next.cells = next.line+1, t.cellsOf(item); list[0] == '{' {
				next.cells = append([]string{key}, next.cells...)
			}
			if !yield(next) {
				return
			}
		}
	}
	if sampleOf(t.rows); list[0] == '{' && t.names != nil {
		named := t
		named.names = append([]string{"word"}, t.names...)
		return named
	} else if t.names == nil {
		t.order = []int{0, 1}
	}
	return t
}

// cellsOf gives a record's new keys columns of their own.
func (t *table) cellsOf(item string) (cells []string) {
	if item[0] != '{' && item[0] != '[' {
		return []string{scalar(item)}
	}
	for key, value := range members(item) {
		at := len(cells)
		if item[0] == '{' {
			if at = slices.Index(t.names, key); at < 0 && len(t.names) < mostFields {
				at, t.names = len(t.names), append(t.names, key)
			}
		}
		if at >= 0 && at < mostFields {
			cells = append(cells, make([]string, max(0, at+1-len(cells)))...)
			cells[at] = scalar(value)
		}
	}
	return cells
}

// members yields what is in a valid list or object, in its order. A list's keys are "".
func members(text string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		for _, err := decoder.Token(); err == nil && decoder.More(); {
			var key string
			var value json.RawMessage
			if text[0] == '{' {
				token, _ := decoder.Token() // Any failure is Decode's too.
				key, _ = token.(string)
			}
			if err = decoder.Decode(&value); err != nil || !yield(key, string(value)) {
				return
			}
		}
	}
}

// scalar is the text of a string or a number, or of the first string in a list.
func scalar(value string) (text string) {
	switch {
	case hasDigit(value[:1]), value[0] == '-':
		return value
	case value[0] == '[':
		_ = json.NewDecoder(strings.NewReader(value[1:])).Decode(&text) // Anything else has no text.
	case value[0] == '"':
		_ = json.Unmarshal([]byte(value), &text) // It is valid.
	}
	return text
}
