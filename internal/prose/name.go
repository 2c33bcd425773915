package prose

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// blanks are drawn as a gap, though Unicode counts them as letters or symbols: the Hangul
// fillers, and the empty cells of Braille, ideographs, objects, hieroglyphs, Khitan and music.
const blanks = "\u115f\u1160\u3164\uffa0\u2800\u303f\ufffc\U00013441\U00013442\U00016fe4\U0001d159"

// Name is a typed name as it is shown, or "" if there would be nothing to see.
// Of what is invisible it keeps only the joiners and selectors that may shape the character before them.
func Name(typed string) string {
	last := ' '
	return Clean(strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
		case strings.ContainsRune(blanks, r):
			r = ' '
		case unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r),
			unicode.Is(unicode.Join_Control, r) && last <= unicode.MaxASCII,
			unicode.IsMark(r) && last == ' ':
			return -1
		}
		last = r
		return r
	}, Clean(typed)))
}

// SameName reports whether two names could be taken for each other: they look alike as they stand, or
// in small letters. It is not transitive, and so has no key: "lan" is both "Ian" and "Lan", who differ.
func SameName(a, b string) bool {
	a, b = unshaped(a), unshaped(b)
	return outline(a) == outline(b) || outline(small(a)) == outline(small(b))
}

// HasName reports whether a name could be taken for any of some others.
func HasName(others []string, name string) bool {
	return slices.ContainsFunc(others, func(other string) bool { return SameName(other, name) })
}

// unshaped is a name without its joiners and selectors, which many fonts ignore.
func unshaped(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Join_Control, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, Name(name))
}

// small goes by way of capitals, since some have two small letters.
func small(name string) string { return strings.ToLower(strings.ToUpper(norm.NFKC.String(name))) }

// outline is the same for text that looks the same. It is the skeleton of Unicode's UTS #39, but for two things.
func outline(name string) string {
	// An m is hidden from it, or it would be read as rn, and Amie would be Arnie.
	skeleton := confusables.Skeleton(strings.ReplaceAll(norm.NFD.String(name), "m", "\x00"))
	// A mark that is drawn over its twin, or over the dot of an i, adds nothing.
	letters := slices.CompactFunc([]rune(skeleton), func(a, b rune) bool { return a == b && unicode.Is(unicode.Mn, a) })
	return strings.ReplaceAll(string(letters), "i\u0307", "i")
}
