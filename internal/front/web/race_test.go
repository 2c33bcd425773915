package web_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestARacesResultsAreAPageAndAFileForItsHostAlone(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner := s.owner()
	path := s.want(owner.Post("open/hangman", "name=Ada", "option:mode=race", "option:count=1", "pick:Host only=1", "go="), 200).Path
	teacher := owner.Open(path)
	phone, pupil := s.join(path, "=1+1")
	teacher.Await("=1+1").Send("move=start", "at=-1")
	pupil.Await("Word 1 of 1").Send("move=reveal", fmt.Sprint("at=", pupil.At())).Await("5 lives")
	teacher.Await("0 of 1 finished.").Send("order=end").Await("Play the missed words")

	id := owner.Get("history").Find(`results/`)
	for _, results := range []string{"results/" + id, "results/" + codeIn(path)} {
		s.want(owner.Get(results), 200, "=1+1", "unfinished", "The words that gave most trouble")
		if file := owner.Get(results + "?csv"); !strings.Contains(string(file.HTML), "\r\n'=1+1,0,unfinished\r\n") {
			t.Errorf("the file is %q", file.HTML)
		}
		if page := phone.Get(results + "?csv"); page.Status == 200 || page.Says("unfinished") {
			t.Errorf("a pupil is sent %s", page.HTML)
		}
	}
}
