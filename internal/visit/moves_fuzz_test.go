package visit_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"parlour/internal/cli"
	"parlour/internal/front"
	"parlour/internal/table"
	"parlour/internal/wordlist"
)

// A variant is a way to play a game. None has the dictionary or a player that searches, which would starve the fuzzer.
type variant struct {
	game    string
	options front.Options
	people  []string // at a shared table
}

var (
	hangmanVariants = []variant{
		{game: "hangman", options: front.Options{"pack": "animals"}},
		{game: "hangman", options: front.Options{"mode": "friend"}},
		{game: "hangman", options: front.Options{"mode": "friend", "accents": "strict", "lives": "12"}},
		{game: "hangman", options: front.Options{"mode": "solve", "pack": "animals"}},
		{game: "hangman", options: front.Options{"mode": "solve", "pack": "animals", "accents": "strict", "lives": "12"}},
		{game: "hangman", options: front.Options{"mode": "evil", "pack": "animals"}},
		{game: "hangman-table", options: front.Options{"setter": "person"}, people: []string{"Ada", "Bob", "Cy"}},
	}
	unoVariants = []variant{
		{game: "uno", options: front.Options{"players": "me,me"}},
		{game: "uno", options: front.Options{"players": "me,me,me", "rules": "official", "with": "stacking,seven-zero,jump-in", "to": "100"}},
		{game: "uno", options: front.Options{"players": "me,easy,normal", "with": "call,draw-to-match,free-wild4", "without": "force-play"}},
	}
	bingoVariants = []variant{
		{game: "bingo"},
		{game: "party", options: front.Options{"count": "3"}},
		{game: "party", options: front.Options{"kind": "90", "count": "2"}},
		{game: "party", options: front.Options{"kind": "words", "pack": "animals", "size": "3", "count": "2"}},
		{game: "bingo-table", people: []string{"Ada", "Bob"}},
	}
)

// forgetful is a player who has never been dealt anything.
type forgetful struct{}

func (forgetful) Recall() []string      { return nil }
func (forgetful) Note(string, []string) {}

// A preparedVariant has read its word list, once for all the fuzzer's inputs.
type preparedVariant struct {
	*front.Game
	dealer  front.Dealer
	options front.Options
	people  []string
}

func prepareVariants(f *testing.F, variants []variant) []preparedVariant {
	games := cli.Games(wordlist.Packs())
	prepared := make([]preparedVariant, len(variants))
	for i, v := range variants {
		p := &prepared[i]
		var err error
		if p.Game, err = front.Find(games, v.game); err == nil {
			p.options, err = p.Complete(v.options)
		}
		if err == nil {
			p.dealer, err = p.Prepare(p.options)
		}
		if p.people = v.people; err != nil {
			f.Fatal(err)
		}
	}
	return prepared
}

// deal fails only for a setup that is refused. One that is accepted must open.
func (p preparedVariant) deal(t *testing.T, setup []byte, seed uint8) (*front.Round, []byte, error) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	setup, err := p.dealer.Deal(front.Draw{Setup: setup, People: len(p.people), Random: random, Played: forgetful{}})
	if err != nil {
		return nil, nil, err
	}
	r, err := p.Open(front.Start{Options: p.options, Setup: setup, People: p.people, Random: random})
	must(t, err)
	return r, setup, nil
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
		r, setup, err := p.deal(t, nil, seed)
		must(t, err)
		for line := range strings.SplitSeq(script[:min(len(script), 600)], "\n") {
			playLine(t, r, line)
		}
		checkShown(t, r, r.Focus())
		checkReplays(t, p.Game, p.options, setup, r)
	})
}

func playLine(t *testing.T, r *front.Round, line string) {
	named := -1
	if len(line) > 1 && line[0] == '@' {
		named, line = int(line[1]-'0')%len(r.Seats()), line[2:]
	}
	// The computer makes one move before each of a person's, so that a person may interrupt.
	nextSeat := func() int {
		if r.ComputerToMove() {
			must(t, r.Carry(r.Think()()))
		}
		if named >= 0 {
			return named
		}
		return r.Focus()
	}
	if choices, ok := strings.CutPrefix(line, "#"); ok {
		for _, choice := range []byte(choices) {
			if seat := nextSeat(); r.CheckSeat(seat) == nil {
				playLegal(t, r, seat, int(choice-'a'))
			}
		}
		return
	}
	seat := nextSeat()
	before := standing(t, r)
	if err := r.Play(table.Request{Seat: seat, Move: line, At: r.Moves()}); err == nil {
		checkPrintable(t, r.Log()[r.Moves()-1].Text)
	} else if checkPrintable(t, err.Error()); standing(t, r) != before {
		t.Fatalf("%q was refused, but changed\n%sto\n%s", line, before, standing(t, r))
	}
}
