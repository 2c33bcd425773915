package web_test

import "testing"

func TestAListIsPutRightInItsPreviewAndRememberedForThatFileAlone(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	c, sums := s.stranger(), []byte("word,clue\n4,<four>\n4,<four>\n")
	const swap = "clue-column=1&word-column=2"
	form := s.want(c.Upload("options/hangman", "sums.csv", sums), 422, "no line has a letter to guess in its word.")
	if !form.Says(swap) || form.Says("--word-column") {
		t.Errorf("the form offers no swap, or names a flag:\n%s", form.HTML)
	}
	s.want(c.Post("options/hangman", append(form.Fields(), "go=")...), 422, "Put your list right")
	form = s.want(c.Post("options/hangman", append(form.Fields(), "correct:Swap="+swap)...), 200, "<four>", "1 entry, 1 line skipped", "Line 3 repeats line 2.")

	form = s.want(c.Upload("options/hangman", "bees.csv", []byte("word,clue\nbee,1\n"), form.Fields()...), 200, "1 entry")
	form = s.want(c.Upload("options/hangman", "sums.csv", sums, form.Fields()...), 200, "<four>")
	s.want(c.Post("options/hangman", append(form.Fields(), "correct:Any=words=/nowhere")...), 200, "sums.csv")
	s.want(s.stranger().Upload("options/hangman", "sums.csv", sums), 422)
}
