package wordlist

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// sampleSize is how many lines or rows a file's layout is judged by. The rest
// stream past once, which keeps a long list quick.
const sampleSize = 200

// A textLine is a trimmed line that holds something.
type textLine struct {
	number int
	text   string
}

// contentLines yields the lines that are neither blank nor comments.
func contentLines(text string) iter.Seq[textLine] {
	return func(yield func(textLine) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			for part := range strings.FieldsFuncSeq(line, isLineBreak) {
				part = strings.TrimFunc(part, isBlank)
				if part != "" && !isComment(part) && !yield(textLine{number, part}) {
					return
				}
			}
		}
	}
}

// isLineBreak knows the breaks that word processors leave, which editors do not count.
func isLineBreak(r rune) bool {
	return r == '\v' || r == '\f' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' }

// isComment accepts "# animals" and Markdown's fences, but not the numbering in "#1 otter".
func isComment(line string) bool {
	rest, ok := strings.CutPrefix(line, "#")
	return ok && !unicode.IsDigit(firstRune(rest)) || strings.HasPrefix(line, "```")
}

// isRule reports whether a line is drawn across the page, or under a title.
func isRule(line string) bool {
	return len(line) >= 3 && strings.Trim(line, "-=_*~+:|—─ \t") == ""
}

func sampleOf[T textLine | tableRow](all iter.Seq[T]) []T {
	var sample []T
	for item := range all {
		if sample = append(sample, item); len(sample) == sampleSize {
			break
		}
	}
	return sample
}

func countLines(lines []textLine, test func(string) bool) int {
	count := 0
	for _, line := range lines {
		if test(line.text) {
			count++
		}
	}
	return count
}

func mostLines(lines []textLine, test func(string) bool) bool {
	return countLines(lines, test)*2 > len(lines)
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func wordCount(text string) int {
	count := 0
	for range strings.FieldsSeq(text) {
		count++
	}
	return count
}
