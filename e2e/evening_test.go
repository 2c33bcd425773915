//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"parlour/internal/front/web/webtest"
)

// inTerminal runs a command in the site's folder, and returns what it prints.
func (s site) inTerminal(t testing.TB, input string, args ...string) string {
	t.Helper()
	cmd := inFolder(t, s.folder, args...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.Output()
	must(t, err)
	return string(output)
}

func (s site) owner(t testing.TB) *webtest.Client {
	owner := webtest.New(t, s.root)
	owner.Get(strings.TrimPrefix(s.link, s.root))
	return owner
}

// letPhonesIn returns the caller's page, and the path that its QR code leads to.
func (s site) letPhonesIn(t testing.TB) (desk *webtest.Socket, path string) {
	desk = s.owner(t).Open("party").Send("do=invite").Await("See who has come")
	_, path, _ = strings.Cut(html.UnescapeString(desk.Find(`id="link" class="field" readonly value="`)), "/join/")
	return desk, "join/" + path
}

func (s site) phone(t testing.TB, path, name string) (*webtest.Client, *webtest.Socket) {
	phone := webtest.New(t, s.root)
	phone.Post(path, "name="+name)
	return phone, phone.Open(path)
}

func TestAnEveningOnPaperAndPhonesIsCalledFromATerminalThroughAKill(t *testing.T) {
	t.Parallel()
	s := serveWeb(t, t.TempDir())
	var printed struct{ ID string }
	must(t, json.Unmarshal([]byte(s.inTerminal(t, "", "bingo", "cards", "--json", "--count", "5", "--rounds", "2", "--round-2", "Last: full=A cake")), &printed))
	call := func(moves string) { s.inTerminal(t, moves, "bingo", "call", printed.ID, "--plain") }

	_, path := s.letPhonesIn(t)
	hall := s.owner(t).Open("screen/party").Await("A QR code that leads to this table")
	ann, page := s.phone(t, path, "Ann")
	daub := page.Moves()[slices.IndexFunc(page.Moves(), func(move string) bool { return strings.HasPrefix(move, "daub ") })]
	page.Play(daub)
	call("roll\nroll\n")
	page.Await("Call 2 of 75")
	hall.Await("Call 2 of 75")

	s.stop(syscall.SIGKILL)
	call("roll\n")
	s = serveWeb(t, s.folder, "--listen", s.hostAndPort())
	if page = ann.Open(path).Await("Call 3 of 75"); !slices.Contains(page.Moves(), strings.Replace(daub, "daub", "wipe", 1)) {
		t.Errorf("after a kill Ann has the moves %v", page.Moves())
	}

	hall = s.owner(t).Open("screen/party")
	call("next\n" + strings.Repeat("roll\n", 75))
	page.Await("Call 75 of 75").Play("claim")
	hall.Await("Ann")
	var results struct {
		Rounds []struct {
			Name    string
			Winners []struct {
				Card                 int
				Name, Pattern, Prize string
			}
		}
	}
	must(t, json.Unmarshal([]byte(s.inTerminal(t, "", "results", printed.ID, "--json")), &results))
	if got := fmt.Sprint(results.Rounds); got != "[{Red []} {Last [{1001 Ann full A cake}]}]" {
		t.Errorf("the results are %s", got)
	}
	if !s.owner(t).Get("results/" + printed.ID + "?print").Says("A cake") {
		t.Error("the winners' sheet lacks the prize")
	}
	if seen := ann.Get("results/" + printed.ID); seen.Says("A cake") || ann.Get("party").Says("Call 75") {
		t.Error("a guest can open the caller's pages")
	}

	exported := filepath.Join(t.TempDir(), "evening.json")
	must(t, os.WriteFile(exported, []byte(s.inTerminal(t, "", "export", printed.ID)), 0o600))
	elsewhere := site{folder: t.TempDir()}
	if elsewhere.inTerminal(t, "", "import", exported); !strings.Contains(elsewhere.inTerminal(t, "", "results", printed.ID, "--csv"), "A cake,1001,Ann") {
		t.Error("the winner is lost in an export")
	}
	sheet := filepath.Join(t.TempDir(), "winners.csv")
	elsewhere.inTerminal(t, "", "results", printed.ID, "--csv", "-o", sheet)
	if written, err := os.ReadFile(sheet); err != nil || !strings.Contains(string(written), "A cake,1001,Ann") {
		t.Errorf("the file of winners holds %q (%v)", written, err)
	}

	call("end\nagain\nroll\n")
	page.Await("Call 1 of 75")
	hall.Await("Call 1 of 75")

	call("end\n")
	if history := s.owner(t).Get("history"); !history.Says("Play again") {
		t.Errorf("an ended party is not offered again: %s", history.HTML)
	}
	s.owner(t).Post("history", "resume="+printed.ID)
	s.owner(t).Open("party").Await("Call 0 of 75")
	page.Await("Eyes down!")
}

func TestAPartyWithNoCardsOnPaperTakesPhones(t *testing.T) {
	t.Parallel()
	s := serveWeb(t, t.TempDir())
	s.inTerminal(t, "roll\n", "bingo", "call", "--kind", "words", "--pack", "animals", "--plain")
	desk, path := s.letPhonesIn(t)
	if _, page := s.phone(t, path, "Ann"); len(page.Moves()) != 1+4*4 {
		t.Errorf("Ann has the moves %v", page.Moves())
	}
	desk.Until(func() bool { return desk.At() == 2 }).Send("verb=check", "text=1001", "at="+strconv.Itoa(desk.At())).Await("Ann")
}
