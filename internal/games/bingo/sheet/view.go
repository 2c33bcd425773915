package sheet

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/games/bingo/cards"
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
	Pages        [][]piece
	Uncut        bool // if each page of a book is whole
	// Calls is empty if there is no caller's sheet, and Plan if that has none.
	Calls           []Call
	CallColumns     int
	Plan            []*round
	Length, Warning string
}

// A label is text with a size of type at which it fits its place.
type label struct {
	Text string
	Size mm
}

// A piece is what one person is handed, or a page of that.
type piece struct {
	Name, Card label // of the book, and of each of its cards
	Cards      []card
}

type card struct {
	Round   *round
	Squares []square // row by row
}

// A square that is Free has the usual drawing, unless it has text.
type square struct {
	label
	Free, Picture bool
}

func newView(d Document, k kind) view {
	l, say := bestLayout(d), d.Language.String
	rounds := newRounds(d, l)
	var pieces []piece
	for book := range d.books() {
		pieces = append(pieces, newBook(d, k, l, rounds, book)...)
	}
	if !k.words {
		evenOutSizes(pieces)
	}
	v := view{
		Words:       wordsFor(d),
		Layout:      l,
		Kind:        d.Kind,
		Title:       newLabel(d.Title, l.titleRoom(), 0.62*max(l.Title, l.Head)),
		Party:       newLabel(say(msg.New("Party {id}").Str("id", d.PartyID)), l.partyRoom(), max(0.55*l.Footer, 0.34*l.Head)),
		PartyID:     d.PartyID,
		Headings:    d.Headings,
		Pages:       slices.Collect(slices.Chunk(pieces, d.piecesPerPage())),
		Uncut:       d.inBooks() && d.piecesPerPage() == 1,
		CallColumns: k.callColumns,
		Length:      say(d.Length),
		Warning:     say(d.Warning),
	}
	if d.Skipped == 0 {
		v.Calls = d.Calls
	}
	if d.namesRounds() || d.isPlanned() {
		v.Plan = rounds
	}
	if k.words && slices.ContainsFunc(d.Calls, func(c Call) bool { return c.Clue != "" }) {
		v.CallColumns = 2 // clues need a longer line
	} else if d.inBooks() {
		v.CallColumns = min(v.CallColumns, 5) // and so do the rounds' boxes
	}
	return v
}

// newBook makes the pieces of the book at some place in the document.
func newBook(d Document, k kind, l layout, rounds []*round, place int) (pieces []piece) {
	all := make([]card, len(rounds))
	for i, r := range rounds {
		all[i] = card{r, newSquares(d.Rounds[i].Cards[place], d, k, l)}
	}
	number, say := strconv.Itoa(d.Skipped+place+1), d.Language.String
	for some := range slices.Chunk(all, d.perPiece()) {
		p := piece{Cards: some, Card: label{Text: say(msg.New("Card {number}").Str("number", number))}}
		if d.inBooks() {
			name := msg.New("Book {number}")
			if d.pagesPerBook() > 1 {
				name = msg.New("Book {number}, page {page}").Int("page", len(pieces)+1)
			}
			p.Name = newLabel(say(name.Str("number", number)), l.headRoom(0.26), 0.62*l.Head)
			_, _, room := l.roundRooms()
			p.Card.Size = min(room.Width/mm(width(p.Card.Text)), room.Height/lineHeight) // on one line
		}
		pieces = append(pieces, p)
	}
	return pieces
}

func newLabel(text string, room box, limit mm) label {
	text = prose.Clean(text)
	return label{Text: text, Size: fit(text, room, limit)}
}

func newSquares(rows cards.Card, d Document, k kind, l layout) []square {
	limit := min(l.Square.Width, l.Square.Height) * mm(k.largestType)
	var squares []square
	for _, row := range rows {
		for column, text := range row {
			if !k.words && len(d.Headings) > 0 {
				text = strings.TrimPrefix(text, d.Headings[column]+" ")
			}
			s, room := square{Free: text != "" && text == d.Free, Picture: prose.IsPicture(text)}, l.squareRoom()
			if s.Free {
				room = room.inset(0.08 * room.Height) // for its second rule
			}
			switch {
			case s.Free && text == cards.Free:
				s.Size = limit
			case s.Picture:
				s.label = label{text, fill(room)}
			default:
				s.label = newLabel(text, room, limit)
			}
			squares = append(squares, s)
		}
	}
	return squares
}

// evenOutSizes sets every square in the size that the tightest one needs.
func evenOutSizes(pieces []piece) {
	size := pageHeight
	var all []*square
	for _, p := range pieces {
		for _, c := range p.Cards {
			for i, s := range c.Squares {
				size, all = min(size, s.Size), append(all, &c.Squares[i])
			}
		}
	}
	for _, s := range all {
		s.Size = size
	}
}
