package line_test

import (
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/internal/cli"
	"parlour/internal/front/line"
	"parlour/internal/game"
	"parlour/internal/player"
	"parlour/internal/wordlist"
)

// A listener is a player with a screen reader. Each time a line is wanted, they answer what has been said since the last.
type listener struct {
	strings.Builder
	// answer returns "" to end the input.
	answer func(said string) string
}

func (l *listener) Read(p []byte) (int, error) {
	typed := l.answer(l.String())
	if l.Reset(); typed == "" {
		return 0, io.EOF
	}
	return copy(p, typed+"\n"), nil
}

func byEar(t *testing.T, seed uint64, brief bool, l *listener) (*player.Player, *line.Console) {
	t.Helper()
	games := cli.Games(wordlist.Packs(), nil)
	p := player.New(t.Context(), player.Config{Specs: games.Specs, Seed: &seed, Overrides: map[string]string{player.Brief.Name: strconv.FormatBool(brief)}})
	console := line.NewConsole(p, games.Looks, l, l)
	console.Art = false
	return p, console
}

func listenTo(t *testing.T, name string, options game.Values, seed uint64, brief bool, answer func(g *player.Game, said string) string) {
	t.Helper()
	l := new(listener)
	p, console := byEar(t, seed, brief, l)
	kind, err := p.Specs.Find(name)
	must(t, err)
	must(t, p.Series(kind).UseFlags(options))
	g, err := p.Series(kind).Deal(t.Context())
	must(t, err)
	l.answer = func(said string) string { return answer(g, said) }
	must(t, console.Play(t.Context(), g))
}

// wordsInATurn is the mean of all that is said from one of a person's moves until their next, over 40 games.
func wordsInATurn(t *testing.T, players string, brief bool) float64 {
	t.Helper()
	words, turns := 0, 0
	for seed := range uint64(40) {
		begun := false
		listenTo(t, "uno", game.Values{"players": players}, seed, brief, func(g *player.Game, said string) string {
			now := g.Peek()
			if now.Over() {
				return ""
			} else if begun {
				words, turns = words+len(strings.Fields(said)), turns+1
			}
			begun = true
			return now.Legal[0]
		})
	}
	return float64(words) / float64(turns)
}

func TestABriefTurnOfUNOIsAboutTwentyWords(t *testing.T) {
	for players, most := range map[string]float64{"me,normal": 22, "me,normal,normal,normal": 35} {
		full, brief := wordsInATurn(t, players, false), wordsInATurn(t, players, true)
		t.Logf("%s: %.1f words, and %.1f if brief", players, full, brief)
		if brief > most {
			t.Errorf("%s: a brief turn has %.1f words, want at most %v", players, brief, most)
		}
	}
}

func TestEveryQuestionHasAnAnswerAndIsNoMove(t *testing.T) {
	for _, c := range []struct {
		name    string
		options game.Values
		first   []string
	}{
		{"hangman", nil, nil},
		{"hangman", game.Values{"mode": "evil"}, nil},
		{"hangman", game.Values{"teams": "Owls,Foxes"}, nil},
		{"hangman", game.Values{"mode": "friend"}, []string{"otter"}},
		{"hangman", game.Values{"mode": "solve"}, []string{"5", "2", "no", "no", "no", "no", "no", "no"}},
		{"bingo", nil, nil},
		{"party", nil, []string{"roll", "1", "roll", "end"}},
		{"uno", nil, nil},
		{"uno", game.Values{"players": "me,me,easy,easy", "with": "partners,seven-zero"}, nil},
		{"uno", game.Values{"players": "me,easy,easy", "with": "play-on"}, nil},
	} {
		asked, moves, over := 0, 0, false
		listenTo(t, c.name, c.options, 1, true, func(g *player.Game, said string) string {
			now := g.Peek()
			if lines := strings.Count(said, "\n"); asked > 0 && (lines != 2 || now.Moves != moves || strings.ContainsAny(said, "{_")) {
				t.Fatalf("%s %v: %s made %d moves, and said:\n%s", c.name, c.options, game.Questions[asked-1], now.Moves-moves, said)
			}
			if moves, over = now.Moves, now.Over(); asked < len(game.Questions) {
				asked++
				return "?" + string(game.Questions[asked-1])
			}
			if asked = 0; over {
				return ""
			} else if moves < len(c.first) {
				return c.first[moves]
			}
			return now.Legal[0]
		})
		if !over {
			t.Errorf("%s %v was not played to its end", c.name, c.options)
		}
	}
}

func TestTheMenuHasEveryRowOfEveryGameAndEverySetting(t *testing.T) {
	l := new(listener)
	p, console := byEar(t, 1, false, l)
	wanted := map[string][]game.Row{}
	for _, kind := range p.Offered() {
		dealer, err := p.Series(kind).Dealer()
		must(t, err)
		wanted["options "+kind.Name] = dealer.Config.Options().Form(dealer.Values, true)
	}
	for _, setting := range p.Settings.Offered(player.InFullScreen) {
		wanted["settings"] = append(wanted["settings"], game.Row{Label: setting.Label})
	}
	for _, command := range slices.Sorted(maps.Keys(wanted)) {
		// Each row is opened, and left with a blank line.
		lines := []string{command}
		for i := range wanted[command] {
			lines = append(lines, strconv.Itoa(i+2), " ")
		}
		lines = append(lines, "back", "leave")
		var heard string
		l.answer = func(said string) (typed string) {
			heard, typed, lines = heard+said, lines[0], lines[1:]
			return typed
		}
		must(t, console.Menu(t.Context()))
		for i, row := range wanted[command] {
			want := []string{strconv.Itoa(i+2) + ". " + row.Label.String()}
			for _, pick := range row.Picks {
				if !row.File {
					want = append(want, pick.Label.String())
				}
			}
			for _, text := range want {
				if !strings.Contains(heard, text) {
					t.Errorf("%s never says %q in:\n%s", command, text, heard)
				}
			}
		}
	}
}
