package msg_test

import (
	"errors"
	"io"
	"slices"
	"testing"

	"parlour/internal/msg"
)

func cards(n int) msg.Message { return msg.Plural(n, "{count} card", "{count} cards") }

func swap(player, target string) msg.Message {
	return msg.New("{player} swaps hands with {target}.").Str("player", player).Str("target", target)
}

func TestEnglish(t *testing.T) {
	letters := msg.Each([]string{"a", "b", "c"}, msg.Raw)
	for want, m := range map[string]msg.Message{
		"":                                  msg.Join(msg.Message{}, msg.And()).Capital().Stop(),
		"0 cards, 1 card, 2 cards":          msg.List(cards(0), cards(1), cards(2)),
		"a, b and c":                        msg.And(letters...),
		"a or b":                            msg.Or(letters[:2]...),
		"A.":                                msg.Or(letters[:1]...).Capital().Stop(),
		"Well! 100% of %d.":                 msg.Join(msg.Raw("Well!").Stop(), msg.Message{}, msg.New("100% of %d.")),
		"{target} swaps hands with <em>%s.": swap("{target}", "<em>%s"),
		"It broke: EOF.":                    msg.Sentence(msg.New("it broke: {cause}").Because(io.EOF)),
		"no; did you mean uno?":             msg.Suggest(msg.Raw("no"), "unp", []string{"uno"}, msg.Message{}),
	} {
		if got := m.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEachReaderGetsTheirOwnWords(t *testing.T) {
	french := msg.NewLanguage("fr", func(s msg.Source) []string {
		return map[msg.Source][]string{
			{Text: "{player} swaps hands with {target}."}:   {"{target} reçoit la main de {player}."},
			{Text: "{count} card", Plural: "{count} cards"}: {"{count} carte", "{count} cartes"},
			{Sense: "card", Text: "Skip"}:                   {"Passe"},
		}[s]
	})
	lives := func(n int) msg.Message { return msg.Plural(n, "{count} life", "{count} lives") }
	said := msg.Join(swap("Ada", "Bo"), msg.List(cards(0), cards(2), lives(0), lives(1), msg.New("card::Skip"), msg.New("Skip")))
	for in, want := range map[*msg.Language]string{
		french: "Bo reçoit la main de Ada. 0 carte, 2 cartes, 0 lives, 1 life, Passe, Skip",
		nil:    "Ada swaps hands with Bo. 0 cards, 2 cards, 0 lives, 1 life, Skip, Skip",
	} {
		if got := in.String(said); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALanguageIsChosenByALocaleOrAHeader(t *testing.T) {
	for wish, want := range map[string]string{
		"": "en", "C": "en", "C.UTF-8": "en", "POSIX": "en", "pt_BR.UTF-8": "en", "ca_ES": "en", "<b>": "en", "*": "en",
		"es": "es", "es_MX.UTF-8": "es", "de_DE@euro": "de", "FR-ca": "fr",
		"nl,de;q=0.5,fr;q=0.8": "fr", "en-GB,es;q=0.9": "en", "es-419,es;q=0.9,en;q=0.8": "es",
	} {
		if got := msg.Prefer(wish).Code(); got != want {
			t.Errorf("%q chose %s, want %s", wish, got, want)
		}
	}
}

func TestTheNearestToneWins(t *testing.T) {
	m := msg.New("<em>You win</em> with {card}!").With("card", msg.Raw("red 5").In(msg.Red)).Em(msg.Bold).In(msg.Dim | msg.Whole)
	want := []msg.Span{
		{"You win", msg.Dim | msg.Whole | msg.Bold}, {" with ", msg.Dim | msg.Whole}, {"red 5", msg.Red | msg.Whole}, {"!", msg.Dim | msg.Whole},
	}
	if got := msg.English.Spans(m); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMessageIsAnError(t *testing.T) {
	err := error(msg.New("it broke: {cause}").Because(swap("Ada", "Bo")))
	if !errors.Is(err, swap("Cy", "Di")) || errors.Is(err, cards(1)) || errors.Is(msg.Join(cards(1)), msg.Join(cards(2))) {
		t.Error("an error is to match just those with its pattern or its cause's")
	}
}

func TestTypedWordsArePutIntoEnglish(t *testing.T) {
	spanish := msg.NewLanguage("es", func(s msg.Source) []string {
		return []string{map[string]string{"draw": "robar, roba", "+2": "roba dos", "red": "rojo", "wild": "comodín", "remove": "quitar"}[s.Text]}
	})
	words := msg.Vocabulary{First: []msg.Pattern{"typed::remove"}, Anywhere: []msg.Pattern{"typed::draw", "typed::+2", "typed::red", "typed::wild"}}
	for typed, want := range map[string]string{
		"ROBA": "draw", "roba dos rojo": "+2 red", "5  rojo uno": "5 red uno", "Comodin rojo": "wild red", "draw": "draw",
		"quitar Ana quitar": "remove Ana quitar", " _a_  b ": " _a_  b ", "": "",
	} {
		if got := spanish.Understand(typed, words); got != want {
			t.Errorf("%q is read as %q, want %q", typed, got, want)
		}
	}
}
