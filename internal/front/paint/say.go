package paint

import "parlour/internal/msg"

// Say words a message in a language, with its tones as styles.
func Say(in *msg.Language, m msg.Message) Text {
	spans := in.Spans(m)
	if len(spans) == 0 {
		return nil
	}
	text := make(Text, len(spans))
	for i, span := range spans {
		style := Style{Ink: ColourOf(span.Tone), Bold: span.Tone&msg.Bold != 0, Whole: span.Tone&msg.Whole != 0}
		if span.Tone&msg.Chip != 0 {
			style.Ink, style.Paper, style.Bold = Default, style.Ink, true
		}
		text[i] = Span{Text: span.Text, Style: style}
	}
	return text
}

// Say words a message for whoever is looking at the canvas.
func (c *Canvas) Say(m msg.Message) Text { return Say(c.theme.Language, m) }

// ColourOf is the colour of a tone.
func ColourOf(tone msg.Tone) Colour { return Colour(tone.Colour()) }

// Tone is the colour as a message can have it.
func (c Colour) Tone() msg.Tone { return msg.Tone(c) }

// Language is that of whoever is looking at the canvas.
func (c *Canvas) Language() *msg.Language { return c.theme.Language }
