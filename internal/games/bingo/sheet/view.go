package sheet

import (
	"slices"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A view is a document as the template needs it.
type view struct {
	Words        words
	Layout       layout
	Kind         string
	Title, Party label
	PartyID      string
	Headings     []string
	Pages        [][]card
	Calls        []Call
	CallColumns  int
}

// A label is text with a size of type at which it fits its place.
type label struct {
	Text string
	Size mm
}

type card struct {
	Name    string
	Squares []square // row by row
}

type square struct {
	label
	Free bool
}

func newView(d Document, k kind) view {
	l := bestLayout(d.shape(), len(d.Headings) > 0, d.PerPage)
	cards := make([]card, len(d.Cards))
	for i, rows := range d.Cards {
		name := msg.New("Card {number}").Int("number", d.Skipped+i+1)
		cards[i] = card{Name: d.Language.String(name), Squares: newSquares(rows, d.Headings, k, l)}
	}
	if !k.words {
		evenOutSizes(cards)
	}
	v := view{
		Words:       wordsIn(d.Language),
		Layout:      l,
		Kind:        d.Kind,
		Title:       newLabel(d.Title, l.titleRoom(), 0.62*l.Title),
		Party:       newLabel(d.Language.String(msg.New("Party {id}").Str("id", d.PartyID)), l.partyRoom(), 0.55*l.Footer),
		PartyID:     d.PartyID,
		Headings:    d.Headings,
		Pages:       slices.Collect(slices.Chunk(cards, d.PerPage)),
		Calls:       d.Calls,
		CallColumns: k.callColumns,
	}
	if k.words && slices.ContainsFunc(d.Calls, func(c Call) bool { return c.Clue != "" }) {
		v.CallColumns = 2 // clues need a longer line
	}
	return v
}

func newLabel(text string, room box, limit mm) label {
	text = prose.Clean(text)
	return label{Text: text, Size: fit(text, room, limit)}
}

func newSquares(rows [][]string, headings []string, k kind, l layout) []square {
	limit := min(l.Square.Width, l.Square.Height) * mm(k.largestType)
	var squares []square
	for _, row := range rows {
		for column, text := range row {
			if !k.words && len(headings) > 0 {
				text = strings.TrimPrefix(text, headings[column]+" ")
			}
			if k.freeCentre && text == "FREE" {
				squares = append(squares, square{label: label{Size: limit}, Free: true})
			} else {
				squares = append(squares, square{label: newLabel(text, l.squareRoom(), limit)})
			}
		}
	}
	return squares
}

// evenOutSizes sets every square in the size that the tightest one needs.
func evenOutSizes(cards []card) {
	size := pageHeight
	for _, c := range cards {
		for _, s := range c.Squares {
			size = min(size, s.Size)
		}
	}
	for _, c := range cards {
		for i := range c.Squares {
			c.Squares[i].Size = size
		}
	}
}
