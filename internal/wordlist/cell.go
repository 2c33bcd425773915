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
	// marksUp leaves out a tag that nothing closes, as in "the <a> tag" or "a<b and b>c".
	marksUp = pattern(`(?i)</[a-z][\w:]*>|<!--|<img\s|.<[bh]r ?/?>|<[bh]r ?/?>.|&#?\w+;`)
	// stressed is all of a cell in Markdown's bold, italics or code, or as a link.
	stressed = pattern("^(?:[*`]+|\\[\\[)(\\pL[^*`\\]]*)(?:[*`]+|\\]\\])$|^\\[([^\\]]+)\\]\\(\\S+\\)$")
	raised   = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "-", "⁻")
	sound    = pattern(`\[sound:[^\]]*\]`)
	breaks   = map[atom.Atom]bool{atom.Br: true, atom.Div: true, atom.P: true, atom.Li: true, atom.Tr: true, atom.Td: true, atom.Hr: true}
)

// plainText is what somebody would read in a cell, without its HTML, Anki's sounds, Markdown's marks or a spreadsheet's quotes.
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
	if strings.ContainsRune("*`[", firstRune(cell)) {
		cell = stressed().ReplaceAllString(cell, "$1$2")
	}
	return prose.Clean(clip(cell, longestText))
}

// withoutHTML keeps whatever only looks like a tag, as in "to give <something>".
func withoutHTML(cell string) string {
	var text strings.Builder
	var within atom.Atom
	tokens := html.NewTokenizer(strings.NewReader(cell))
	for {
		kind, raw := tokens.Next(), string(tokens.Raw())
		switch token := tokens.Token(); {
		case kind == html.ErrorToken:
			return text.String() + raw
		case kind == html.TextToken && within == atom.Sup:
			text.WriteString(raised.Replace(token.Data))
		case kind == html.TextToken && within != atom.Style && within != atom.Script && within != atom.Rt:
			text.WriteString(token.Data)
		case kind == html.TextToken, kind == html.CommentToken:
		case breaks[token.DataAtom]:
			text.WriteByte(' ')
		case token.DataAtom == 0 && !strings.Contains(token.Data, ":"):
			text.WriteString(raw)
		case kind == html.StartTagToken:
			within = token.DataAtom
		default:
			within = 0
		}
	}
}
