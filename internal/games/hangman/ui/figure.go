package ui

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/prose"
)

// A picture has twelve parts: six of its setting, then six of its subject.
const (
	settingParts = 6
	allParts     = 12
)

// A picture is what the misses draw.
type picture struct {
	name string
	// bare tells of the setting alone, and subject names what is drawn in it.
	bare, subject string
	parts         [allParts]string
	inks          [allParts]paint.Colour
	large, small  drawing
}

// A drawing is art laid over a map of it, in which a letter from a to l says
// which part each character belongs to.
type drawing struct {
	art, parts string
}

// The large stick figure's face changes as hope fades.
const calmFace, worriedFace, sadFace = "o.o", "O_O", ">_<"

// partsShown spreads the parts over the lives, so that every miss adds at least
// one and the last completes the picture. Extra lives start on the setting.
func partsShown(v hangman.View) int {
	toDraw := max(v.Lives, allParts-settingParts)
	return allParts - toDraw + toDraw*(v.Lives-v.LivesLeft)/v.Lives
}

func (p picture) lines(v hangman.View, large bool) []paint.Text {
	d := p.small
	if large {
		d = p.large
	}
	switch {
	case v.Won:
		return cheering(large)
	case v.LivesLeft == 0:
		d.art = strings.Replace(d.art, calmFace, sadFace, 1)
	case v.LivesLeft == 1:
		d.art = strings.Replace(d.art, calmFace, worriedFace, 1)
	}

	shown, partRows := partsShown(v), strings.Split(d.parts, "\n")[1:]
	lines := make([]paint.Text, len(partRows))
	for y, row := range strings.Split(d.art, "\n")[1:] {
		for x, glyph := range []rune(row) {
			var style paint.Style
			if part := int(partRows[y][x]) - 'a'; part >= 0 && part < shown {
				style = paint.Style{Ink: p.inks[part], Bold: part >= settingParts}
			} else {
				glyph = ' '
			}
			lines[y] = lines[y].Add(glyph, style)
		}
	}
	return lines
}

// describe says in words what the picture shows.
func (p picture) describe(v hangman.View) string {
	switch shown := partsShown(v); {
	case v.Won:
		return "A figure jumps for joy."
	case shown == allParts:
		return "The " + p.subject + " is complete."
	case shown == 0:
		return "Nothing is drawn yet."
	case shown < settingParts:
		return "The picture shows " + prose.List(p.parts[:shown], "and") + "."
	case shown == settingParts:
		return p.bare
	default:
		return "The " + p.subject + " has " + prose.List(p.parts[settingParts:shown], "and") + "."
	}
}

// cheering is the picture for a win.
func cheering(large bool) []paint.Text {
	art := `
 *  .  +
  '   *
+  \O/  .
    |
   / \
━━━━━━━━━`
	if large {
		art = `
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
━━━━━━━━━━━━━━━━━━━━━`
	}
	return paint.Picture{Art: art, Ink: paint.Good, Details: []paint.Detail{
		{Glyphs: "*.'", Ink: paint.Yellow}, {Glyphs: "+", Ink: paint.Pink}, {Glyphs: "━", Ink: paint.Wood},
	}}.Lines()
}

func banner() paint.Text {
	before, after, _ := strings.Cut(bannerText, "HANGMAN")
	return paint.Join(paint.Wood.Text(before), paint.Orange.Bold("HANGMAN"), paint.Wood.Text(after))
}

// emblem has no gallows, which some schools will not show.
func emblem() []paint.Text {
	word := paint.Join(paint.Tiles("PU", paint.Good), paint.Tiles("__", paint.Night), paint.Tiles("LE", paint.Good))
	return append(paint.Beside(nil, 4, cheering(false)), word)
}
