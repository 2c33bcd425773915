package bingo

import "parlour/internal/msg"

// An entry is one of the patterns that halls play.
type entry struct {
	name  Pattern
	title msg.Pattern
	fits  func(Shape) bool
	ways  func(Shape) []Way
}

// otherNames holds what some halls say instead.
var otherNames = map[Pattern]Pattern{
	"blackout": Full, "coverall": Full, "full-house": Full, "four-corners": Corners, "letter-x": X, "double-bingo": TwoLines,
	"picture-frame": "frame", "letter-o": "frame", "cross": "plus",
}

func anyShape(Shape) bool     { return true }
func isWide(s Shape) bool     { return s.Columns > 3 }
func hasCentre(s Shape) bool  { return s.Rows%2 == 1 && s.Columns%2 == 1 }
func fiveSquare(s Shape) bool { return s == Shape{5, 5} }

// figure is a pattern that lies one way, and stretches to the card. It is given a square's place, and the last row's and column's.
func figure(name Pattern, title msg.Pattern, fits func(Shape) bool, holds func(r, c, bottom, right int) bool) entry {
	return entry{name, title, fits, func(s Shape) []Way {
		return []Way{s.where(func(r, c int) bool { return holds(r, c, s.Rows-1, s.Columns-1) })}
	}}
}

func picture(name Pattern, title msg.Pattern, rows string) entry {
	return entry{name, title, fiveSquare, func(Shape) []Way { return []Way{wayOf(rows)} }}
}

func anyWayUp(name Pattern, title msg.Pattern, rows string) entry {
	return entry{name, title, fiveSquare, func(s Shape) []Way { return s.turned(wayOf(rows)) }}
}

// A saved game names its patterns, so none may change its squares.
var library = []entry{
	{Line, "a line", anyShape, Shape.lines},
	{TwoLines, "two lines", anyShape, func(s Shape) []Way { return anyOf(2, s.lines()) }},
	figure(Corners, "the corners", anyShape, func(r, c, bottom, right int) bool { return r%bottom == 0 && c%right == 0 }),
	{X, "an X", Shape.isSquare, func(s Shape) []Way { return anyOf(2, s.diagonals()) }},
	figure(Full, "a full house", anyShape, func(_, _, _, _ int) bool { return true }),

	{"three-lines", "three lines", fiveSquare, func(s Shape) []Way { return anyOf(3, s.lines()) }},
	{"row", "a row", Shape.isSquare, Shape.rows},
	{"column", "a column", anyShape, Shape.columns},
	{"diagonal", "a diagonal", Shape.isSquare, Shape.diagonals},
	{"postage-stamp", "a postage stamp", anyShape, Shape.stamps},
	{"two-stamps", "two postage stamps", func(s Shape) bool { return s.Rows > 3 }, func(s Shape) []Way { return anyOf(2, s.stamps()) }},
	{"block-of-four", "a block of four", isWide, func(s Shape) []Way { return s.blocks(2, 2) }},
	{"six-pack", "a six-pack", anyShape, func(s Shape) []Way { return append(s.blocks(2, 3), s.blocks(3, 2)...) }},
	{"block-of-eight", "a block of eight", isWide, func(s Shape) []Way { return append(s.blocks(2, 4), s.blocks(4, 2)...) }},
	{"block-of-nine", "a block of nine", isWide, func(s Shape) []Way { return s.blocks(3, 3) }},
	figure("frame", "the frame", anyShape, func(r, c, bottom, right int) bool { return r%bottom == 0 || c%right == 0 }),
	figure("top-and-bottom", "the top and bottom", anyShape, func(r, _, bottom, _ int) bool { return r%bottom == 0 }),
	figure("plus", "the plus sign", hasCentre, func(r, c, bottom, right int) bool { return r == bottom/2 || c == right/2 }),
	figure("letter-t", "the letter T", hasCentre, func(r, c, _, right int) bool { return r == 0 || c == right/2 }),
	figure("letter-l", "the letter L", anyShape, func(r, c, bottom, _ int) bool { return r == bottom || c == 0 }),
	figure("letter-u", "the letter U", anyShape, func(r, c, bottom, right int) bool { return r == bottom || c%right == 0 }),

	picture("inside-frame", "the inside frame", "...../.xxx./.x.x./.xxx./....."),
	picture("inside-corners", "the inside corners", "...../.x.x./...../.x.x./....."),
	picture("four-stamps", "four postage stamps", "xx.xx/xx.xx/...../xx.xx/xx.xx"),
	picture("broken-frame", "the broken frame", "x.x.x/...../x...x/...../x.x.x"),
	picture("diamond", "the diamond", "..x../.x.x./x...x/.x.x./..x.."),
	picture("small-diamond", "the small diamond", "...../..x../.x.x./..x../....."),
	picture("full-diamond", "the full diamond", "..x../.xxx./xxxxx/.xxx./..x.."),
	picture("checkerboard", "the checkerboard", "x.x.x/.x.x./x.x.x/.x.x./x.x.x"),
	picture("layer-cake", "the layer cake", "xxxxx/...../xxxxx/...../xxxxx"),
	picture("picket-fence", "the picket fence", "x.x.x/x.x.x/x.x.x/x.x.x/x.x.x"),
	picture("railroad-tracks", "the railroad tracks", ".x.x./.x.x./.x.x./.x.x./.x.x."),
	picture("ladder", "the ladder", ".x.x./.xxx./.x.x./.xxx./.x.x."),
	picture("bullseye", "the bullseye", "xxxxx/x...x/x.x.x/x...x/xxxxx"),
	picture("pyramid", "the pyramid", "...../...../..x../.xxx./xxxxx"),
	picture("hourglass", "the hourglass", "xxxxx/.xxx./..x../.xxx./xxxxx"),
	picture("bow-tie", "the bow tie", "...../xx.xx/xxxxx/xx.xx/....."),
	picture("butterfly", "the butterfly", "x...x/xx.xx/xxxxx/xx.xx/x...x"),
	picture("heart", "the heart", ".x.x./xxxxx/xxxxx/.xxx./..x.."),
	picture("star", "the star", "x.x.x/.xxx./xxxxx/.xxx./x.x.x"),
	picture("smile", "the smile", "...../.x.x./...../x...x/.xxx."),
	picture("tree", "the tree", "..x../.xxx./xxxxx/..x../..x.."),
	picture("house", "the house", "..x../.xxx./xxxxx/xx.xx/xx.xx"),
	picture("crown", "the crown", "...../x.x.x/x.x.x/xxxxx/xxxxx"),
	picture("anchor", "the anchor", ".xxx./..x../..x../x.x.x/xxxxx"),
	picture("airplane", "the airplane", "...x./x..x./xxxxx/x..x./...x."),
	picture("umbrella", "the umbrella", ".xxx./xxxxx/..x../..x../.xx.."),
	picture("goalpost", "the goalpost", "x...x/x...x/xxxxx/..x../..x.."),
	picture("flag", "the flag", "xxxxx/xxxxx/xxxxx/x..../x...."),
	picture("candy-cane", "the candy cane", ".xxx./.x.x./...x./...x./...x."),
	picture("turtle", "the turtle", "..x../xxxxx/.xxx./.xxx./x...x"),
	picture("windmill", "the windmill", ".xx../..x.x/xxxxx/x.x../..xx."),
	picture("staircase", "the staircase", "....x/...xx/..xxx/.xxxx/xxxxx"),
	picture("lucky-seven", "the lucky seven", "xxxxx/...x./..x../.x.../x...."),
	picture("snowflake", "the snowflake", "x.x.x/.xxx./xx.xx/.xxx./x.x.x"),
	picture("fish", "the fish", "...../x.xx./xxxxx/x.xx./....."),
	picture("sailboat", "the sailboat", "..x../..xx./..x../xxxxx/.xxx."),
	picture("rocket", "the rocket", "..x../.xxx./.xxx./.xxx./x.x.x"),
	picture("trophy", "the trophy", "xxxxx/xxxxx/.xxx./..x../.xxx."),
	picture("top-hat", "the top hat", "...../.xxx./.xxx./.xxx./xxxxx"),
	picture("letter-a", "the letter A", "xxxxx/x...x/xxxxx/x...x/x...x"),
	picture("letter-c", "the letter C", "xxxxx/x..../x..../x..../xxxxx"),
	picture("letter-e", "the letter E", "xxxxx/x..../xxxx./x..../xxxxx"),
	picture("letter-f", "the letter F", "xxxxx/x..../xxxx./x..../x...."),
	picture("letter-h", "the letter H", "x...x/x...x/xxxxx/x...x/x...x"),
	picture("letter-i", "the letter I", "xxxxx/..x../..x../..x../xxxxx"),
	picture("letter-m", "the letter M", "x...x/xx.xx/x.x.x/x...x/x...x"),
	picture("letter-n", "the letter N", "x...x/xx..x/x.x.x/x..xx/x...x"),
	picture("letter-p", "the letter P", "xxxxx/x...x/xxxxx/x..../x...."),
	picture("letter-s", "the letter S", "xxxxx/x..../xxxxx/....x/xxxxx"),
	picture("letter-v", "the letter V", "x...x/x...x/x...x/.x.x./..x.."),
	picture("letter-w", "the letter W", "x...x/x...x/x.x.x/xx.xx/x...x"),
	picture("letter-y", "the letter Y", "x...x/.x.x./..x../..x../..x.."),
	picture("letter-z", "the letter Z", "xxxxx/...x./..x../.x.../xxxxx"),
	anyWayUp("kite", "a kite", "...xx/...xx/..x../.x.../x...."),
	anyWayUp("arrow", "an arrow", "..xxx/...xx/..x.x/.x.../x...."),
	anyWayUp("arrowhead", "an arrowhead", "xxx../xx.../x..../...../....."),
	anyWayUp("crazy-t", "a T any way up", "xxxxx/..x../..x../..x../..x.."),
	anyWayUp("crazy-l", "an L any way up", "x..../x..../x..../x..../xxxxx"),
	anyWayUp("barbell", "a barbell", "xx.../xx.../..x../...xx/...xx"),
}
