package line_test

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"parlour/internal/cli"
	"parlour/internal/front/line"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/table"
	"parlour/internal/table/tabletest"
	"parlour/internal/wordlist"
)

// FuzzPlainLines types at the menu, in each game and as a table's host, in each language. The player is remote, and so can touch no file.
func FuzzPlainLines(f *testing.F) {
	games := cli.Games(wordlist.Packs(), nil)
	variants := []struct {
		game    string
		options game.Values
		seed    string
	}{
		{"", nil, "help\n3\nlook\nleave\nsettings\n1\n2\n\nhistory\nq"},
		{"hangman", game.Values{"mode": "friend"}, "ox\n?lives\nz\nword\nguess ox\ny\n\x1b[2J\nleave"},
		{"hangman", game.Values{"mode": "solve", "pack": "animals"}, "_ _\nno\n1 2\nundo\nword ox"},
		{"bingo", nil, "\nboard\nlast\nquit\nagain"},
		{"uno", game.Values{"players": "me,me,easy", "with": "seven-zero,play-on"}, "wild\nrojo\nrobar\n5 rojo uno\nhand\n1\nwho"},
		{"uno-table", game.Values{"with": "partners", "delay": "0"}, "team Ada, Bo\nrename Bo to \u202eCy\nreact 2\nstart\npause\ndraw\nend\nban Cy\nunban Cy\nnames friendly"},
		{"hangman-table", nil, "lock\nhost Bo\nstart\ne\nresults\nremove \"Bo\"\nbell off\nnext\nmissed"},
	}
	for i, variant := range variants {
		f.Add(uint8(i), uint8(i), variant.seed)
	}
	f.Fuzz(func(t *testing.T, which, language uint8, input string) {
		variant, house := variants[int(which)%len(variants)], tabletest.Open(t, t.TempDir(), games.Specs)
		ctx, stop := context.WithTimeout(t.Context(), 2*time.Second) // A line may ask to wait for others.
		defer stop()
		p := player.New(ctx, player.Config{
			Specs: games.Specs, Store: house.Store, Seed: new(uint64(1)),
			Remote: &player.Remote{Visitor: tabletest.Visitor(house, "Ada"), Login: "Ada", Command: "ssh parlour"},
		})
		var output bytes.Buffer
		console := line.NewConsole(p, games.Looks, strings.NewReader(input), &output)
		console.Theme.Language = msg.Languages()[int(language)%len(msg.Languages())]
		console.ReadNext = func(kind game.Kind, _ string) (game.Kind, game.Values, error) { return kind, nil, nil }

		var err error
		switch kind, _ := games.Specs.Find(variant.game); {
		case variant.game == "":
			err = console.Menu(ctx)
		case kind.AtTable():
			err = hostInLines(ctx, t, console, p, kind, variant.options)
		default:
			must(t, p.Series(kind).UseFlags(variant.options))
			err = console.Start(ctx, kind)
		}
		if err != nil && !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("it failed: %v", err)
		}
		unsafe := func(r rune) bool { return r != '\n' && r != '\a' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
		if shown := output.String(); !utf8.ValidString(shown) || strings.ContainsFunc(shown, unsafe) {
			t.Errorf("%q is not safe to print", shown)
		}
	})
}

// hostInLines fails the test if the table has crashed, which closes it.
func hostInLines(ctx context.Context, t *testing.T, console *line.Console, p *player.Player, kind game.Kind, options game.Values) error {
	t.Helper()
	opened, err := p.Tables().Open(kind, options, "Ada", table.Opening{})
	must(t, err)
	code := opened.Look(false).State.Code
	_, err = tabletest.Visitor(p.Tables().House, "Bo").Join(code, "Bo", false)
	must(t, err)
	g, err := p.Join(code, false)
	must(t, err)
	err = console.Play(ctx, g)
	if state := opened.Look(false).State; state.Stage == table.Closed && state.SentAway.IsZero() {
		t.Error("the table has closed")
	}
	return err
}
