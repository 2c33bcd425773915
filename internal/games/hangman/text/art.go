package text

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
)

// ArtWidth is the width of the space that FigureArt is laid out in.
const ArtWidth = 100

// FigureArt is the Figure for a terminal that has room to draw it from shapes.
func FigureArt(v hangman.View) paint.Art {
	if v.Won {
		return cheeringArt()
	}
	parts := pictureOf(v.Picture).art(v.LivesLeft)
	return paint.Layers(parts[:PartsShown(v)]...)
}

// Heart stands for one life, in a space that is ArtWidth wide.
func Heart() paint.Art {
	const ink = paint.Red
	return paint.Layers(ink.Disc(27, 30, 25), ink.Polygon(3, 44, 51, 28, 51, 97)).Mirrored(50)
}

// face is a head whose look changes as hope fades.
func face(x, y float64, livesLeft int) paint.Art {
	const dark = paint.Night
	eye, mouth := dark.Oval(x-5, y-2, 1.5, 2.2), dark.Line(1.5, x-5, y+4, x-2, y+7, x+2, y+7, x+5, y+4)
	switch livesLeft {
	case 0:
		eye, mouth = dark.Line(1.5, x-7, y-1, x-3, y-2), dark.Line(1.5, x-5, y+8, x-2, y+5, x+2, y+5, x+5, y+8)
	case 1:
		mouth = dark.Oval(x, y+6, 2.6, 2.6)
	}
	return paint.Layers(paint.Peach.Disc(x, y, 13), paint.Red.Oval(x, y-10, 10, 4.5), eye.Mirrored(x), mouth)
}

func lawn(ink paint.Colour) paint.Art { return ink.Oval(50, 96, 50, 4) }

func gallowsArt(livesLeft int) [allParts]paint.Art {
	const wood, x = paint.Wood, 68
	arm := func(side float64) paint.Art {
		return paint.Layers(paint.Yellow.Line(5, x+side*7, 49, x+side*16, 58), paint.Peach.Disc(x+side*18, 60, 3.4))
	}
	leg := func(side float64) paint.Art {
		return paint.Layers(paint.Blue.Line(6, x+side*4, 68, x+side*8, 81), paint.Red.Oval(x+side*10, 85, 5.5, 3))
	}
	return [allParts]paint.Art{
		lawn(paint.Green),
		wood.Box(17, 1, 24, 95),
		wood.Line(4, 20.5, 76, 8, 93).Mirrored(20.5),
		wood.Box(10, 4, 80, 10),
		wood.Line(4, 22, 29, 42, 8),
		paint.Orange.Line(2.5, x, 4, x, 20),
		face(x, 32, livesLeft),
		paint.Layers(paint.Yellow.Polygon(x-7, 45, x+7, 45, x+8, 63, x-8, 63), paint.Blue.Box(x-8, 62, x+8, 69)),
		arm(-1), arm(1), leg(-1), leg(1),
	}
}

func snowmanArt(int) [allParts]paint.Art {
	const snow, x = paint.Dim, 64
	ball := func(y, radius float64) paint.Art {
		return paint.Layers(paint.Cyan.Disc(x, y, radius), snow.Disc(x-1, y-0.5, radius-1.8))
	}
	flake := func(x, y, r float64) paint.Art {
		return paint.Layers(paint.Cyan.Line(1.5, x-r, y-r, x+r, y+r).Mirrored(x), paint.Cyan.Disc(x, y, 1.5))
	}
	arm := func(side float64) paint.Art {
		return paint.Layers(paint.Wood.Line(2.5, x+side*17, 63, x+side*32, 48), paint.Wood.Line(2, x+side*27, 53, x+side*26, 45))
	}
	return [allParts]paint.Art{
		paint.Layers(lawn(paint.Cyan), snow.Oval(50, 95, 46, 3)),
		paint.Wood.Box(14, 78, 20, 95),
		paint.Layers(paint.Green.Polygon(17, 58, 33, 83, 1, 83), paint.Green.Polygon(17, 46, 30, 69, 4, 69)),
		paint.Layers(paint.Green.Polygon(17, 35, 27, 56, 7, 56), snow.Polygon(17, 34, 22, 44, 12, 44)),
		flake(14, 14, 5),
		paint.Layers(flake(92, 20, 4), flake(35, 28, 3), snow.Disc(34, 6, 2), snow.Disc(94, 76, 2), snow.Disc(88, 4, 2)),
		paint.Layers(ball(74, 23), paint.Violet.Disc(x, 67, 2.4), paint.Violet.Disc(x, 76, 2.4), paint.Violet.Disc(x, 85, 2.4)),
		paint.Layers(ball(37, 17), paint.Red.Line(5, x-12, 52, x, 55, x+12, 52), paint.Red.Line(5, x+10, 54, x+13, 66)),
		paint.Layers(paint.Layers(paint.Night.Disc(x-6, 33, 2.2), paint.Night.Line(1.5, x-7, 44, x-3, 47, x, 47)).Mirrored(x),
			paint.Orange.Polygon(x-2, 36, x+13, 41, x-2, 42)),
		arm(-1), arm(1),
		paint.Layers(paint.Violet.Box(x-11, 3, x+11, 22), paint.Yellow.Box(x-11, 16, x+11, 21), paint.Violet.Line(4, x-18, 23, x+18, 23)),
	}
}

func flowerArt(int) [allParts]paint.Art {
	const x, y = 50, 30
	leaf := func(side, y float64) paint.Art {
		return paint.Green.Polygon(x, y, x+side*6, y-9, x+side*14, y-12, x+side*23, y-12, x+side*18, y-4, x+side*10, y)
	}
	middle := paint.Layers(paint.Yellow.Disc(x, y, 10),
		paint.Layers(paint.Night.Disc(x-4, y-3, 1.4), paint.Night.Line(1.4, x-4, y+3, x-2, y+5, x, y+5)).Mirrored(x))
	some := paint.Layers(paint.Pink.Disc(x, y-16, 7.5), paint.Pink.Disc(x-14, y+8, 7.5).Mirrored(x))
	return [allParts]paint.Art{
		lawn(paint.Green),
		paint.Layers(paint.Orange.Polygon(x-15, 78, x+15, 78, x+11, 97, x-11, 97), paint.Yellow.Line(2, x-8, 89, x-4, 86, x, 89).Mirrored(x)),
		paint.Wood.Line(7, x-16, 77, x+16, 77),
		paint.Layers(paint.Orange.Star(13, 13, 14, 8), paint.Yellow.Disc(13, 13, 7.5)),
		paint.Layers(paint.Cyan.Line(8, 79, 15, 95, 15), paint.Cyan.Disc(85, 10, 7), paint.Cyan.Disc(92, 12, 5)),
		paint.Layers(paint.Layers(paint.Violet.Disc(82, 52, 5), paint.Pink.Disc(83, 60, 3.5)).Mirrored(87), paint.Yellow.Line(2, 87, 49, 87, 62)),
		paint.Green.Line(4, x, y+4, x, 72),
		leaf(-1, 70), leaf(1, 66),
		middle,
		paint.Layers(some, middle),
		paint.Layers(paint.Violet.Disc(x, y+16, 7.5), paint.Violet.Disc(x-14, y-8, 7.5).Mirrored(x), some, middle),
	}
}

func cheeringArt() paint.Art {
	const x = 50
	return paint.Layers(
		lawn(paint.Green),
		paint.Yellow.Star(12, 16, 10, 5), paint.Pink.Star(88, 14, 9, 5), paint.Cyan.Star(88, 60, 8, 5), paint.Violet.Star(11, 62, 8, 5),
		paint.Layers(
			paint.Green.Disc(32, 6, 2), paint.Orange.Disc(6, 39, 2), paint.Pink.Disc(20, 82, 2),
			paint.Yellow.Line(5.5, x-7, 45, x-19, 38, x-23, 29), paint.Peach.Disc(x-24, 25, 4),
			paint.Blue.Line(6.5, x-4, 66, x-14, 78), paint.Red.Oval(x-18, 82, 6, 3.4),
		).Mirrored(x),
		paint.Yellow.Box(x-8, 41, x+8, 61), paint.Blue.Box(x-8, 60, x+8, 68),
		face(x, 28, hangman.MaxLives),
	)
}
