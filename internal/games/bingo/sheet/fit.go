package sheet

import (
	"strings"
	"unicode"
)

const (
	lineHeight    = 1.2 // as in sheet.css
	legible    mm = 2.1 // six points
)

// fit returns the largest size of type, up to limit, at which text fits room.
// A word is split only if the text would otherwise be too small to read.
func fit(text string, room box, limit mm) mm {
	runs := unbreakableRuns(text)
	whole := fitWhole(runs, room, limit)
	if whole >= legible {
		return whole
	}
	// A slight gain would not make up for a split word.
	if split := shrink(runs, room, min(limit, 1.4*legible)); split > 1.5*whole {
		return split
	}
	return whole
}

// fitWhole is fit with no word split.
func fitWhole(runs []run, room box, limit mm) mm {
	for _, r := range runs {
		limit = min(limit, room.Width/mm(width(r.text)))
	}
	return shrink(runs, room, limit)
}

// fill returns the size at which a picture fills room. However many characters make it, it is drawn as one.
func fill(room box) mm { return min(room.Width/pictureWidth, room.Height/lineHeight) }

// shrink reduces size until the runs' lines fit the room's height.
func shrink(runs []run, room box, size mm) mm {
	for mm(countLines(runs, float64(room.Width/size)))*size*lineHeight > room.Height {
		size *= 0.97
	}
	return size
}

// countLines wraps runs as a browser does, to a measure in ems.
func countLines(runs []run, measure float64) int {
	measure += 1e-9 // so that rounding cannot split a word that fits exactly
	lines, used := 1, 0.0
	for _, r := range runs {
		if r.afterSpace {
			used += width(" ")
		}
		if used > 0 && used+width(r.text) > measure {
			lines, used = lines+1, 0
		}
		for _, char := range r.text {
			w := charWidth(char)
			if used > 0 && used+w > measure {
				lines, used = lines+1, 0
			}
			used += w
		}
	}
	return lines
}

// A run is text that a browser keeps on one line if it can.
type run struct {
	text       string
	afterSpace bool
}

func unbreakableRuns(text string) []run {
	var runs []run
	for word := range strings.SplitSeq(text, " ") {
		spaced, start, previous := len(runs) > 0, 0, ' '
		for i, char := range word {
			if i > 1 && canBreak(previous, char) {
				runs = append(runs, run{word[start:i], spaced})
				spaced, start = false, i
			}
			previous = char
		}
		runs = append(runs, run{word[start:], spaced})
	}
	return runs
}

// canBreak knows only the safest places, as missing one just makes type smaller.
func canBreak(before, after rune) bool {
	if before == '-' {
		return unicode.IsLetter(after)
	}
	return isUnspaced(before) && isUnspaced(after)
}

// isUnspaced reports whether char is of a script that wraps between any letters.
func isUnspaced(char rune) bool {
	return unicode.Is(unicode.Lo, char) && unicode.In(char, unicode.Han, unicode.Hiragana, unicode.Katakana)
}
