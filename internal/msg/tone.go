package msg

// A Tone is how some words stand out: at most one colour, with any of the marks.
// Each front end decides what that looks like.
type Tone uint8

// The colours.
const (
	Dim   Tone = iota + 1 // secondary text
	Faint                 // things that are used up
	Red
	Orange
	Yellow
	Green
	Cyan
	Blue
	Violet
	Pink
	Wood
	Night

	Accent = Violet
	Good   = Green
	Bad    = Red
)

// The marks.
const (
	Bold  Tone = 1 << (iota + 4)
	Whole      // not to be broken across lines
	Chip       // on a patch of the colour
)

// Colour is the tone without its marks.
func (t Tone) Colour() Tone { return t & (Bold - 1) }

// over adds the marks of the words around, and their colour if the tone has none.
func (t Tone) over(around Tone) Tone {
	if t.Colour() != 0 {
		around -= around.Colour()
	}
	return t | around
}
