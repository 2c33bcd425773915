package wordlist

import (
	"strings"
	"testing"
)

var plainLists = []reading{
	{
		name: "untidy", file: "# my list\n\n  otter  \nOtter\nice   cream\n2024\n\x1b[31mtulip\x1b[0m\n" + strings.Repeat("a", 201),
		want: "otter | ice cream | tulip", skipped: "4 repeats line 3 | 6 has no letter to guess | 8 is longer than 200 characters",
	},
	{name: "markers", file: "Spelling, week 4:\n\n1. one\n2) two\n(3) three\n4.four\n- five\n•six\n\uf0b7\tseven\na) eight\n#9 nine", want: "one | two | three | four | five | six | seven | eight | nine", format: "plain", note: "none"},
	{name: "pasted from Word", file: "1.\totter - a swimmer\n2.\theron - a wader", want: "otter=a swimmer | heron=a wader"},
	{name: "bare numbering", file: "1 otter\n2 heron", want: "otter | heron"},
	{name: "not markers", file: "otter\n101 Dalmatians\nE. coli\n-ing\n20,000 leagues\nheron", want: "otter | 101 Dalmatians | E. coli | -ing | 20,000 leagues | heron"},
	{name: "title set apart", file: "River Life\n\notter\nheron", want: "otter | heron", note: `Line 1 ("River Life")`},
	{name: "title over bullets", file: "Rivers\n- Nile\n- Rhine", want: "Nile | Rhine"},
	{name: "title underlined", file: "Rivers\n======\nNile\nRhine", want: "Nile | Rhine"},
	{name: "title in so many words", file: "Year 3 spelling words\nisland\nWeek 2\nrhythm", want: "island | rhythm", note: "and 1 more"},
	{name: "a gap is not a title", file: "Paris\n\nRome\nOslo", want: "Paris | Rome | Oslo"},
	{name: "double spacing", file: "Paris\n\notter\n\nheron", want: "Paris | otter | heron"},
	{name: "one column from a spreadsheet", file: "Word\notter\n\"Easy come, easy go\"", want: "otter | Easy come, easy go"},
	{name: "soft line breaks", file: "otter\vheron\u2028vole", want: "otter | heron | vole"},
	{name: "clues", file: "otter - sleek, wet, quick\nwell-known – famous\nvole: a rodent\nperro = dog\nnewt -", want: "otter=sleek, wet, quick | well-known=famous | vole=a rodent | perro=dog | newt", note: "none"},
	{name: "no-break spaces", file: "loutre\u00a0: agile\nvole\u00a0-\u00a0small", want: "loutre=agile | vole=small"},
	{name: "pasted from Markdown", file: "```text\n## Rivers\n- **otter**: sleek\n```", want: "otter=sleek"},
	{name: "clues under a header", file: "Meaning - Word\nsleek - otter", want: "otter=sleek"},
	{name: "clues refused", file: "otter - sleek\nvole - small", options: ReadOptions{ClueColumn: "none"}, want: "otter | vole"},
	{name: "clues swapped", file: "otter - sleek\nvole - small", options: ReadOptions{WordColumn: "2"}, want: "sleek=otter | small=vole"},
	{name: "a doubtful clue", file: "Up\nStar Wars: A New Hope\nCars", want: "Up | Star Wars=A New Hope | Cars", note: "--clue-column none"},
	{name: "a doubtful clue settled", file: "Up\nStar Wars: A New Hope", options: ReadOptions{ClueColumn: "none"}, want: "Up | Star Wars: A New Hope", note: "none"},
	{name: "a long clue", file: "otter - " + strings.Repeat("é", 201), want: "otter=" + strings.Repeat("é", 197) + "...", note: "shortened"},
	{name: "sayings", file: "Actions speak louder than words\nEasy come, easy go\nWaste not, want not", want: "Actions speak louder than words | Easy come, easy go | Waste not, want not", note: "--word-column 1"},
	{name: "one saying", file: "Easy come, easy go", want: "Easy come, easy go"},
	{name: "one line", file: "Fruit: fig, passion fruit, lime, fig.", want: "fig | passion fruit | lime", skipped: "1 repeats line 1"},
	{name: "one line without spaces", file: "fig;lime;kiwi", want: "fig | lime | kiwi"},
	{name: "one line, numbered", file: "1. fig 2. lime 3. kiwi", want: "fig | lime | kiwi"},
	{name: "one line kept whole", file: "Ready, steady, go", options: ReadOptions{ClueColumn: "none"}, want: "Ready, steady, go"},
	{name: "one line of cards", file: "gato,cat;perro,dog;", want: "gato=cat | perro=dog"},
	{name: "several to a line", file: "Week 1: fig, lime, kiwi\nWeek 2: pear, plum, date", want: "fig | lime | kiwi | pear | plum | date"},
	{name: "trailing commas", file: "fig,\nlime,\nkiwi", want: "fig | lime | kiwi"},
	{name: "a dictionary", file: "abbey\nabbey's\nit\nit's\no'clock", want: "abbey | it | it's | o'clock", skipped: "2 is the possessive of line 1"},
	{name: "a year is no count", file: "2024\notter\nheron", want: "otter | heron", skipped: "1 has no letter to guess"},
}

func TestPlainLists(t *testing.T) { checkReadings(t, plainLists) }
