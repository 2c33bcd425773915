package ui

import (
	"parlour/internal/bingo"
	"parlour/internal/paint"
)

// A look is what makes one faery herself.
type look struct {
	of     string // "the faery of ..."
	colour paint.Colour
	art    string
}

func lookOf(f bingo.Faery) look {
	return [bingo.Faeries]look{
		bingo.Faer: {"fire", paint.Red, `
   ( ) (
/\ (^.^) /\
\ \ \_/ / /
 >-/|||\-<
  /|||||\
   ^^ ^^`},
		bingo.Yani: {"sunshine", paint.Yellow, `
   \ | /
_ -(^o^)- _
\'. \_/ .'/
 '-/ * \-'
  /* * *\
    J L`},
		bingo.Bezo: {"bees", paint.Orange, `
   o   o
.-.(O.O).-.
(  )\_/(  )
 '-(===)-'
   (===)
     V`},
		bingo.Dasy: {"daisies", paint.Pink, `
   @@@@@
(\ (^_^) /)
( \ \_/ / )
 '-/@ @\-'
  (_(_)_)
    J L`},
		bingo.Lena: {"leaves", paint.Green, `
    _/)
|\ (^v^) /|
|/\ \_/ /\|
 \_/\|/\_/
  /\/|\/\
    J L`},
		bingo.Qige: {"rain", paint.Blue, `
   .-^-.
 ~ (o.o) ~
~~~ \_/ ~~~
 ~ /~~~\ ~
  (~~~~~)
   ' ' '`},
		bingo.Ezen: {"night", paint.Violet, `
    /\  *
<\ (-.-) />
< \ \_/ / >
 \_/ . \_/
  / . * \
    J L`},
	}[f]
}

// lines draws her, faded if the ball did not free her.
func (l look) lines(free bool) []paint.Text {
	if !free {
		return paint.Picture{Art: l.art, Ink: paint.Faint}.Lines()
	}
	return paint.Picture{Art: l.art, Ink: l.colour, Details: []paint.Detail{{Glyphs: "*@=", Ink: paint.Yellow}}}.Lines()
}
