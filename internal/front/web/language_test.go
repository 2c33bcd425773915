package web_test

import (
	"testing"

	"parlour/internal/msg"
)

func TestEachBrowserAtATableReadsItsOwnLanguage(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	in := func(code string, words msg.Pattern) string { return msg.Prefer(code).String(msg.New(words)) }
	ada, bo := s.stranger(), s.stranger()
	ada.Header.Set("Accept-Language", "nl,fr-BE;q=0.9,en;q=0.8")
	bo.Header.Set("Accept-Language", "es-419")
	path := s.open(ada, "uno")
	s.want(bo.Post(path, "name=Bo"), 200, in("es", "Who is here"))
	ada.Open(path).Await(in("fr", "Who is here"))

	bo.Post("settings", "lang=de")
	bo.Open(path).Await(in("de", "Who is here"))
	if got := bo.Get(path).Find(`<html lang="`); got != "de" {
		t.Errorf("the page says that it is in %q", got)
	}
}
