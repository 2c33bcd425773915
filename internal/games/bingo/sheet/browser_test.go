package sheet_test

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlour/internal/games/bingo/sheet"
	"parlour/internal/sweep"
)

// Starting Chromium is slow, so these tests join many documents into one file.
// That is sound because all that differs between them is within <main>.

//go:embed testdata/measure.js
var measureScript string

// join adds the body of d to the documents in html.
func join(t *testing.T, html *strings.Builder, d sheet.Document) {
	t.Helper()
	page := render(t, d)
	if html.Len() > 0 {
		_, body, _ := strings.Cut(page, "<main")
		page = "<main" + body
	}
	html.WriteString(page)
}

func TestPageCount(t *testing.T) {
	t.Parallel()
	var html strings.Builder
	want := 0
	for _, c := range []struct{ perPage, cards, pages, pagesOf90 int }{
		{0, 6, 2, 1}, {1, 2, 2, 2}, {sheet.MaxPerPage, sheet.MaxPerPage, 1, 1},
	} {
		for _, d := range everyKind(c.cards)[:4] {
			d.PerPage = c.perPage
			join(t, &html, d)
			if d.Kind == "90" {
				want += c.pagesOf90
			} else {
				want += c.pages
			}
			want++ // the caller's sheet
		}
	}
	// Two books, and then a page each for the evening's plan and for its balls.
	for _, c := range []struct{ rounds, perPage, pages int }{{3, 0, 1}, {6, 0, 2}} {
		for _, d := range everyKind(2)[1:3] {
			d = inRounds(d, c.rounds)
			for i := range d.Rounds {
				d.Rounds[i].Name, d.Rounds[i].Goals = "", d.Rounds[0].Goals[:2]
			}
			d.PerPage = c.perPage
			join(t, &html, d)
			want += c.pages + 2
		}
	}
	for paper, widthInPoints := range map[string]string{"A4": "59", "Letter": "612"} {
		t.Run(paper, func(t *testing.T) {
			if paper == "A4" && !sweep.Full() {
				t.Skip("Letter is the shorter, so this is left to .ci/run")
			}
			t.Parallel()
			path := filepath.Join(t.TempDir(), "cards.pdf")
			style := fmt.Sprintf("<style>@page { size: %s } main + main { break-before: page }</style>", paper)
			chromium(t, html.String()+style, "--no-pdf-header-footer", "--print-to-pdf="+path)
			pdf, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if got := strings.Count(string(pdf), "/MediaBox [0 0 "+widthInPoints); got != want {
				t.Errorf("printed %d pages of this size, want %d", got, want)
			}
		})
	}
}

func TestNothingOverflows(t *testing.T) {
	t.Parallel()
	var html strings.Builder
	cards := 0
	add := func(d sheet.Document, perPage int) {
		d.PerPage, d.PartyID = perPage, fmt.Sprintf("%s-%d-%d", d.Kind, len(d.Rounds), perPage)
		join(t, &html, d)
		cards += len(d.Rounds) * len(d.Rounds[0].Cards)
	}
	for perPage := 1; perPage <= sheet.MaxPerPage; perPage++ {
		if !sweep.Full() && !slices.Contains([]int{1, 4, sheet.MaxPerPage}, perPage) {
			continue
		}
		for _, d := range everyKind(4) {
			add(d, perPage)
		}
	}
	for _, c := range []struct{ rounds, perPage int }{{1, 4}, {1, 12}, {2, 0}, {2, 12}, {3, 0}, {4, 1}, {4, 12}, {5, 0}, {6, 0}, {6, 4}, {12, 12}} {
		for _, d := range everyKind(1) {
			add(inRounds(d, c.rounds), c.perPage)
		}
	}
	fmt.Fprintf(&html, "<script>%s\nmeasure(%q)</script>", measureScript, strings.Join(ordinaryWords, "|"))

	report := regexp.MustCompile(`(?s)<pre>(.*)</pre>`).FindStringSubmatch(chromium(t, html.String(), "--dump-dom"))
	if report == nil {
		t.Fatal("the measuring script gave no report")
	}
	if want := fmt.Sprintf("measured %d cards", cards); report[1] != want {
		t.Errorf("want only %q, got:\n%s", want, report[1])
	}
}
