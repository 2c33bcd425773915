package ui

import "parlour/internal/front/paint"

// A prize is a picture to keep.
type prize struct {
	name string
	// inWords stands in for the art when it is read aloud.
	inWords string
	art     paint.Picture
	// smallArt, if there is any, is for terminals that the art does not fit.
	smallArt string
}

// prizeFor returns the prize of a tier. Tier 0 has only a kindly picture.
func prizeFor(tier int) prize {
	switch tier {
	case 1:
		return prize{
			name:    "the Wishing Wand",
			inWords: "It has a smiling golden star on top, ribbons that curl, and sparkles all around.",
			art: paint.Picture{Art: wand, Ink: paint.Yellow, Details: []paint.Detail{
				{Glyphs: "|", Ink: paint.Violet}, {Glyphs: "(){}~", Ink: paint.Pink}, {Glyphs: "*+", Ink: paint.Cyan},
			}},
		}
	case 2:
		return prize{
			name:    "the Baby Dragon",
			inWords: "It is green, with a golden tummy, wide wings, little horns and a very big grin.",
			art: paint.Picture{Art: dragon, Ink: paint.Green, Details: []paint.Detail{
				{Glyphs: "=*", Ink: paint.Yellow}, {Glyphs: "O", Ink: paint.Cyan}, {Glyphs: "v", Ink: paint.Orange},
			}},
		}
	case 3:
		return prize{
			name:    "the Faery Castle",
			inWords: "It has five towers with pink roofs, flying flags, golden windows, and a drawbridge over a blue moat.",
			art: paint.Picture{Art: castle, Ink: paint.Violet, Details: []paint.Detail{
				{Glyphs: `/^\@`, Ink: paint.Pink}, {Glyphs: ">", Ink: paint.Red}, {Glyphs: "0*()", Ink: paint.Yellow},
				{Glyphs: ".", Ink: paint.Cyan}, {Glyphs: "#=", Ink: paint.Wood}, {Glyphs: "~", Ink: paint.Blue}, {Glyphs: ",", Ink: paint.Green},
			}},
			smallArt: smallCastle,
		}
	}
	return prize{art: dancer(paint.Pink)}
}

// fitted returns the largest of the prize's pictures that fits.
func (p prize) fitted(width, height int) []paint.Text {
	lines := p.art.Lines()
	if p.smallArt != "" && (paint.Width(lines) > width || len(lines) > height) {
		p.art.Art = p.smallArt
		return p.art.Lines()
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
