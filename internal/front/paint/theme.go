package paint

import (
	"image/color"
	"strings"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"parlour/internal/msg"
)

// A Colour is a name for a Theme to interpret.
type Colour uint8

// The palette. Default is the terminal's own colour.
const (
	Default Colour = 0
	Dim            = Colour(msg.Dim)
	Faint          = Colour(msg.Faint)
	Red            = Colour(msg.Red)
	Orange         = Colour(msg.Orange)
	Yellow         = Colour(msg.Yellow)
	Green          = Colour(msg.Green)
	Cyan           = Colour(msg.Cyan)
	Blue           = Colour(msg.Blue)
	Violet         = Colour(msg.Violet)
	Pink           = Colour(msg.Pink)
	Wood           = Colour(msg.Wood)
	Night          = Colour(msg.Night) // the back of a card
	Peach          = Night + 1         // for faces in art

	colourCount = Peach + 1

	Accent = Violet
	Good   = Green
	Bad    = Red
)

// A shade is one colour's look as ink on each background, and as paper.
type shade struct {
	onDark, onLight, paper    uint32
	basicOnDark, basicOnLight ansi.BasicColor
	pale                      bool // as paper it needs dark ink
}

var palette = [colourCount]shade{
	Dim:    {0x9a9aae, 0x62627a, 0xe4e4ec, ansi.White, ansi.BrightBlack, true},
	Faint:  {0x62627a, 0x9a9aae, 0x55556a, ansi.BrightBlack, ansi.BrightBlack, false},
	Red:    {0xff6b6b, 0xc62828, 0xd32f2f, ansi.BrightRed, ansi.Red, false},
	Orange: {0xffa557, 0xb85400, 0xffa040, ansi.Yellow, ansi.Red, true},
	Yellow: {0xffd75f, 0x8f6c00, 0xffd333, ansi.BrightYellow, ansi.Yellow, true},
	Green:  {0x5fd787, 0x1b7d3a, 0x1e8a42, ansi.BrightGreen, ansi.Green, false},
	Cyan:   {0x8ff0ff, 0x00687a, 0x5fd7ef, ansi.BrightCyan, ansi.Cyan, true},
	Blue:   {0x6aa9ff, 0x1558c0, 0x1f66d6, ansi.BrightBlue, ansi.Blue, false},
	Violet: {0xc3a1ff, 0x6c3fc7, 0x7a4fd6, ansi.BrightMagenta, ansi.Magenta, false},
	Pink:   {0xff8fcf, 0xbf2a80, 0xcf3a8f, ansi.BrightMagenta, ansi.Magenta, false},
	Wood:   {0xc69c6d, 0x845426, 0x845426, ansi.Yellow, ansi.Black, false},
	Night:  {0x8787af, 0x303046, 0x303046, ansi.BrightBlack, ansi.Black, false},
	Peach:  {0xffd2a8, 0xb85400, 0xffd2a8, ansi.BrightWhite, ansi.Yellow, true},
}

const (
	darkInk = 0x1c1c1c
	paleInk = 0xffffff
)

// A Theme fits colours and characters to one terminal.
type Theme struct {
	Profile colorprofile.Profile
	Light   bool // the background is light
	ASCII   bool // frames and art use nothing beyond ASCII
	// Ink, if set, replaces the terminal's own colour for ordinary text on a dark background.
	Ink Colour
	// Language is the reader's.
	Language *msg.Language
}

// Render returns text with the escape codes that colour it, or with none for a pipe.
func (t Theme) Render(text Text) string {
	var out strings.Builder
	for _, span := range text {
		if span.Text == "" {
			continue
		}
		style := t.resolve(span.Style)
		out.WriteString(style.Styled(t.glyphs(span.Text)))
	}
	return out.String()
}

func (t Theme) resolve(s Style) uv.Style {
	var style uv.Style
	if t.Profile <= colorprofile.NoTTY {
		return style
	}
	if s.Bold {
		style.Attrs |= uv.AttrBold
	}
	switch {
	case t.Profile == colorprofile.ASCII && s.Paper != Default && s.Paper != Night:
		style.Attrs |= uv.AttrReverse
	case t.Profile == colorprofile.ASCII && s.Ink == Faint:
		style.Attrs |= uv.AttrFaint
	case t.Profile == colorprofile.ASCII:
	case s.Paper != Default:
		style.Fg, style.Bg = t.onPaper(s)
	case s.Solid:
		_, style.Fg = t.onPaper(Style{Paper: s.Ink})
	case s.Ink == Yellow && s.Bold && t.Light && t.Profile == colorprofile.ANSI:
		style.Fg, style.Bg = t.onPaper(Style{Paper: Yellow}) // No basic yellow can be read on white.
	case s.Ink != Default:
		style.Fg = t.ink(s.Ink, t.Light)
	case t.Ink != Default && !t.Light:
		style.Fg = t.ink(t.Ink, t.Light)
	}
	return style
}

func (t Theme) ink(c Colour, onLight bool) color.Color {
	if onLight {
		return t.pick(palette[c].onLight, palette[c].basicOnLight)
	}
	return t.pick(palette[c].onDark, palette[c].basicOnDark)
}

func (t Theme) onPaper(s Style) (ink, paper color.Color) {
	look := palette[s.Paper]
	paper, ink = t.pick(look.paper, look.basicOnLight), t.pick(paleInk, ansi.BrightWhite)
	if look.pale {
		paper, ink = t.pick(look.paper, look.basicOnDark), t.pick(darkInk, ansi.Black)
	}
	if s.Solid {
		_, ink = t.onPaper(Style{Paper: s.Ink})
	} else if s.Ink != Default {
		ink = t.ink(s.Ink, look.pale)
	}
	return ink, paper
}

// pick uses a chosen basic colour on a 16-colour terminal, where the nearest
// one would make several of the palette look alike.
func (t Theme) pick(rgb uint32, basic ansi.BasicColor) color.Color {
	if t.Profile == colorprofile.ANSI {
		return basic
	}
	return t.Profile.Convert(color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff})
}

func (t Theme) glyphs(text string) string {
	if t.ASCII {
		return strings.Map(toASCII, text)
	}
	return text
}
