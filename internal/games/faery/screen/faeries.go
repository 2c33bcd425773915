package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
	"parlour/internal/msg"
)

// A portrait is what makes one faery herself.
type portrait struct {
	caption msg.Message
	art     string
}

var portraits = [faery.Faeries]portrait{
	faery.Faer: {msg.New("the faery of fire"), `
   ( ) (
/\ (^.^) /\
\ \ \_/ / /
 >-/|||\-<
  /|||||\
   ^^ ^^`},
	faery.Yani: {msg.New("the faery of sunshine"), `
   \ | /
_ -(^o^)- _
\'. \_/ .'/
 '-/ * \-'
  /* * *\
    J L`},
	faery.Bezo: {msg.New("the faery of bees"), `
   o   o
.-.(O.O).-.
(  )\_/(  )
 '-(===)-'
   (===)
     V`},
	faery.Dasy: {msg.New("the faery of daisies"), `
   @@@@@
(\ (^_^) /)
( \ \_/ / )
 '-/@ @\-'
  (_(_)_)
    J L`},
	faery.Lena: {msg.New("the faery of leaves"), `
    _/)
|\ (^v^) /|
|/\ \_/ /\|
 \_/\|/\_/
  /\/|\/\
    J L`},
	faery.Qige: {msg.New("the faery of rain"), `
   .-^-.
 ~ (o.o) ~
~~~ \_/ ~~~
 ~ /~~~\ ~
  (~~~~~)
   ' ' '`},
	faery.Ezen: {msg.New("the faery of night"), `
    /\  *
<\ (-.-) />
< \ \_/ / >
 \_/ . \_/
  / . * \
    J L`},
}

// portraitLines draws a ball's faery, faded if it did not free her.
func portraitLines(roll faery.Roll) []paint.Text {
	picture := paint.Picture{Art: portraits[roll.Ball.Faery].art, Ink: paint.Faint}
	if roll.Hit {
		picture.Ink, picture.Details = text.FaeryColour(roll.Ball.Faery), []paint.Detail{{Glyphs: "*@=", Ink: paint.Yellow}}
	}
	return picture.Lines()
}
