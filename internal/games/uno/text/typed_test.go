package text

import (
	"testing"

	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

func TestACardCanBeTypedAsItIsNamedInEveryLanguage(t *testing.T) {
	for _, l := range msg.Languages() {
		for card := range uno.AllCards.All {
			name := l.String(card.Name())
			if move, err := new(uno.View).Parse(l.Understand(name, Typed)); err != nil || move.Card != card {
				t.Errorf("in %s, %q is read as %q (%v)", l.Code(), name, move, err)
			}
		}
	}
}
