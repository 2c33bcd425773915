package wordlist

import "testing"

var everyCell = ReadOptions{WordColumn: "all"}

var laidOutLists = []reading{
	{name: "sub-bullets", file: "o\tapple\no\tpear", want: "apple | pear", note: "none"},
	{name: "mixed bullets", file: "☐ apple\n☐ fig\n\tcherry\no\tdamson", want: "apple | fig | cherry | damson", note: "none"},
	{name: "o as a word", file: "y\tand\no\tor\npero\tbut", want: "y=and | o=or | pero=but"},

	{name: "a numbered grid", file: "Name: ___  Date: ___\n\n1) cat\t4) dog\n2) hat\t5) log\n3) mat", want: "cat | dog | hat | log | mat"},
	{name: "a numbered grid with spaces", file: "1. cat   3. hot dog\n2. hat   4. log", want: "cat | hot dog | hat | log", note: "none"},
	{name: "a numbered grid in cells", file: "sep=,\n1.,cat,3.,dog\n2.,hat,4.,log", want: "cat | dog | hat | log"},
	{name: "numbered senses", file: "1. bank - 1. a shore 2. a lender\n2. vole - small", want: "bank=1. a shore 2. a lender | vole=small"},
	{name: "a grid", file: "cat,dog,pig\nhat,log,wig", want: "cat=dog | hat=log", note: "--word-column all"},
	{name: "every cell", file: "cat\tall\tpig\nhat\t\twig", options: everyCell, want: "cat | all | pig | hat | wig", note: "none"},
	{name: "every cell under headings", file: "Week 1,Week 2\ncat,dog", options: everyCell, want: "cat | dog", note: "heading"},
	{name: "every cell of one column", file: "cat\nhot dog", options: everyCell, want: "cat | hot dog"},
	{name: "every cell, and clues", file: "cat,dog", options: ReadOptions{WordColumn: "all", ClueColumn: "2"}, refusal: "no column for clues"},

	{name: "aligned", file: "cat        a small pet\nice cream  cold: very\nvole", want: "cat=a small pet | ice cream=cold: very | vole", note: "none"},
	{name: "aligned or untidy", file: "ice   cream\nhot   dog", want: "ice=cream | hot=dog", note: "--clue-column none"},
	{name: "untidy after all", file: "ice   cream\nhot   dog", options: ReadOptions{ClueColumn: "none"}, want: "ice cream | hot dog"},
	{name: "one untidy phrase", file: "cat\nice   cream", want: "cat | ice cream", note: "none"},
	{name: "aligned dashes", file: "cat    - a pet\nhorse  - a mount", want: "cat=a pet | horse=a mount", note: "none"},
	{name: "an aligned grid", file: "cat  dog  pig\nhat  log  wig", want: "cat=dog | hat=log", note: "--word-column all"},
	{name: "every aligned cell", file: "cat  dog\nhat  log", options: everyCell, want: "cat | dog | hat | log"},

	{name: "loose hyphens", file: "cat- a pet\ndog -it barks\nhorse—a mount\ncow - moos", want: "cat=a pet | dog=it barks | horse=a mount | cow=moos", note: "none"},
	{name: "hyphens that join", file: "cat - a pet\ncow - moos\npre- and post-war", want: "cat=a pet | cow=moos | pre- and post-war"},
	{name: "a loose hyphen without clues", file: "cat\ndog\nsuffix -ing", want: "cat | dog | suffix -ing"},
	{name: "a line left whole", file: "cat: a pet\ncow = moos\norbit (n.) a path", want: "cat=a pet | cow=moos | orbit (n.) a path", note: `Line 3 ("orbit`},

	{name: "words with only spaces", file: "cat dog horse sheep goat", want: "cat dog horse sheep goat", note: "one phrase"},
	{name: "one sentence", file: "Actions speak louder than words", want: "Actions speak louder than words", note: "none"},

	{name: "clues beneath", file: "Apple\nA round fruit\n\nFig\nSoft, with seeds - many\n", want: "Apple=A round fruit | Fig=Soft, with seeds - many", note: "none"},
	{name: "a clue of two lines", file: "fig\nA soft fruit\n\nlime\nA sour fruit\n\nplum\nred\nsweet", want: "fig=A soft fruit | lime=A sour fruit | plum | red | sweet", note: "not paired"},
	{name: "doubtful pairs", file: "gato\ncat\n\nperro\ndog", want: "gato | cat | perro | dog", note: "--word-column 1"},
	{name: "pairs settled", file: "gato\ncat\n\nperro\ndog", options: ReadOptions{WordColumn: "1"}, want: "gato=cat | perro=dog"},
}

func TestLayouts(t *testing.T) { checkReadings(t, laidOutLists) }
