package spec

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/solver"
	"parlour/internal/wordlist"
)

// The odds that a secret is one of a chosen pack's words, that it is only in the pack's language,
// and that it is one which the player has taught the guesser.
const packOdds, languageOdds, lessonOdds = 0.3, 0.3, 0.1

// A mind is what the computer knows of words. It learns them when it first needs
// them, so that replaying a saved game reads no list.
type mind struct {
	lexicon func() *solver.Lexicon // to dodge in
	panel   func() solver.Panel
}

// minds holds those that everybody on a server shares.
type minds struct {
	mu    sync.Mutex
	known map[subject]*mind
}

// A subject is what a mind knows: a pack, or with no name a language.
type subject struct {
	pack, language string
	accents        hangman.Accents
}

// share returns the mind that knows a subject, which is the one given if it is the first.
func (m *minds) share(key subject, fresh *mind) *mind {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.known[key] = cmp.Or(m.known[key], fresh)
	return m.known[key]
}

func (m *minds) english(accents hangman.Accents) *mind {
	return m.share(subject{language: wordlist.English, accents: accents}, &mind{
		lexicon: sync.OnceValue(func() *solver.Lexicon { return solver.NewLexicon(everyday().Words, accents) }),
		panel:   sync.OnceValue(func() solver.Panel { return GuesserOf(nil, nil, accents) }),
	})
}

// mindOf returns a mind for the options' list, or nil in a mode where the computer needs none.
// The list of a saved game may have gone, and it then makes do with English.
func (c *Config) mindOf(rules hangman.Rules, read func() (*wordlist.List, error)) *mind {
	if rules.Mode != hangman.Solve && rules.Mode != hangman.Evil {
		return nil
	}
	english, isPack := c.minds.english(rules.Accents), c.file.Path == ""
	about := subject{pack: strings.ToLower(c.pack), accents: rules.Accents}
	if isPack && c.pack == "" {
		if about.language = c.dealtIn(); about.language == wordlist.English {
			return english
		}
	}
	fresh := &mind{
		lexicon: sync.OnceValue(func() *solver.Lexicon {
			if list, err := read(); err == nil {
				return solver.NewLexicon(list.Words, rules.Accents)
			}
			return english.lexicon()
		}),
		panel: sync.OnceValue(func() solver.Panel {
			list, err := read()
			switch {
			case err != nil:
				return english.panel()
			case isPack:
				return withPack(english.panel, list, rules.Accents)
			}
			return GuesserOf(list, nil, rules.Accents)
		}),
	}
	if isPack {
		return c.minds.share(about, fresh)
	}
	return fresh
}

// GuesserOf returns the guesser that knows only a player's own list, or else English and any pack.
func GuesserOf(own, pack *wordlist.List, accents hangman.Accents) solver.Panel {
	switch {
	case own != nil:
		return solver.Panel{General: solver.NewGuesser(solver.NewLexicon(own.Words, accents))}
	case pack != nil:
		return withPack(func() solver.Panel { return GuesserOf(nil, nil, accents) }, pack, accents)
	}
	return solver.Panel{General: solver.NewGuesser(solver.NewWeightedLexicon(englishWeights(), accents))}
}

// withPack adds to English, since a pack is too short to learn a language from. One in another script stands alone.
func withPack(english func() solver.Panel, pack *wordlist.List, accents hangman.Accents) solver.Panel {
	if pack == wordlist.Dictionary() || pack == wordlist.BuiltIn(wordlist.English) { // It knows those already, and how likely each is.
		return english()
	}
	guesser := solver.NewGuesser(solver.NewLexicon(pack.Words, accents))
	if !strings.ContainsAny(guesser.Alphabet(), hangman.Latin) {
		return solver.Panel{General: guesser}
	}
	return solver.Panel{General: english().General, Specialists: []solver.Specialist{{Guesser: guesser, Listed: packOdds, Alike: languageOdds}}}
}

// withLessons adds the words that a player has taught it.
func withLessons(panel solver.Panel, lessons []string, accents hangman.Accents) solver.Panel {
	if len(lessons) > 0 {
		taught := solver.NewGuesser(solver.NewLexicon(slices.Values(lessons), accents))
		panel.Specialists = append(slices.Clip(panel.Specialists), solver.Specialist{Guesser: taught, Listed: lessonOdds})
	}
	return panel
}
