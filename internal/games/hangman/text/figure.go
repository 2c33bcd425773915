package text

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// A picture has twelve parts: six of its setting, then six of its subject.
const (
	settingParts = 6
	allParts     = 12
)

// A picture is what the misses draw.
type picture struct {
	// These tell of the setting alone, of some {parts} of the subject, and of all of it.
	bare, begun, complete msg.Message
	parts                 [allParts]msg.Pattern
	inks                  [allParts]paint.Colour
	large, small          drawing
	art                   func(livesLeft int) [allParts]paint.Art
}

// A drawing is art laid over a map of it, in which a letter from a to l says
// which part each character belongs to.
type drawing struct {
	art, parts string
}

// The large stick figure's face changes as hope fades.
const calmFace, worriedFace, sadFace = "o.o", "O_O", ">_<"

// PartsShown spreads the parts over the lives, so that every miss adds at least
// one and the last completes the picture. Extra lives start on the setting.
func PartsShown(v hangman.View) int {
	toDraw := max(v.Lives, allParts-settingParts)
	return allParts - toDraw + toDraw*(v.Lives-v.LivesLeft)/v.Lives
}

// Figure draws as much of the picture as the misses have.
func Figure(v hangman.View, large bool) []paint.Text {
	p := pictureOf(v.Picture)
	d := p.small
	if large {
		d = p.large
	}
	switch {
	case v.Won:
		return Cheering(large)
	case v.LivesLeft == 0:
		d.art = strings.Replace(d.art, calmFace, sadFace, 1)
	case v.LivesLeft == 1:
		d.art = strings.Replace(d.art, calmFace, worriedFace, 1)
	}

	shown, partRows := PartsShown(v), strings.Split(d.parts, "\n")[1:]
	lines := make([]paint.Text, len(partRows))
	for y, row := range strings.Split(d.art, "\n")[1:] {
		lines[y] = paint.Colouring(row, func(x int, glyph rune) (rune, paint.Style) {
			if part := int(partRows[y][x]) - 'a'; part >= 0 && part < shown {
				return glyph, paint.Style{Ink: p.inks[part], Bold: part >= settingParts}
			}
			return ' ', paint.Style{}
		})
	}
	return lines
}

// DescribeFigure says in words what the picture shows.
func DescribeFigure(v hangman.View) msg.Message {
	p := pictureOf(v.Picture)
	switch shown := PartsShown(v); {
	case v.Won:
		return msg.New("A figure jumps for joy.")
	case shown == allParts:
		return p.complete
	case shown == 0:
		return msg.New("Nothing is drawn yet.")
	case shown < settingParts:
		return msg.New("The picture shows {parts}.").With("parts", msg.And(msg.Each(p.parts[:shown], msg.New)...))
	case shown == settingParts:
		return p.bare
	default:
		return p.begun.With("parts", msg.And(msg.Each(p.parts[settingParts:shown], msg.New)...))
	}
}

// Cheering is the picture for a win.
func Cheering(large bool) []paint.Text {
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
