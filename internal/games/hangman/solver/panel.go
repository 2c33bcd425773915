package solver

import (
	"cmp"
	"slices"
	"strings"

	"parlour/internal/games/hangman"
)

// A Panel is a general guesser, with any specialists that know a few words which are likelier than its own.
// It takes the general guesser's letter until the answers point to a specialist, so having one costs little
// when the secret is none of its words. It is safe to share.
type Panel struct {
	General *Guesser
	// Specialists come in rising order of rank: the last has the last word.
	Specialists []Specialist
}

// A Specialist knows a short list.
type Specialist struct {
	*Guesser
	// Listed and Alike are the odds, before any guess, that the secret is on its list, and that it is
	// only spelt like those that are, against its being in the general guesser's language.
	Listed, Alike float64
}

// heeded is the odds at which specialists have a say in the choice of a letter. It is high because a model of spelling
// learnt from a short list guesses no better than one of English.
const heeded = 6

// Alphabet returns the letters that the panel may try whatever the secret.
func (p Panel) Alphabet() string {
	alphabet := slices.Clone(p.General.lexicon.alphabet)
	for _, s := range p.Specialists {
		alphabet = append(alphabet, s.lexicon.alphabet...)
	}
	return string(alphabet)
}

// Move implements game.Bot.
func (p Panel) Move(v hangman.View, _ []hangman.Event) string {
	letter, familiar := p.Guess(&v)
	if familiar {
		return string(letter)
	}
	return string(letter) + " " + hangman.UnsureMark
}

// Guess returns an untried letter, and whether known words fit the view.
func (p Panel) Guess(v *hangman.View) (guess rune, familiar bool) {
	guess, familiar = p.General.Guess(v)
	if len(p.Specialists) == 0 {
		return guess, familiar
	}
	var special opinion
	for _, s := range p.Specialists {
		special.add(s.Guesser, v, s.Listed, s.Alike)
	}
	both := opinion{special.likelihood, slices.Clone(special.letters)}
	both.add(p.General, v, 1-unlisted, unlisted)
	if special.likelihood > heeded*(both.likelihood-special.likelihood) {
		guess = both.likeliest(guess)
	}
	for _, s := range p.Specialists {
		c := s.lexicon.clueOf(v, v.Slots)
		if f := s.lexicon.fitting(c); len(f) > 0 {
			guess, familiar = s.lexicon.keepInReach(f, guess, c.tried, v.LivesLeft), true
		}
	}
	return guess, familiar
}

// unlisted is the share of secrets in the general guesser's language that it does not know.
const unlisted = 0.1

// An opinion is how well some guessers explain the answers so far, and how much of that speaks for each untried letter.
type opinion struct {
	likelihood float64
	letters    []vote
}

type vote struct {
	letter     rune
	likelihood float64
}

func (o *opinion) add(g *Guesser, v *hangman.View, listed, alike float64) {
	x := g.lexicon
	c := x.clueOf(v, v.Slots)
	if f := x.fitting(c); len(f) > 0 {
		o.count(x, listed*float64(f.weight())/float64(x.weight), f.shares(c.tried))
	}
	// The model of spelling knows only single words in its own letters.
	if alike > 0 && strings.Trim(c.shape, "_") == "" && !slices.Contains(c.pattern, stranger) {
		likelihood, in := g.spelling.weigh(c)
		o.count(x, alike*likelihood, in)
	}
}

func (o *opinion) count(x *Lexicon, likelihood float64, in chances) {
	if !(likelihood > 0) { // It is not a number if no spelling fits.
		return
	}
	o.likelihood += likelihood
	for l, letter := range x.alphabet {
		if in[l] == 0 {
			continue
		}
		i := slices.IndexFunc(o.letters, func(v vote) bool { return v.letter == letter })
		if i < 0 {
			i, o.letters = len(o.letters), append(o.letters, vote{letter: letter})
		}
		o.letters[i].likelihood += likelihood * in[l]
	}
}

func (o *opinion) likeliest(otherwise rune) rune {
	if len(o.letters) == 0 {
		return otherwise
	}
	return slices.MaxFunc(o.letters, func(a, b vote) int { return cmp.Compare(a.likelihood, b.likelihood) }).letter
}

// keepInReach returns a guess, unless another would leave more of a family within reach of the lives.
func (x *Lexicon) keepInReach(f family, guess rune, tried letterSet, lives int) rune {
	counts, present := f.counts(tried)
	if present == 0 {
		return guess
	}
	if l, known := x.index[guess]; known {
		return x.alphabet[f.safest([]letter{l}, tried, lives)]
	} else if len(f) < lives { // A letter that none of them has can be spared.
		return guess
	}
	return x.alphabet[f.safest([]letter{commonest(&counts, present)}, tried, lives)]
}
