package ui

import (
	"strings"

	"parlour/internal/hangman"
	"parlour/internal/paint"
	"parlour/internal/prose"
)

// A drawing has twelve parts: six of the gallows, then six of the figure.
const (
	gallowsParts = 6
	allParts     = 12
)

func partNames() [allParts]string {
	return [allParts]string{
		"the ground", "a post", "its props", "a beam", "a brace", "a rope",
		"a head", "a body", "one arm", "the other arm", "one leg", "the other leg",
	}
}

// A drawing is art laid over a map of it, in which a letter from a to l says
// which part each character belongs to.
type drawing struct {
	art, parts string
	rescued    paint.Picture // for a win
}

// The large figure's face changes as hope fades.
const calmFace, worriedFace, sadFace = "o.o", "O_O", ">_<"

func rescued(art string) paint.Picture {
	return paint.Picture{Art: art, Ink: paint.Good, Details: []paint.Detail{
		{Glyphs: "*.'", Ink: paint.Yellow}, {Glyphs: "+", Ink: paint.Pink}, {Glyphs: "━=", Ink: paint.Wood},
	}}
}

func largeDrawing() drawing {
	return drawing{
		art: `
   ┏━━━━━━━━━━┑
   ┃ /        │
   ┃/       ╭───╮
   ┃        │o.o│
   ┃        ╰─┬─╯
   ┃         /│\
   ┃        / │ \
   ┃         / \
  /┃\       /   \
 / ┃ \
━━━┻━━━━━━━━━━━━━━━━━`,
		parts: `
   bddddddddddd
   b e        f
   be       ggggg
   b        ggggg
   b        ggggg
   b         ihj
   b        i h j
   b         k l
  cbc       k   l
 c b c
aaaaaaaaaaaaaaaaaaaaa`,
		rescued: rescued(`
     .    *    '
  *    +     .    +
        ╭───╮
  '  \  │^u^│  /   *
      \ ╰─┬─╯ /
  +    \──┼──/   .
          │
    *     │    '
         / \
       _/   \_
━━━━━━━━━━━━━━━━━━━━━`),
	}
}

func smallDrawing() drawing {
	return drawing{
		art: `
 ┌────┐
 │/   │
 │    O
 │   /|\
/│\  / \
─┴───────`,
		parts: `
 bddddd
 be   f
 b    g
 b   ihj
cbc  k l
aaaaaaaaa`,
		rescued: rescued(`
 *  .  +
  '   *
+  \O/  .
    |
   / \
━━━━━━━━━`),
	}
}

// partsShown spreads the parts over the lives, so that every miss adds at least
// one and the last completes the picture. Extra lives start on the gallows.
func partsShown(v hangman.View) int {
	toDraw := max(v.StartLives, allParts-gallowsParts)
	return allParts - toDraw + toDraw*(v.StartLives-v.Lives)/v.StartLives
}

func (d drawing) lines(v hangman.View) []paint.Text {
	art, figure := d.art, paint.Default
	switch {
	case v.Won:
		return d.rescued.Lines()
	case v.Lives == 0:
		art, figure = strings.Replace(art, calmFace, sadFace, 1), paint.Bad
	case v.Lives == 1:
		art = strings.Replace(art, calmFace, worriedFace, 1)
	}

	shown, partRows := partsShown(v), strings.Split(d.parts, "\n")[1:]
	lines := make([]paint.Text, len(partRows))
	for y, row := range strings.Split(art, "\n")[1:] {
		for x, glyph := range []rune(row) {
			part, style := int(partRows[y][x])-'a', paint.Style{Ink: paint.Wood}
			if part >= shown {
				glyph = ' '
			} else if part >= gallowsParts {
				style = paint.Style{Ink: figure, Bold: true}
			}
			lines[y] = lines[y].Add(glyph, style)
		}
	}
	return lines
}

// describeFigure says in words what the picture shows.
func describeFigure(v hangman.View) string {
	names, shown := partNames(), partsShown(v)
	switch {
	case v.Won:
		return "The figure jumps for joy."
	case shown == allParts:
		return "The figure is complete."
	case shown == 0:
		return "Nothing is drawn yet."
	case shown < gallowsParts:
		return "The picture shows " + prose.List(names[:shown], "and") + "."
	case shown == gallowsParts:
		return "The gallows is empty."
	}
	return "The figure has " + prose.List(names[gallowsParts:shown], "and") + "."
}

func banner() paint.Text {
	before, after, _ := strings.Cut(bannerText, "HANGMAN")
	return paint.Join(paint.Wood.Text(before), paint.Orange.Bold("HANGMAN"), paint.Wood.Text(after))
}

func emblem() []paint.Text {
	gallows := smallDrawing().lines(hangman.View{Lives: 2, StartLives: hangman.DefaultLives})
	word := paint.Format("{} _ _ {}", paint.Good.Bold("P U"), paint.Good.Bold("L E"))
	return append(paint.Beside(nil, 1, gallows), word)
}
