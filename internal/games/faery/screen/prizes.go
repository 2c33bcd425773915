package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

// prizeWidth is that of the space that a prize is drawn in, and prizeMiddle is halfway across it.
const prizeWidth, prizeMiddle = 140, 70

// prizeArt is a tier's prize drawn from shapes. Nobody leaves without a picture.
func prizeArt(tier int) (art paint.Art, width float64) {
	if tier == 0 {
		return figure(faery.Dasy), figureWidth
	}
	return [...]func() paint.Art{1: wandArt, 2: dragonArt, 3: castleArt}[tier](), prizeWidth
}

func wandArt() paint.Art {
	const x = prizeMiddle
	return paint.Layers(
		paint.Layers(
			paint.Cyan.Star(22, 18, 9, 4), paint.Pink.Star(12, 52, 6, 4), paint.Cyan.Star(30, 80, 7, 4), paint.Yellow.Disc(42, 7, 2), paint.Yellow.Disc(34, 48, 2),
			paint.Pink.Line(3, x, 58, 58, 62, 53, 69, 58, 76, 52, 83, 46, 86, 48, 93),
		).Mirrored(x),
		paint.Violet.Line(6, x, 50, x, 96),
		paint.Orange.Star(x, 34, 35, 5), paint.Yellow.Star(x, 34, 30, 5),
		paint.Layers(paint.Night.Oval(x-6, 30, 1.8, 2.6), paint.Pink.Disc(x-10, 36, 2), paint.Night.Line(1.6, x-5, 38, x-2, 41, x, 41)).Mirrored(x),
	)
}

func dragonArt() paint.Art {
	const x, green = prizeMiddle, paint.Green
	return paint.Layers(
		paint.Layers(green.Line(7, 84, 88, 104, 91, 116, 85, 120, 76), paint.Orange.Polygon(112, 76, 123, 63, 128, 79)),
		paint.Layers(
			paint.Yellow.Star(10, 10, 7, 4),
			paint.Violet.Polygon(56, 60, 28, 22, 4, 62, 18, 55, 27, 68, 38, 60, 52, 74), green.Line(3, 56, 60, 28, 22, 4, 62), green.Line(1.5, 28, 22, 27, 66),
			paint.Orange.Polygon(52, 20, 50, 1, 63, 12),
		).Mirrored(x),
		green.Oval(x, 73, 22, 24), paint.Yellow.Oval(x, 76, 13, 18), green.Oval(x, 27, 22, 17), green.Oval(x, 39, 25, 13),
		paint.Layers(
			paint.Orange.Line(1.5, 60, 68, x, 68), paint.Orange.Line(1.5, 59, 76, x, 76), paint.Orange.Line(1.5, 60, 84, x, 84),
			green.Oval(51, 94, 11, 5.5), paint.Orange.Disc(43, 96, 2), paint.Orange.Disc(49, 98, 2),
			paint.Dim.Oval(60, 24, 5.5, 6.5), paint.Night.Oval(61, 25, 2.6, 3.6), paint.Night.Disc(66, 34, 1.2), paint.Pink.Disc(51, 36, 3),
			paint.Night.Polygon(56, 40, x+1, 41, x+1, 49, 63, 47), paint.Dim.Polygon(60, 40, 66, 40.5, 63, 45),
		).Mirrored(x),
	)
}

func castleArt() paint.Art {
	const x = prizeMiddle
	tower := func(x, top, half float64) paint.Art {
		peak := top - 2*half
		return paint.Layers(
			paint.Dim.Line(1, x, peak, x, peak-7), paint.Red.Polygon(x, peak-8, x+9, peak-5, x, peak-2),
			paint.Violet.Box(x-half, top, x+half, 90), paint.Pink.Polygon(x-half-4, top+1, x, peak-1, x+half+4, top+1),
			paint.Yellow.Line(4, x, top+8, x, top+12),
		)
	}
	wall := paint.Dim.Box(14, 66, x+1, 90)
	for left := 23.0; left < x; left += 8 {
		wall = paint.Layers(wall, paint.Dim.Box(left, 62, left+4, 67))
	}
	return paint.Layers(
		paint.Yellow.Star(12, 12, 6, 4).Mirrored(x),
		tower(x, 30, 11), tower(42, 42, 8), tower(2*x-42, 42, 8), wall.Mirrored(x), tower(14, 56, 7), tower(2*x-14, 56, 7),
		paint.Yellow.Line(4, x, 50, x, 54),
		paint.Layers(paint.Blue.Line(4, 32, 75, 32, 79), paint.Blue.Line(4, 48, 75, 48, 79)).Mirrored(x),
		paint.Wood.Line(18, x, 79, x, 88), paint.Green.Line(4, 3, 90, 2*x-3, 90), paint.Blue.Line(8, 4, 96, 2*x-4, 96),
		paint.Layers(paint.Cyan.Line(1, 14, 96, 22, 96), paint.Cyan.Line(1, 36, 97, 46, 97)).Mirrored(x),
		paint.Wood.Polygon(x-9, 87, x+9, 87, x+14, 100, x-14, 100),
	)
}
