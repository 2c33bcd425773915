package prose

import (
	"testing"
	"unicode"
)

func TestRealNamesStayAsTyped(t *testing.T) {
	for _, name := range []string{
		"Ada", "Mary-Jane O'Neil", "Zoë", "Nguyễn Thị", "Ọ\u0300ṣun", "Дарья", "Οδυσσέας", "李小龍", "葛\U000e0100城", "ゆうこ", "김민준", "Ａｄａ",
		"علی\u200cرضا", "שָׂרָה", "प्रिया", "ශ්\u200dරී", "മോഹന്\u200d", "น้ำ", "⠁⠙⠁", "?",
		"👩\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈", "👍🏽", "❤\ufe0f", "1\ufe0f\u20e3", "🇫🇷",
	} {
		if got := Name(name); got != name {
			t.Errorf("Name(%+q) = %+q", name, got)
		}
	}
}

func TestANameLosesWhatCannotBeSeen(t *testing.T) {
	for typed, want := range map[string]string{
		"h\u200d":                    "h",
		"\u200dh\u200c\u200di":       "hi",
		"\u3164Ada\u2800\u2800Lee ":  "Ada Lee",
		"Ada\u00a0\u3000Lee":         "Ada Lee",
		"\u202eAda\u2069\u00ad":      "Ada",
		"\u0301Ada \u0301":           "Ada",
		"Zoe\u034f\u0308":            "Zoë",
		"\u200d\ufe0f \u3164\u0301":  "",
		"\u2800\u20dd\u200c\u093e":   "",
		"\x1b[31m\U000e0041\u115f\a": "",
	} {
		if got := Name(typed); got != want {
			t.Errorf("Name(%+q) = %+q, want %+q", typed, got, want)
		}
	}
}

func TestNoInvisibleCharacterMakesANameOrTellsTwoApart(t *testing.T) {
	for r := range rune(unicode.MaxRune + 1) {
		// An escape takes the next letter with it.
		if r == '\x1b' || !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Z, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			continue
		}
		if c := string(r); Name(c+c) != "" || !SameName("h", c+"h"+c) || !SameName("李", c+"李"+c) {
			t.Errorf("%U counts", r)
		}
	}
}

func TestNamesThatLookTheSame(t *testing.T) {
	for _, pair := range [][2]string{
		{"h", "h\u200d"}, {"Ada", "aDA"}, {"Ada Lee", " Ada\u2800Lee"}, {"Zoë", "ZOE\u0308"}, {"Οδυσσέας", "ΟΔΥΣΣΈΑΣ"}, {"İpek", "ipek"},
		{"Emma", "Ｅｍｍａ"}, {"Emma", "𝐄𝐦𝐦𝐚"}, {"Sofia", "Soﬁa"}, {"ユウコ", "ﾕｳｺ"}, {"❤", "❤\ufe0f"}, {"علیرضا", "علی\u200cرضا"},
		{"Ada", "Ad\u0430"}, {"ada", "\u0410D\u0410"}, {"BOB", "\u0412\u041e\u0412"}, {"Nick", "\u039di\u03f2k"}, {"Zoë", "Zo\u0451"},
		{"Bill", "BiII"}, {"O'Neil", "O’Neil"}, {"Mary-Jane", "Mary\u2010Jane"}, {"José", "José\u0301"}, {"Mia", "Mi\u0307a"},
	} {
		if a, b := pair[0], pair[1]; !SameName(a, b) || !SameName(b, a) {
			t.Errorf("%+q and %+q differ", a, b)
		}
	}
}

func TestDifferentNamesStayDifferent(t *testing.T) {
	names := []string{
		"", "Ada", "Ada 2", "Adda", "Ада", "Ian", "Lan", "Ali", "All", "Amie", "Arnie", "Jo Ann", "Joann", "Rene", "René", "Renè",
		"Soren", "Søren", "Player 1", "Player 10", "Андрей", "Андреи", "李明", "李朋", "はな", "ハナ", "ばな", "민준", "민주",
		"حسن", "حسين", "राम", "रमा", "👍", "👍🏽", "👩\u200d🚀", "👨\u200d🚀", "🇫🇷", "🇮🇹",
	}
	for i, a := range names {
		for _, b := range names[:i] {
			if SameName(a, b) {
				t.Errorf("%q is taken for %q", a, b)
			}
		}
	}
}

func FuzzName(f *testing.F) {
	f.Add("\u0301e\u034f\u0301\u200d \u3164👩\u200d🚀")
	f.Fuzz(func(t *testing.T, typed string) {
		if name := Name(typed); Name(name) != name || Clean(name) != name || !SameName(name, typed) {
			t.Errorf("%+q becomes %+q, and then %+q", typed, name, Name(name))
		}
	})
}
