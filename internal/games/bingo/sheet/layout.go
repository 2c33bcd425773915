package sheet

const (
	// Inside margins of 10 mm, A4 limits the width and Letter the height.
	pageWidth, pageHeight mm = 189, 256

	// A square may be stretched only so far, as width over height.
	widestSquare, narrowestSquare = 1.9, 0.8
)

// A layout gives the lengths that all the cards of a document share.
type layout struct {
	Shape  grid // of a card's squares
	Slots  grid // of a page's cards
	Slot   box  // between the cut lines
	Square box

	// The heights of a card's other parts, from the top. Zero leaves one out.
	Bunting, Title, Headings, Footer mm
	Padding                          mm // inside the card's frame
}

// bestLayout arranges perPage cards in whichever way gives the largest squares.
func bestLayout(shape grid, headed bool, perPage int) layout {
	var best layout
	for columns := 1; columns <= perPage; columns++ {
		slots := grid{Rows: (perPage + columns - 1) / columns, Columns: columns}
		if l := newLayout(shape, headed, slots); l.Square.area() > best.Square.area() {
			best = l
		}
	}
	return best
}

func newLayout(shape grid, headed bool, slots grid) layout {
	slot := box{pageWidth, pageHeight}.cell(slots)
	scale := min(slot.Width, slot.Height)
	l := layout{
		Shape: shape, Slots: slots, Slot: slot,
		Title: scale * 0.125, Footer: max(scale*0.06, 4), Padding: scale * 0.025,
	}
	if headed {
		l.Headings = scale * 0.135
	}

	scissorRoom := max(scale*0.035, 2)
	room := slot.inset(scissorRoom + l.Padding)
	room.Height -= l.Title + l.Headings + l.Footer
	l.Square = room.cell(shape)
	l.Square.Width = min(l.Square.Width, l.Square.Height*widestSquare)
	l.Square.Height = min(l.Square.Height, l.Square.Width/narrowestSquare)

	// Bunting is hung where it costs the squares little.
	bunting := l.width() * 0.09
	height := min(l.Square.Height, (room.Height-bunting)/mm(shape.Rows))
	if height >= 0.9*l.Square.Height {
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

// titleRoom leaves space for a sparkle on either side.
func (l layout) titleRoom() box { return box{l.width() - 1.8*l.Title, 0.9 * l.Title} }

// partyRoom leaves half of the footer to the card's number.
func (l layout) partyRoom() box { return box{l.width() / 2, 0.7 * l.Footer} }
