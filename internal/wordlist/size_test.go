package wordlist

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// nth is a different word for each number.
func nth(n int) string {
	word := []byte("word")
	for ; n > 0; n /= 26 {
		word = append(word, byte('a'+n%26))
	}
	return string(word)
}

func linesFor(count int, line func(word string) string) string {
	var file strings.Builder
	for n := range count {
		file.WriteString(line(nth(n)))
	}
	return file.String()
}

// shapes makes files of about so many entries: ordinary ones, and those that cost most for their size.
var shapes = []struct {
	name string
	file func(entries int) string
}{
	{"plain", func(n int) string { return linesFor(n, func(word string) string { return word + "\n" }) }},
	{"CSV", func(n int) string {
		return "Word,Clue\n" + linesFor(n, func(word string) string { return word + ",\"A clue, in quotes\"\n" })
	}},
	{"JSON", func(n int) string {
		return "[" + linesFor(n, func(word string) string { return `{"word":"` + word + `","hint":"A clue"},` }) + "{}]"
	}},
	{"one line", func(n int) string { return linesFor(n, func(word string) string { return word + ", " }) }},
	{"commas", func(n int) string { return "a" + strings.Repeat(",", 60*n) }},
	{"repeats", func(n int) string { return strings.Repeat("otter\n", n) }},
	{"stray quotes", func(n int) string { return linesFor(n, func(word string) string { return word + ",\"a\n" }) }},
	{"shared clue", func(n int) string {
		rows := linesFor(n/100, func(word string) string { return `<row><c t="str"><v>` + word + `</v></c><c t="s"><v>0</v></c></row>` })
		return zipOf(partsOf("<sst><si><t>"+strings.Repeat("é a ", 8000)+"</t></si></sst>", styles, rowOf("Word", "Clue")+rows)...)
	}},
}

// BenchmarkRead shows that time and memory are linear: each shape's figures for an entry are alike at one and ten times the size.
func BenchmarkRead(b *testing.B) {
	for _, shape := range shapes {
		for _, entries := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprint(shape.name, "/", entries), func(b *testing.B) {
				file := shape.file(entries)
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				for b.Loop() {
					if _, err := Read("-", strings.NewReader(file), ReadOptions{}); err != nil {
						b.Fatal(err)
					}
				}
				runtime.ReadMemStats(&after)
				b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*entries), "B/entry")
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*entries), "ns/entry")
			})
		}
	}
}

func TestMoreEntriesThanTheLimitAreRefused(t *testing.T) {
	reading{file: strings.Repeat("a, b, c, d, e, f, g, h, i, j, ", MaxEntries/10+1), refusal: "more than the limit of 2000000 entries"}.check(t)
}
