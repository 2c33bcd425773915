package text

import (
	"parlour/internal/front/paint"
	"parlour/internal/msg"
)

// A Prize is a picture to keep.
type Prize struct {
	// Label stands alone, and name in a sentence.
	Label, name msg.Message
	// InWords stands in for the art when it is read aloud.
	InWords msg.Message
	Art     paint.Picture
	// smallArt, if there is any, is for terminals that the art does not fit.
	smallArt string
}

// PrizeFor returns the prize of a tier. Tier 0 has none.
func PrizeFor(tier int) Prize {
	switch tier {
	case 1:
		return Prize{
			Label: msg.New("Wishing Wand"), name: msg.New("the Wishing Wand"),
			InWords: msg.New("It has a smiling golden star on top, ribbons that curl, and sparkles all around."),
			Art: paint.Picture{Art: wand, Ink: paint.Yellow, Details: []paint.Detail{
				{Glyphs: "|", Ink: paint.Violet}, {Glyphs: "(){}~", Ink: paint.Pink}, {Glyphs: "*+", Ink: paint.Cyan},
			}},
		}
	case 2:
		return Prize{
			Label: msg.New("Baby Dragon"), name: msg.New("the Baby Dragon"),
			InWords: msg.New("It is green, with a golden tummy, wide wings, little horns and a very big grin."),
			Art: paint.Picture{Art: dragon, Ink: paint.Green, Details: []paint.Detail{
				{Glyphs: "=*", Ink: paint.Yellow}, {Glyphs: "O", Ink: paint.Cyan}, {Glyphs: "v", Ink: paint.Orange},
			}},
		}
	case 3:
		return Prize{
			Label: msg.New("Faery Castle"), name: msg.New("the Faery Castle"),
			InWords: msg.New("It has five towers with pink roofs, flying flags, golden windows, and a drawbridge over a blue moat."),
			Art: paint.Picture{Art: castle, Ink: paint.Violet, Details: []paint.Detail{
				{Glyphs: `/^\@`, Ink: paint.Pink}, {Glyphs: ">", Ink: paint.Red}, {Glyphs: "0*()", Ink: paint.Yellow},
				{Glyphs: ".", Ink: paint.Cyan}, {Glyphs: "#=", Ink: paint.Wood}, {Glyphs: "~", Ink: paint.Blue}, {Glyphs: ",", Ink: paint.Green},
			}},
			smallArt: smallCastle,
		}
	}
	return Prize{}
}

// Fitted returns the largest of the prize's pictures that fits.
func (p Prize) Fitted(width, height int) []paint.Text {
	lines := p.Art.Lines()
	if p.smallArt != "" && (paint.Width(lines) > width || len(lines) > height) {
		p.Art.Art = p.smallArt
		return p.Art.Lines()
	}
	return lines
}

const wand = `
  *       /\     +
     .___/  \___.
 +    '. o  o .'   *
       / '--' \
      /_.-''-._\
  *    ~( || )~   +
      ~)  ||  (~
          ||`

const dragon = `
  *         /\       /\         *
    /\     (  \_____/  )     /\
   /  \    /  O     O  \    /  \
  / /\ \  (     . .     )  / /\ \
 / /  \ \  \  \_____/  /  / /  \ \
/_/\/\/\ \__'-._____.-'__/ /\/\/\_\
        \___  (=====)  ___/    /\
   *       /  (=====)  \____  / /  *
          (vvv)_____(vvv)______/`

const castle = `
                           |>>>
      *            .       ^       .            *
               |>>        / \          |>>
  .            ^     *   /^^^\   *     ^            .
              / \       /^^^^^\       / \
     |>>     /^^^\     /^^^^^^^\     /^^^\       |>>
     ^      /^^^^^\     |     |     /^^^^^\      ^
    / \      |   |      | (0) |      |   |      / \
   /^^^\     | 0 |_n_n_n|     |n_n_n_| 0 |     /^^^\
  /^^^^^\    |   |                   |   |    /^^^^^\
   |   |n_n_n|   |  0    _---_    0  |   |n_n_n|   |
   | 0 |     | 0 |      |#####|      | 0 |     | 0 |
   |   |  0  |   |  0   |#####|   0  |   |  0  |   |
 @,|___|_____|___|______|#####|______|___|_____|___|,@
~~~~~~~~~~~~~~~~~~~~~~~/=======\~~~~~~~~~~~~~~~~~~~~~~~`

const smallCastle = `
    *       .     |>>>  .       *
 .      |>>       ^         |>>    .
        ^        /^\        ^
       /^\      /^^^\      /^\
      /^^^\    /^^^^^\    /^^^\
  *    | |n_n_n|  0  |n_n_n| |    *
       |0|     |     |     |0|
       | |  0   _---_   0  | |
    @,,|_|______|###|______|_|,,@
  ~~~~~~~~~~~~~/=====\~~~~~~~~~~~~~`
