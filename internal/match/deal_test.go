package match_test

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"parlour/internal/game"
	"parlour/internal/match"
)

func TestADealersValuesAreCompleteAndMeanTheSameFromAnyFolder(t *testing.T) {
	folder, kind := t.TempDir(), new(rules).specs().AtHome()[0]
	t.Chdir(folder)
	for file, want := range map[string]string{"": "", "a.txt": filepath.Join(folder, "a.txt")} {
		if dealer, err := match.NewDealer(kind, game.Values{"file": file}); err != nil || !maps.Equal(dealer.Values, game.Values{"to": "6", "file": want}) {
			t.Errorf("%q gives %+v and %v", file, dealer, err)
		}
	}
	if _, err := match.NewDealer(kind, game.Values{"to": "7"}); err == nil {
		t.Error("a wrong option is accepted")
	}
}

func TestADealTakesJustOneForkOfTheDrawsLuck(t *testing.T) {
	inBubble(t, func(t test) {
		dealer, err := match.NewDealer(new(rules).specs().AtHome()[0], nil)
		t.must(err)
		dealt, forked := luck(), luck()
		_, err = dealer.Deal(game.Draw{Random: dealt})
		if game.Fork(forked); err != nil || dealt.Uint64() != forked.Uint64() {
			t.Errorf("the streams have parted (%v)", err)
		}
	})
}

func TestWhatHasBeenPlayedIsRecalledInOrderUnlessForgotten(t *testing.T) {
	played := match.Played{"a", "b", "c"}
	if played.Note("a", []string{"c", "a"}); !slices.Equal(played.Recall(), []string{"b", "a"}) {
		t.Errorf("got %q", played.Recall())
	}
}
