package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"unicode/utf8"

	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"codeberg.org/go-fonts/dejavu/dejavusansmonobold"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Sizes in pixels. At this size the font's box-drawing characters just fill a cell, so frames join.
const (
	fontSize, baseline    = 20.4, 19
	cellWidth, cellHeight = 12, 24
	margin                = 20
)

var defaultInk, defaultPaper color.Color = color.RGBA{0xe4, 0xe4, 0xec, 0xff}, color.RGBA{0x1a, 0x1a, 0x26, 0xff}

// drawScreen paints a terminal's cells as pixels, which look the same whatever fonts a reader has.
func drawScreen(screen *vt.Emulator) (*image.RGBA, error) {
	regular, regularErr := loadFace(dejavusansmono.TTF)
	bold, boldErr := loadFace(dejavusansmonobold.TTF)
	if err := cmp.Or(regularErr, boldErr); err != nil {
		return nil, err
	}
	columns, rows := screen.Width(), screen.Height()
	picture := image.NewRGBA(image.Rect(0, 0, columns*cellWidth+2*margin, rows*cellHeight+2*margin))
	fill(picture, picture.Bounds(), defaultPaper)
	for y := range rows {
		for x := range columns {
			cell, face := screen.CellAt(x, y), regular
			if cell.Style.Attrs&uv.AttrBold != 0 {
				face = bold
			}
			box := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(margin+x*cellWidth, margin+y*cellHeight))
			if err := drawCell(picture.SubImage(box).(*image.RGBA), cell, face); err != nil {
				return nil, err
			}
		}
	}
	return picture, nil
}

func loadFace(ttf []byte) (font.Face, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72})
}

func drawCell(target *image.RGBA, cell *uv.Cell, face font.Face) error {
	box := target.Bounds()
	ink, paper := cmp.Or(cell.Style.Fg, defaultInk), cmp.Or(cell.Style.Bg, defaultPaper)
	fill(target, box, paper)
	character, _ := utf8.DecodeRuneInString(cell.Content)
	switch {
	// The font's blocks would leave seams between cells.
	case character == '▀':
		box.Max.Y -= cellHeight / 2
		fill(target, box, ink)
	case '▁' <= character && character <= '█':
		box.Min.Y += int('█'-character) * cellHeight / 8
		fill(target, box, ink)
	default:
		if _, found := face.GlyphAdvance(character); !found {
			return fmt.Errorf("the font has no %q", cell.Content)
		}
		pen := font.Drawer{Dst: target, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(box.Min.X, box.Min.Y+baseline)}
		pen.DrawString(cell.Content)
	}
	return nil
}

func fill(picture *image.RGBA, box image.Rectangle, colour color.Color) {
	draw.Draw(picture, box, image.NewUniform(colour), image.Point{}, draw.Src)
}
