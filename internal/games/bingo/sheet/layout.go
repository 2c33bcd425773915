package sheet

const (
	// Inside margins of 10 mm, A4 limits the width and Letter the height.
	pageWidth, pageHeight mm = 189, 256

	// A square may be stretched only so far, as width over height.
	widestSquare, narrowestSquare = 1.9, 0.8
	// lowestSquare is the least that a plan may leave a dauber.
	lowestSquare mm = 7
)

// A layout gives the lengths that all the cards of a document share.
//
// A page is cut into pieces, each for one person: a card, a book, or a page of a long book. So nothing has to be sorted.
type layout struct {
	Shape  grid // of a card's squares
	Pieces grid // of a page
	Piece  box  // between the cut lines
	Head   mm   // of a book; a card by itself has none
	Slots  grid // of a piece's cards
	Slot   box
	Square box

	// The heights of a card's other parts, from the top. Zero leaves one out.
	Bunting, Title, Round, Headings, Plan, Footer mm
	Padding                                       mm // inside the card's frame
	// PlanBeside is set for a card that is wide enough to have its plan on the line that names its round.
	PlanBeside bool
}

// perPiece counts the cards on a piece, and piecesPerPage those.
func (d Document) perPiece() int      { return min(len(d.Rounds), d.PerPage) }
func (d Document) piecesPerPage() int { return d.PerPage / d.perPiece() }

func (d Document) pagesPerBook() int { return (len(d.Rounds) + d.PerPage - 1) / d.PerPage }

// bestLayout has a plan on the cards if there is one, and room for it.
func bestLayout(d Document) layout {
	bare := largestLayout(d, false)
	if l := largestLayout(d, d.isPlanned()); l.Square.Height >= lowestSquare && l.Square.Width >= 0.85*bare.Square.Width {
		return l
	}
	return bare
}

// largestLayout arranges a page in whichever way gives the largest squares.
func largestLayout(d Document, planned bool) (best layout) {
	for _, pieces := range gridsFor(d.piecesPerPage()) {
		for _, slots := range gridsFor(d.perPiece()) {
			if l := newLayout(d, planned, pieces, slots); l.Square.Height > 0 && l.Square.area() > best.Square.area() {
				best = l
			}
		}
	}
	return best
}

func newLayout(d Document, planned bool, pieces, slots grid) layout {
	l := layout{Shape: d.shape(), Pieces: pieces, Piece: box{pageWidth, pageHeight}.cell(pieces), Slots: slots}
	inner := l.Piece
	if d.inBooks() {
		l.Head = min(10, 0.1*min(inner.Width, inner.Height))
		inner = inner.inset(1)
		inner.Height -= l.Head
	}
	l.Slot = inner.cell(slots)
	scale := min(l.Slot.Width, l.Slot.Height)
	margin, headings := max(scale*0.035, 2), scale*0.135 // The margin is room for scissors.
	if d.inBooks() {
		margin, headings = max(scale*0.02, 1.4), scale*0.105
	} else {
		l.Title, l.Footer = scale*0.125, max(scale*0.06, 4)
	}
	if l.Padding = scale * 0.025; len(d.Headings) > 0 {
		l.Headings = headings
	}
	if d.namesRounds() {
		l.Round = max(scale*0.1, 6)
	}
	if planned {
		l.Plan, l.PlanBeside = max(scale*0.1, 5), d.inBooks() && l.Slot.Width > 3*l.Slot.Height
	}

	room := l.Slot.inset(margin + l.Padding)
	if room.Height -= l.Title + l.Round + l.Headings + l.Footer; l.PlanBeside {
		l.Plan = l.Round
	} else {
		room.Height -= l.Plan
	}
	l.Square = room.cell(l.Shape)
	l.Square.Width = min(l.Square.Width, l.Square.Height*widestSquare)
	l.Square.Height = min(l.Square.Height, l.Square.Width/narrowestSquare)

	// Bunting is hung where it costs the squares little.
	bunting := l.width() * 0.09
	height := min(l.Square.Height, (room.Height-bunting)/mm(l.Shape.Rows))
	if height >= 0.9*l.Square.Height && !d.inBooks() {
		l.Bunting, l.Square.Height = bunting, height
	}
	return l
}

// width is that of a card's contents.
func (l layout) width() mm { return l.Square.Width * mm(l.Shape.Columns) }

// squareRoom keeps text clear of a square's rules.
func (l layout) squareRoom() box {
	return l.Square.inset(0.3 + 0.04*min(l.Square.Width, l.Square.Height))
}

// headRoom is a share of a book's head, as in sheet.css.
func (l layout) headRoom(share mm) box { return box{share * (l.Piece.Width - 7), 0.9 * l.Head} }

// titleRoom leaves space on a card for a sparkle on either side.
func (l layout) titleRoom() box {
	if l.Head > 0 {
		return l.headRoom(0.46)
	}
	return box{l.width() - 1.8*l.Title, 0.9 * l.Title}
}

// partyRoom leaves half of a card's footer to its number.
func (l layout) partyRoom() box {
	if l.Head > 0 {
		return l.headRoom(0.26)
	}
	return box{l.width() / 2, 0.7 * l.Footer}
}

// roundRooms shares out the line that names a round. The plan has a line of its own, unless it is beside the name.
func (l layout) roundRooms() (name, plan, number box) {
	plan, number = box{l.width(), 0.86 * l.Plan}, box{min(0.26*l.width(), 3.2*l.Round), 0.7 * l.Round}
	name = box{l.width() - number.Width - 1.5*l.Round, 0.9 * l.Round}
	if l.PlanBeside {
		name.Width, plan.Width = 0.25*name.Width, 0.75*name.Width
	}
	return name, plan, number
}

// PictureWidth is that of a pattern in a card's plan.
func (l layout) PictureWidth() mm { return l.Plan * min(1.7, 0.8*mm(l.Shape.Columns)/mm(l.Shape.Rows)) }
