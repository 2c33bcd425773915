package wordlist

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"parlour/internal/prose"
)

// longestText, in bytes, is more than any word or clue may have.
const longestText = 1000

var (
	marksUp = pattern(`<[a-zA-Z/!][^<>]*>|&#?\w+;`)
	sound   = pattern(`\[sound:[^\]]*\]`)
	breaks  = map[atom.Atom]bool{atom.Br: true, atom.Div: true, atom.P: true, atom.Li: true, atom.Tr: true, atom.Td: true, atom.Hr: true}
)

// plainText is what somebody would read in a cell, without its HTML, Anki's sounds, Markdown's bold or a spreadsheet's quotes.
func plainText(cell string) string {
	if strings.Contains(cell, "[sound:") {
		cell = sound().ReplaceAllString(cell, "")
	}
	if isQuoted(cell) {
		cell = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
	}
	if strings.ContainsAny(cell, "<&") && marksUp().MatchString(cell) {
		cell = withoutHTML(cell)
	}
	if len(cell) > 4 && strings.HasPrefix(cell, "**") && strings.HasSuffix(cell, "**") {
		cell = cell[2 : len(cell)-2]
	}
	return prose.Clean(clip(cell, longestText))
}

// withoutHTML keeps whatever only looks like a tag, as in "to give <something>".
func withoutHTML(cell string) string {
	var text strings.Builder
	tokens, unseen := html.NewTokenizer(strings.NewReader(cell)), false
	for {
		kind, raw := tokens.Next(), string(tokens.Raw())
		switch token := tokens.Token(); {
		case kind == html.ErrorToken:
			return text.String() + raw
		case kind == html.TextToken && !unseen:
			text.WriteString(token.Data)
		case kind == html.TextToken, kind == html.CommentToken:
		case breaks[token.DataAtom]:
			text.WriteByte(' ')
		case token.DataAtom == 0 && !strings.Contains(token.Data, ":"):
			text.WriteString(raw)
		default:
			unseen = kind == html.StartTagToken && (token.DataAtom == atom.Style || token.DataAtom == atom.Script || token.DataAtom == atom.Rt)
		}
	}
}
