package player_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/match"
)

// A variant is a way to play a game. None has the dictionary or a player that searches, which would starve the fuzzer.
type variant struct {
	game    string
	options game.Values
	people  []string // at a shared table
}

var (
	hangmanVariants = []variant{
		{game: "hangman", options: game.Values{"pack": "animals"}},
		{game: "hangman", options: game.Values{"mode": "friend"}},
		{game: "hangman", options: game.Values{"mode": "friend", "accents": "strict", "lives": "12"}},
		{game: "hangman", options: game.Values{"mode": "solve", "pack": "animals"}},
		{game: "hangman", options: game.Values{"mode": "solve", "pack": "animals", "accents": "strict", "lives": "12"}},
		{game: "hangman", options: game.Values{"mode": "evil", "pack": "animals"}},
		{game: "hangman-table", options: game.Values{"setter": "person"}, people: []string{"Ada", "Bob", "Cy"}},
	}
	unoVariants = []variant{
		{game: "uno", options: game.Values{"players": "me,me"}},
		{game: "uno", options: game.Values{"players": "me,me,me", "rules": "official", "with": "stacking,seven-zero,jump-in", "to": "100"}},
		{game: "uno", options: game.Values{"players": "me,easy,normal", "with": "call,draw-to-match,free-wild4", "without": "force-play"}},
	}
	bingoVariants = []variant{
		{game: "bingo"},
		{game: "party", options: game.Values{"count": "3"}},
		{game: "party", options: game.Values{"kind": "90", "count": "2"}},
		{game: "party", options: game.Values{"kind": "words", "pack": "animals", "size": "3", "count": "2"}},
		{game: "bingo-table", people: []string{"Ada", "Bob"}},
	}
)

// A preparedVariant has read its word list, once for all the fuzzer's inputs.
type preparedVariant struct {
	dealer *match.Dealer
	people []string
}

func prepareVariants(f *testing.F, variants []variant) []preparedVariant {
	prepared := make([]preparedVariant, len(variants))
	for i, each := range variants {
		kind, err := specs.Find(each.game)
		must(f, err)
		dealer, err := match.NewDealer(kind, each.options)
		must(f, err)
		prepared[i] = preparedVariant{dealer, each.people}
	}
	return prepared
}

// deal fails only for a setup that is refused. One that is accepted must open.
func (p preparedVariant) deal(t *testing.T, setup []byte, seed uint8) (*match.Match, error) {
	dealt, err := p.dealer.Deal(game.Draw{Setup: setup, People: len(p.people), Random: rand.New(rand.NewPCG(uint64(seed), 0)), Played: &match.Played{}})
	if err != nil {
		return nil, err
	}
	people := p.people
	if people == nil {
		people = []string{""}
	}
	m, err := match.New(t.Context(), match.Env{}, dealt, people, false)
	must(t, err)
	return m, nil
}

func FuzzHangmanMoves(f *testing.F) {
	fuzzMoves(f, hangmanVariants,
		"e\nhint\nreveal\nguess sea otter\nÉ\n#abc",
		"secret Straße 9, l’été\nß\nreveal\nguess strasse 9 lete",
		"secret ёж 日本 λόγος\nΌ\n#xyz\n日",
		"think ___-_ __\n1 3\nno\nundo\nn\nyes 2\n#aaa",
		"2, 1\né_ _\nyes e_ _\nundo\n_ a _\n1,2,3",
		"a\nguess otter\nreveal\n#eio",
		"secret owl\n@2o\no\n@2guess OWL")
}

func FuzzUNOMoves(f *testing.F) {
	fuzzMoves(f, unoVariants,
		"play r5\n1\n2 g\ndraw\npass\n#abcdefgh\nexchange rskip\ngive g3\nblue draw two\nwild green\n5 red",
		"#aaaaaaaaaaaaaaaaaaaaaaaa\nplay r7 1\n@1catch\nuno\n1 uno\nplay wild+4 g\nchallenge\naccept\n@2#a",
		"draw\n3\ncolor g\nwild draw four yellow\ngreen reverse\n#abababab")
}

func FuzzBingoMoves(f *testing.F) {
	fuzzMoves(f, bingoVariants,
		"roll\n ROLL \n#aaa\nquit",
		"roll\ncheck 2\npattern two lines\ncheck #3\nend",
		"pattern full\n#aaaaaaaaaaaaaaaa\ncheck 1",
		"clue\nroll\npattern x\ncheck 02",
		"claim\n@1Bingo!\n@1claim\n#aaaaaaaaaaaa\n@2roll")
}

// fuzzMoves plays a script, which has a seed for each variant. A line is a move,
// or else # and characters that each pick a legal one, to reach late positions.
// Before either, @ and a digit choose the seat.
func fuzzMoves(f *testing.F, variants []variant, scripts ...string) {
	prepared := prepareVariants(f, variants)
	for i, script := range scripts {
		f.Add(uint8(i), uint8(1), script)
	}
	f.Fuzz(func(t *testing.T, which, seed uint8, script string) {
		p := prepared[int(which)%len(prepared)]
		m, err := p.deal(t, nil, seed)
		must(t, err)
		for line := range strings.SplitSeq(script[:min(len(script), 600)], "\n") {
			playLine(t, m, line)
		}
		checkShown(t, m)
		checkReplays(t, m)
	})
}

func playLine(t *testing.T, m *match.Match, line string) {
	named := -1
	if len(line) > 1 && line[0] == '@' {
		named, line = int(line[1]-'0')%len(m.Record().Seats), line[2:]
	}
	// The computer makes one move before each of a person's, so that a person may interrupt.
	nextSeat := func() int {
		if m.Status().Busy {
			step(t, m)
		}
		if named >= 0 {
			return named
		}
		return m.Status().Focus
	}
	if choices, ok := strings.CutPrefix(line, "#"); ok {
		for _, choice := range []byte(choices) {
			if seat := nextSeat(); m.CheckSeat(seat) == nil {
				playLegal(t, m, seat, int(choice-'a'))
			}
		}
		return
	}
	seat := nextSeat()
	before := standing(t, m)
	if err := m.Play(t.Context(), seat, line, m.Status().Moves); err == nil {
		checkPrintable(t, m.Record().Moves[m.Status().Moves-1].Text)
	} else if checkPrintable(t, err.Error()); standing(t, m) != before {
		t.Fatalf("%q was refused, but changed\n%sto\n%s", line, before, standing(t, m))
	}
}
