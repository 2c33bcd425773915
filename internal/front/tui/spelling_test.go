package tui_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// spell types a word and Enter, with a pause after each key.
func (d *driver) spell(word string, pause time.Duration) {
	d.t.Helper()
	for _, key := range append(strings.Split(word, ""), "enter") {
		d.press(key)
		d.wait(pause)
	}
}

func TestAMoveThatIsTypedOutIsMadeOnce(t *testing.T) {
	const (
		// Robin answers a draw with a card that the person could follow.
		drawing = `{"hands": [["b1","b2"], ["g1","y8","y9"]], "top": "g7", "first": 0, "draw": ["y4","y5","y6"]}`
		// Robin answers it with a card that the "a" in "draw" would accept.
		facingFour = `{"hands": [["b1","b2"], ["wild+4","y8","y9"]], "top": "g7", "first": 0, "draw": ["y4","y5","y6"]}`
		passing    = `{"hands": [["b1","b2"], ["g1","y8","y9"]], "top": "g7", "first": 0, "draw": ["g4","y5","y6"]}`
	)
	for _, c := range []struct {
		scenario
		words string
		want  []string
	}{
		{scenario{game: "bingo"}, "roll", []string{"Ball 1 of 40"}},
		{scenario{game: "bingo"}, "roll roll roll", []string{"Ball 3 of 40"}},
		{scenario{game: "bingo", setup: bingoWith(1)}, "roll quit", []string{"Ball 1 of 40", "Wishing Wand", "play again"}},
		{scenario{game: "party"}, "roll roll", []string{"Call 2 of 75", "For a line"}},
		{scenario{game: "uno", setup: drawing}, "draw", []string{"Robin plays green 1", "You have 3 cards", "Your turn"}},
		{scenario{game: "uno", setup: facingFour}, "draw", []string{"You have 3 cards", "Challenge"}},
		{scenario{game: "uno", setup: passing, options: official}, "draw pass", []string{"Robin plays green 1", "You have 3 cards", "Your turn"}},
	} {
		for _, words := range []string{c.words, strings.ToUpper(c.words)} {
			for _, pause := range []time.Duration{0, 200 * time.Millisecond, 3 * time.Second} {
				t.Run(fmt.Sprint(c.game, " ", words, " ", pause), func(t *testing.T) {
					synctest.Test(t, func(t *testing.T) {
						d := drive(t, c.scenario, 80, 24)
						for word := range strings.FieldsSeq(words) {
							d.spell(word, pause)
						}
						d.press("wait")
						d.want(c.want...)
					})
				})
			}
		}
	}
}

func TestASlipInATypedMoveDoesNotMakeItTwice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "bingo"}, 80, 24)
		d.press("R O L K backspace L enter")
		d.want("Ball 1 of 40")
	})
}

func TestEnterAfterAKeyIsStillEnter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "bingo"}, 80, 24)
		d.press("r enter")
		d.want("Ball 2 of 40")
	})
}

func TestAKeyThatComesLaterIsNotTakenForPartOfAWord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "party"}, 80, 24)
		d.press("e wait n")
		d.wantNo("For a line")
	})
}

func TestNoMoveIsTypedOutWhileTheKeyboardChangesHands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: sevenCards, options: game.Values{"players": "me,me"}}, 80, 24)
		d.spell("draw", 0)
		d.want("7 cards")
		d.wantNo("Pass the keyboard")
	})
}

func TestAMoveCanBeTypedOutInThePlayersLanguage(t *testing.T) {
	const setup = `{"hands": [["g2","b2"], ["g1","y8","y9"]], "top": "g7", "first": 0, "draw": ["y4","y5","y6"]}`
	for code, words := range map[string][2]string{"es": {"robar", "parar"}, "fr": {"piocher", "arrêter"}, "de": {"ziehen", "STOPP"}} {
		t.Run(code, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				in := msg.Prefer(code)
				uno := drive(t, scenario{game: "uno", setup: setup, language: in}, 80, 24)
				uno.spell(words[0], 100*time.Millisecond)
				uno.want(in.String(msg.New("You have {cards}").With("cards", msg.Plural(3, "{count} card", "{count} cards"))))

				bingo := drive(t, scenario{game: "bingo", language: in}, 80, 24)
				bingo.spell(words[1], 100*time.Millisecond)
				bingo.wait(5 * time.Second)
				bingo.want(in.String(msg.New("play again")))
			})
		})
	}
}
