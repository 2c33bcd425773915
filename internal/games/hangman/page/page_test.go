package page

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/games/hangman"
)

var (
	usual = hangman.Rules{Mode: hangman.Guess, Lives: 6, Picture: hangman.Gallows}
	alone = game.Viewer{Seats: game.People("Ann")}
)

// after is a viewer's picture and its HTML, once some moves have been made.
func after(t *testing.T, setup hangman.Setup, rules hangman.Rules, to game.Viewer, moves ...string) (markup.Picture, string) {
	t.Helper()
	state, err := open(setup, rules)
	if err != nil {
		t.Fatal(err)
	}
	frame := game.Frame{Viewer: to, Moves: len(moves)}
	for _, move := range moves {
		_, events, err := state.Apply(game.Move{Seat: state.Actors()[0], Text: move})
		if err != nil {
			t.Fatal(err)
		}
		frame.Events = append(frame.Events, events...)
	}
	frame.View, frame.Legal = state.View(to.Seat), state.Legal(to.Seat)
	picture := Look().Draw(markup.Scene{FrameOf: frame, Page: markup.Page{Big: to.Seat == game.Onlooker}})
	var page strings.Builder
	if err := new(markup.Reader).Draw(t.Context(), &page, picture.Body); err != nil {
		t.Fatal(err)
	}
	return picture, page.String()
}

func open(setup hangman.Setup, rules hangman.Rules) (game.State[game.View, game.Event], error) {
	if rules.Mode == hangman.Solve {
		puzzle, err := hangman.NewPuzzle(setup, rules)
		return game.Widen(puzzle), err
	}
	g, err := hangman.New(setup, rules, nil)
	return game.Widen(g), err
}

// found lists what a pattern's group matches, with spaces between.
func found(pattern, page string) string {
	var groups []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
		groups = append(groups, html.UnescapeString(match[1]))
	}
	return strings.Join(groups, " ")
}

func TestTheArtHasEveryPartOfEveryPicture(t *testing.T) {
	for _, picture := range []hangman.Picture{hangman.Gallows, hangman.Snowman, hangman.Flower} {
		for left := range hangman.MaxLives + 1 {
			v := hangman.View{Rules: hangman.Rules{Lives: hangman.MaxLives, Picture: picture}, LivesLeft: left, Won: left == hangman.MaxLives}
			for _, part := range partsOf(v) {
				if !strings.Contains(art, `id="`+part+`"`) {
					t.Errorf("the art has no %s", part)
				}
			}
		}
	}
}

func TestWhatThePageShows(t *testing.T) {
	const tiles, missed, sound = `class="(?:letter|mark)[^>]*>([^<]+)<`, `letter missed">(.)`, `data-sound="(\w+)"`
	for _, c := range []struct{ name, word, moves, pattern, want string }{
		{"only what is found", "l'été 2", "e", tiles, "' É É 2"},
		{"the letters that were missed", "otter", "t a b c d f g", missed, "O E R"},
		{"a hit's sound", "otter", "z t", sound, "good"},
		{"a miss's sound", "otter", "t z", sound, "bad"},
		{"hearts that are only for the eye", "otter", "z", `<svg class="(lost)" aria-hidden="true"`, "lost"},
		{"a worried face", "otter", "a b c d f", `href="#hangman-face-(\w+)"`, "worried"},
		{"the key after the last for the focus", "otter", "n m", `data-key="(.)" data-first`, "o"},
		{"blanks from right to left", "שלום", "", `class="words"[^>]* dir="(\w+)"`, "rtl"},
		{"a setting for each number of lines", "ice cream", "", `--fit:([^;]+)`, "max(min(var(--across)/5,var(--down)/2.5),min(var(--across)/8.75,var(--down)/1.5))"},
	} {
		if _, page := after(t, hangman.Setup{Word: c.word}, usual, alone, strings.Fields(c.moves)...); found(c.pattern, page) != c.want {
			t.Errorf("%s: got %q, want %q", c.name, found(c.pattern, page), c.want)
		}
	}
}

func TestBlanksToTapAreNumberedAsTheRulesCountThem(t *testing.T) {
	rules := usual
	rules.Mode = hangman.Solve
	picture, page := after(t, hangman.Setup{}, rules, alone, "think __-_ __", "e", "yes 2 4", "a")
	if got := found(`name="text" value="(\d+)"`, page); got != "1 3 5" || !picture.Turn {
		t.Errorf("the places are %q, and Turn is %t", got, picture.Turn)
	}
}

func TestTheBigScreenSpeaksToAPlayerWhoHasNoName(t *testing.T) {
	for _, c := range []struct{ name, moves, want string }{
		{"", "z", "Pick a letter."},
		{"", "a b c d f g", "you lose"},
		{"Ann", "z", "Ann is guessing"},
	} {
		to := game.Viewer{Seat: game.Onlooker, Seats: game.People(c.name)}
		picture, _ := after(t, hangman.Setup{Word: "otter"}, usual, to, strings.Fields(c.moves)...)
		if got := picture.Status.String(); !strings.Contains(got, c.want) {
			t.Errorf("the status is %q, which lacks %q", got, c.want)
		}
	}
}

func TestATableQueuesItsGuessersAndCheersItsWinners(t *testing.T) {
	rules := hangman.Rules{Mode: hangman.Friend, Lives: 2, Picture: hangman.Flower, Company: 4}
	to := game.Viewer{Seats: game.People("Ann", "<Bo>", "Cy", "Di"), AtTable: true, Away: []int{2}}
	picture, page := after(t, hangman.Setup{}, rules, to, "secret otter", "z")
	if got := found(`<(?:small|bdi)>(Now|Next|Then|Away|You|Cy|Di|&lt;Bo&gt;)<`, page); got != "Now <Bo> Away Cy Then You" || picture.Turn {
		t.Errorf("the queue is %q, and Turn is %t", got, picture.Turn)
	}
	for to.Seat = range to.Seats {
		if picture, _ := after(t, hangman.Setup{}, rules, to, "secret otter", "z", "y"); picture.Cheer != (to.Seat == 3) {
			t.Errorf("when Di's word is not found, seat %d has Cheer %t", to.Seat, picture.Cheer)
		}
	}
}

func TestABeatenComputerAsksOnlyThePlayerForTheWord(t *testing.T) {
	solve, seats := hangman.Rules{Mode: hangman.Solve, Lives: 1, Picture: hangman.Gallows}, game.People("Ann")
	for _, c := range []struct {
		to     game.Viewer
		answer string
		asks   bool
	}{
		{alone, "no", true},
		{alone, "1", false},
		{game.Viewer{Seats: seats, Replay: true}, "no", false},
		{game.Viewer{Seats: seats, Seat: game.Onlooker}, "no", false},
	} {
		if _, page := after(t, hangman.Setup{}, solve, c.to, "1", "a", c.answer); strings.Contains(page, `name="verb" value="word"`) != c.asks {
			t.Errorf("after %q, that %+v is asked should be %t", c.answer, c.to, c.asks)
		}
	}
}
