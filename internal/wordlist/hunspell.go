package wordlist

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/textfile"
)

var (
	hunspellField = pattern(` [a-z]{2}:.*`)
	affixSet      = pattern(`(?m)^(?:\x{feff})?SET[ \t]+(?:microsoft-)?(\S+)`)

	forbidden  = msg.New("is forbidden by the .aff file")
	needsAffix = msg.New("is a stem that needs an ending")
	onlyJoined = msg.New("is only a part of longer words")
)

// AffixFile returns the path of the .aff file that would go with a hunspell .dic, or else "".
func AffixFile(path string) string {
	if extension := filepath.Ext(path); strings.EqualFold(extension, ".dic") {
		return strings.TrimSuffix(path, extension) + ".aff"
	}
	return ""
}

func affixesBeside(path string) []byte {
	affixes, _ := textfile.Bytes(AffixFile(path), nil, MaxFileSize) // There may be none.
	return affixes
}

func affixEncoding(affixes []byte) string {
	if set := affixSet().FindSubmatch(affixes); set != nil && textfile.IsEncoding(string(set[1])) {
		return string(set[1])
	}
	return ""
}

// isHunspell looks for a count on the first line. A year could head any list, so the count must be right, or else words must carry flags.
func isHunspell(text string) bool {
	first, rest, _ := strings.Cut(text, "\n")
	first, _, _ = strings.Cut(first, "#")
	count, err := strconv.Atoi(strings.TrimSpace(first))
	if err != nil {
		return false
	}
	lines, words, flagged := 0, 0, 0
	for line := range strings.Lines(rest) {
		word, flags := hunspellWord(line)
		if lines += min(1, len(word)); hasLetter(word) {
			words, flagged = words+1, flagged+min(1, len(flags))
		}
	}
	return words*2 > lines && (lines == count || flagged*10 > lines)
}

// hunspellWord parts a line's word from its flags, and drops its grammar. Comments give "".
func hunspellWord(line string) (word, flags string) {
	if line == "" || strings.ContainsAny(line[:1], "\t #/") {
		return "", ""
	}
	if word, _, _ = strings.Cut(line, "\t"); strings.Contains(word, ":") {
		word = hunspellField().ReplaceAllString(word, "")
	}
	const escapedSlash = "\x00" // Decoded text has none of its own.
	word, flags, _ = strings.Cut(strings.ReplaceAll(word, `\/`, escapedSlash), "/")
	flags, _, _ = strings.Cut(strings.TrimSpace(flags), " ")
	return strings.TrimSpace(strings.ReplaceAll(word, escapedSlash, "/")), flags
}

// affixRules is what an .aff file says of which stems are words.
type affixRules struct {
	// style is how flags are written, and aliases holds the sets of them that go by a number from 1.
	style   string
	aliases []string
	reasons map[string]*msg.Message // by flag
	// idle holds, by their flag, the suffixes that put back just what they take off. In French, most words need one.
	idle map[string][]suffix
}

// A suffix may bring flags of its own.
type suffix struct {
	ending, flags string
}

func readAffixes(text string) affixRules {
	rules := affixRules{reasons: map[string]*msg.Message{}, idle: map[string][]suffix{}}
	for line := range strings.Lines(text) {
		fields := append(strings.Fields(clip(line, longestCell)), "", "", "", "")
		switch key, value := fields[0], fields[1]; key {
		case "FLAG":
			rules.style = value
		case "AF": // The first only counts the rest.
			rules.aliases = append(rules.aliases, value)
		case "FORBIDDENWORD":
			rules.reasons[value] = &forbidden
		case "NEEDAFFIX", "PSEUDOROOT":
			rules.reasons[value] = &needsAffix
		case "ONLYINCOMPOUND":
			rules.reasons[value] = &onlyJoined
		case "SFX":
			const mostIdle = 100
			if added, flags, _ := strings.Cut(fields[3], "/"); added == fields[2] && len(rules.idle[value]) < mostIdle {
				rules.idle[value] = append(rules.idle[value], suffix{strings.TrimSuffix(added, "0"), flags})
			}
		}
	}
	return rules
}

func (a affixRules) split(flags string) (each []string) {
	if n, err := strconv.Atoi(flags); err == nil && n > 0 && n < len(a.aliases) {
		flags = a.aliases[n]
	}
	if flags = clip(flags, longestText); a.style == "num" {
		return strings.FieldsFunc(flags, func(r rune) bool { return r == ',' })
	}
	for flag := range slices.Chunk([]rune(flags), map[bool]int{false: 1, true: 2}[a.style == "long"]) {
		each = append(each, string(flag))
	}
	return each
}

// objection says why a stem with some flags is left out, or is nil.
func (a affixRules) objection(stem, flags string) (reason *msg.Message) {
	if len(a.reasons) == 0 {
		return nil
	}
	each := a.split(flags)
	for _, flag := range each {
		if found := a.reasons[flag]; found != nil && found != &needsAffix {
			return found
		}
		reason = cmp.Or(reason, a.reasons[flag])
	}
	leavesAWord := func(s suffix) bool {
		return strings.HasSuffix(stem, s.ending) && !slices.ContainsFunc(a.split(s.flags), func(flag string) bool { return a.reasons[flag] != nil })
	}
	if reason != nil && slices.ContainsFunc(each, func(flag string) bool { return slices.ContainsFunc(a.idle[flag], leavesAWord) }) {
		return nil
	}
	return reason
}

func hunspell(text, affixes string) table {
	rules := readAffixes(affixes)
	return table{format: "hunspell dictionary", order: []int{0}, headless: true, rows: func(yield func(row) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if word, flags := hunspellWord(line); word != "" && number > 1 && !yield(row{line: number, cells: []string{word}, skip: rules.objection(word, flags)}) {
				return
			}
		}
	}}
}
