package ui

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

// A look is what makes one faery herself.
type look struct {
	of     string // "the faery of ..."
	colour paint.Colour
	art    string
}

func lookOf(f faery.Faery) look {
	return [faery.Faeries]look{
		faery.Faer: {"fire", paint.Red, `
   ( ) (
/\ (^.^) /\
\ \ \_/ / /
 >-/|||\-<
  /|||||\
   ^^ ^^`},
		faery.Yani: {"sunshine", paint.Yellow, `
   \ | /
_ -(^o^)- _
\'. \_/ .'/
 '-/ * \-'
  /* * *\
    J L`},
		faery.Bezo: {"bees", paint.Orange, `
   o   o
.-.(O.O).-.
(  )\_/(  )
 '-(===)-'
   (===)
     V`},
		faery.Dasy: {"daisies", paint.Pink, `
   @@@@@
(\ (^_^) /)
( \ \_/ / )
 '-/@ @\-'
  (_(_)_)
    J L`},
		faery.Lena: {"leaves", paint.Green, `
    _/)
|\ (^v^) /|
|/\ \_/ /\|
 \_/\|/\_/
  /\/|\/\
    J L`},
		faery.Qige: {"rain", paint.Blue, `
   .-^-.
 ~ (o.o) ~
~~~ \_/ ~~~
 ~ /~~~\ ~
  (~~~~~)
   ' ' '`},
		faery.Ezen: {"night", paint.Violet, `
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
