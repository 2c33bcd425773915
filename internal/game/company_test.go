package game_test

import (
	"errors"
	"strings"
	"testing"

	"parlour/internal/game"
)

// company reads the names of three people who play with a computer called Robin.
func company(typed string) (c game.Company, err error) {
	if err = (game.Options{c.Option("", false)}).Set(game.Values{"names": typed}); err == nil {
		err = c.Check(3, "Robin")
	}
	return c, err
}

func TestACompanysNames(t *testing.T) {
	longest := strings.Repeat("é", game.MaxNameLength)
	for typed, want := range map[string]string{
		"":                    "Bo|Player 2|Player 3",
		" , ":                 "Bo|Player 2|Player 3",
		" Ada  Lee , Gran,,,": "Ada Lee|Gran|Player 3",
		",,Wren":              "Bo|Player 2|Wren",
		",BO":                 "Player 1|BO|Player 3",
		"李明，ゆうこ、Ada\u200d":    "李明|ゆうこ|Ada",
		longest:               longest + "|Player 2|Player 3",
	} {
		c, err := company(typed)
		if got := strings.Join(c.Names(3, "Bo"), "|"); got != want || err != nil {
			t.Errorf("%q gives %q (%v), want %q", typed, got, err, want)
		}
	}
}

func TestNamesThatACompanyCannotHave(t *testing.T) {
	for typed, want := range map[string]string{
		"Ada,Gran,\u0410da\u200d": "two people would have the name",
		"player 3":                `two people would have the name "Player 3"`,
		"Ada,\u3164":              "name 2 will not do: a name needs a character that can be seen",
		strings.Repeat("é", 41):   "name 1 will not do: a name can have at most 40",
		"Ada,R\u043ebin":          "is a computer player's",
		"You":                     `"You" is one that the game uses itself`,
	} {
		_, err := company(typed)
		if _, misuse := errors.AsType[game.UsageError](err); !misuse || !strings.Contains(err.Error(), want) {
			t.Errorf("%+q gives %v, want a usage error with %q", typed, err, want)
		}
	}
}
