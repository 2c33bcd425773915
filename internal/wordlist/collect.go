package wordlist

import (
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/internal/games/hangman"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A collector builds a List. Every format passes through it, so that all are
// cleaned and checked alike.
type collector struct {
	list      List
	lineOf    map[string]int // each entry's line, by its word in lower case
	shortened tally
}

// A tally counts the lines that one note is about, and remembers the first.
type tally struct {
	count, line int
	text        string
}

func (t *tally) add(line int, text string) {
	if t.count++; t.count == 1 {
		t.line, t.text = line, text
	}
}

// lines can begin a sentence: `Line 2 ("otter") and 3 more`.
func (t tally) lines() msg.Message {
	lines := msg.New("Line {line} ({text})")
	if t.count > 1 {
		lines = msg.Plural(t.count-1, "Line {line} ({text}) and {count} more", "Line {line} ({text}) and {count} more")
	}
	return lines.Int("line", t.line).With("text", msg.Quote(t.text))
}

// expect makes room for entries, and must come before add. The bound keeps a
// file of blank lines from claiming gigabytes.
func (c *collector) expect(entries int) {
	entries = min(entries, 1<<20)
	c.list.Entries = make([]Entry, 0, entries)
	c.lineOf = make(map[string]int, entries)
}

func (c *collector) add(line int, word, clue string) {
	if word = prose.Clean(word); clue != "" {
		clue = prose.Clean(clue)
	}
	key := strings.ToLower(word)
	if reason := c.objection(word, key, clue); !reason.IsZero() {
		c.skip(line, reason)
		return
	}
	if isFormulaError(clue) {
		clue = ""
	} else if utf8.RuneCountInString(clue) > hangman.MaxClueLength {
		clue = shorten(clue)
		c.shortened.add(line, word)
	}
	c.lineOf[key] = line
	c.list.Entries = append(c.list.Entries, Entry{Word: word, Clue: clue})
}

// objection says why a word gives no entry, or says nothing.
func (c *collector) objection(word, key, clue string) msg.Message {
	if word == "" && clue != "" {
		return msg.New("has a clue but no word")
	}
	if strings.Contains(word, "\ufffd") || strings.Contains(clue, "\ufffd") {
		return msg.New("has characters that cannot be read as {encoding}").Str("encoding", c.list.Encoding)
	}
	if isFormulaError(word) {
		return msg.New("holds a formula's error")
	}
	if err := hangman.CheckSecret(word); err != nil {
		return msg.Of(err)
	}
	if line, ok := c.lineOf[key]; ok {
		return msg.New("repeats line {line}").Int("line", line)
	}
	if owner, ok := cutPossessive(key); ok && clue == "" && c.lineOf[owner] > 0 {
		return msg.New("is the possessive of line {line}").Int("line", c.lineOf[owner])
	}
	return msg.Message{}
}

// cutPossessive finds "abbey" in "abbey's", but nothing in a contraction such as "it's".
func cutPossessive(word string) (owner string, ok bool) {
	if owner, ok = strings.CutSuffix(word, "'s"); !ok {
		owner, ok = strings.CutSuffix(word, "’s")
	}
	contracted := []string{"he", "here", "how", "it", "let", "she", "that", "there", "what", "when", "where", "who", "why"}
	return owner, ok && !slices.Contains(contracted, owner)
}

// shorten cuts a clue at a space, if there is one near the limit.
func shorten(clue string) string {
	const ellipsis = "..."
	clue = string([]rune(clue)[:hangman.MaxClueLength-len(ellipsis)])
	if space := strings.LastIndexByte(clue, ' '); space > len(clue)*3/4 {
		clue = clue[:space]
	}
	return clue + ellipsis
}

func (c *collector) skip(line int, reason msg.Message) {
	c.list.Skipped = append(c.list.Skipped, Skip{line, reason})
}

func (c *collector) note(sentence msg.Message) {
	c.list.Notes = append(c.list.Notes, sentence)
}

// noteGuess tells how some lines were read, if any were.
func (c *collector) noteGuess(guessed tally, one, other msg.Pattern) {
	if guessed.count > 0 {
		c.note(msg.Plural(guessed.count, one, other).With("lines", guessed.lines()))
	}
}

func (c *collector) finish() (*List, error) {
	list := c.list // A copy, so that the index of lines can be freed.
	if len(list.Entries) == 0 {
		return nil, whyNoEntries(list.Skipped)
	}
	if c.shortened.count > 0 {
		list.Notes = append(list.Notes, msg.New("{lines} had a clue of more than {most} characters, which was shortened; "+
			"--clue-column chooses other clues, or none.").With("lines", c.shortened.lines()).Int("most", hangman.MaxClueLength))
	}
	return &list, nil
}

func whyNoEntries(skipped []Skip) error {
	if len(skipped) == 0 {
		return msg.New("it has no words, only headings or comments; put one word or phrase on each line")
	}
	for _, skip := range skipped {
		if !skip.Reason.Is(hangman.ErrNoLetter) {
			return msg.New("line {line} {reason}, and no other gives a word; put one word or phrase on each line, or try --word-column or --encoding").
				Int("line", skip.Line).With("reason", skip.Reason)
		}
	}
	return msg.New("no line has a letter to guess; put one word or phrase on each line")
}
