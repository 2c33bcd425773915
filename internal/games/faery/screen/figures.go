package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
)

// figureWidth is that of the space that a faery is drawn in, and middle is where she stands.
const figureWidth, middle = 100, 50

// A costume is what sets a faery apart: her left wing, and what she wears behind and over her head and on her dress.
type costume struct {
	wing, behind, hair, dress paint.Art
}

func costumeOf(f faery.Faery) costume {
	const red, orange, yellow, cyan, white = paint.Red, paint.Orange, paint.Yellow, paint.Cyan, paint.Dim
	fringe := func(ink paint.Colour) paint.Art { return ink.Oval(middle, 22, 19, 8) }
	switch f {
	case faery.Faer:
		return costume{
			wing:   paint.Layers(orange.Polygon(44, 70, 14, 80, 16, 68, 2, 52, 13, 52, 8, 28, 26, 50), yellow.Polygon(42, 68, 24, 70, 17, 50)),
			behind: red.Polygon(26, 44, 24, 8, 37, 16, 50, -4, 63, 16, 76, 8, 74, 44), hair: fringe(red), dress: yellow.Polygon(50, 68, 57, 84, 43, 84),
		}
	case faery.Yani:
		return costume{
			wing:   paint.Layers(white.Oval(20, 62, 18, 9), white.Oval(25, 78, 10, 7)),
			behind: paint.Layers(orange.Star(middle, 34, 38, 10), yellow.Disc(middle, 34, 25)), hair: fringe(yellow), dress: orange.Disc(middle, 77, 6),
		}
	case faery.Bezo:
		return costume{
			wing:   paint.Layers(cyan.Disc(16, 52, 15), cyan.Disc(23, 73, 10), white.Disc(13, 49, 6)),
			behind: paint.Layers(paint.Wood.Line(3, 42, 18, 34, 6), yellow.Disc(32, 6, 6)).Mirrored(middle), hair: fringe(paint.Wood),
			dress: paint.Layers(paint.Night.Line(5, 41, 69, 59, 69), paint.Night.Line(5, 35, 81, 65, 81)),
		}
	case faery.Dasy:
		return costume{
			wing:   paint.Layers(paint.Pink.Oval(17, 56, 16, 12), paint.Pink.Oval(22, 76, 11, 9), white.Disc(13, 55, 5)),
			behind: yellow.Oval(middle, 36, 25, 21), dress: white.Disc(middle, 77, 6),
			hair: paint.Layers(fringe(yellow), white.Disc(33, 15, 9).Mirrored(middle), white.Disc(middle, 10, 9), orange.Disc(33, 15, 3).Mirrored(middle), orange.Disc(middle, 10, 3)),
		}
	case faery.Lena:
		return costume{
			wing:   paint.Layers(paint.Green.Polygon(44, 72, 18, 72, 5, 58, 1, 34, 22, 42), yellow.Line(2, 40, 68, 10, 46)),
			behind: paint.Wood.Oval(middle, 38, 24, 21), hair: paint.Green.Polygon(24, 30, 36, 12, 50, 6, 68, -2, 64, 12, 76, 30, 50, 25), dress: yellow.Line(3, 42, 70, 58, 70),
		}
	case faery.Qige:
		return costume{
			wing:   paint.Layers(cyan.Disc(16, 68, 13), cyan.Polygon(4, 63, 14, 38, 28, 63), cyan.Line(8, 20, 68, 40, 66)),
			behind: paint.Blue.Oval(middle, 38, 24, 20), hair: paint.Layers(white.Line(14, 32, 21, 68, 21), white.Disc(46, 12, 11), white.Disc(60, 15, 9)), dress: cyan.Disc(middle, 78, 5),
		}
	}
	return costume{
		wing:   paint.Layers(paint.Blue.Polygon(44, 72, 20, 80, 18, 67, 5, 62, 1, 36, 26, 46), yellow.Disc(13, 52, 3.5)),
		behind: paint.Violet.Oval(middle, 40, 24, 20), dress: yellow.Star(middle, 77, 8, 4),
		hair: paint.Layers(paint.Violet.Polygon(22, 29, 38, 17, 54, -3, 63, 17, 78, 29), yellow.Disc(51, 17, 4)),
	}
}

// figure is a faery drawn from shapes.
func figure(f faery.Faery) paint.Art {
	const skin = paint.Peach
	c := costumeOf(f)
	return paint.Layers(
		c.wing.Mirrored(middle), c.behind,
		paint.Layers(skin.Line(5, 44, 86, 43, 97), skin.Line(4, 42, 62, 28, 72)).Mirrored(middle),
		text.FaeryColour(f).Polygon(43, 55, 57, 55, 71, 89, 29, 89), c.dress,
		skin.Oval(middle, 38, 20, 19), c.hair,
		paint.Night.Oval(41.5, 38, 2.6, 3.4).Mirrored(middle), paint.Red.Oval(middle, 49, 5, 2),
	)
}

// drawDancer fills a canvas with the game's emblem.
func drawDancer(c *paint.Canvas) { c.Sketch(figure(faery.Dasy), figureWidth) }

// twinkles are what a faery leaves when she is freed.
func twinkles(ink paint.Colour) paint.Art {
	return paint.Layers(ink.Star(middle, 52, 30, 5), ink.Disc(14, 24, 3), ink.Disc(86, 30, 3), ink.Disc(20, 84, 3), ink.Disc(82, 80, 3))
}
