//go:build unix

package e2e

import (
	"encoding/json"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"parlour/internal/store"
)

// namesIn lists the players in a folder, the last seen first.
func namesIn(t *testing.T, folder string) string {
	t.Helper()
	output, err := inFolder(t, folder, "players", "--json").Output()
	must(t, err)
	var listed struct{ Players []store.Account }
	must(t, json.Unmarshal(output, &listed))
	var names []string
	for _, account := range listed.Players {
		names = append(names, account.Name)
	}
	return strings.Join(names, " ")
}

func TestAPlayerIsDeletedByThemselvesOrByTheHost(t *testing.T) {
	t.Parallel()
	folder, all := t.TempDir(), people(t, "Ada", "Bo", "Cy", "Di", "Ed")
	server := serve(t, folder)
	for _, p := range all {
		server.run(p, "bingo --json", "roll\n")
	}
	for _, c := range []struct {
		who                  person
		command, input, says string
		status               int
		left                 string
	}{
		{all[0], "delete-me", "", "for 365 days after you last play", 1, "Ed Di Cy Bo Ada"},
		{all[0], "delete-me", "yes please don't\n", "nothing has been deleted", 1, "Ed Di Cy Bo Ada"},
		{all[0], "delete-me --json", "yes\n", "needs --yes", 2, "Ed Di Cy Bo Ada"},
		{all[0], "menu", "delete-me\nno\n", "Nothing has been deleted", 0, "Ed Di Cy Bo Ada"},
		{all[0], "players", "", "no command", 2, "Ed Di Cy Bo Ada"},
		{person{name: "Ada"}, "delete-me --yes", "", "a guest's games are not kept", 1, "Ed Di Cy Bo Ada"},
		{all[0], "delete-me", "Yes\r\n", "have been deleted", 0, "Ed Di Cy Bo"},
		{all[1], "delete-me --yes --json", "", `"name":"Bo","remote":true,"games":1,`, 0, "Ed Di Cy"},
		{all[2], "menu", "delete-me\nyes\nhistory\n", "No games yet", 0, "Ed Di"},
	} {
		if output, status := server.run(c.who, c.command, c.input); status != c.status || !strings.Contains(output, c.says) || namesIn(t, folder) != c.left {
			t.Fatalf("%+v gave status %d, left %s, and said:\n%s", c, status, namesIn(t, folder), output)
		}
	}

	playing := server.bot(all[3], "resume")
	must(t, inFolder(t, folder, "players", "delete", "--yes", ssh.FingerprintSHA256(all[3].key.PublicKey())).Run())
	if playing.do("roll"); !strings.Contains(playing.bytes.String(), "not being saved any more") || namesIn(t, folder) != "Ed" {
		t.Errorf("%s are left, and the player whom the host deleted was told:\n%s", namesIn(t, folder), playing.bytes.String())
	}
}

func TestAServerDeletesThoseWhoHaveStayedAway(t *testing.T) {
	t.Parallel()
	folder, ctx := t.TempDir(), t.Context()
	s, err := store.Open(ctx, folder)
	must(t, err)
	for name, days := range map[string]int{"Recent": 364, "Absent": 366} {
		p := s.Remote(name)
		must(t, p.Visit(ctx, name, time.Now().AddDate(0, 0, -days)))
		must(t, p.Remember(ctx, nil))
	}
	must(t, s.Local("Host").SitDown(ctx, time.Now().AddDate(-3, 0, 0)))
	must(t, s.Close())

	never := serve(t, folder, "--keep-days", "0")
	output, _ := never.run(people(t, "Ada")[0], "delete-me", "")
	if never.stop(syscall.SIGTERM); !strings.Contains(output, "until they are deleted") || !strings.Contains(namesIn(t, folder), "Absent") {
		t.Errorf("with 0 days, %s are left, and a player is told:\n%s", namesIn(t, folder), output)
	}
	serve(t, folder).log.await(t, "absent players deleted")
	if got := namesIn(t, folder); got != "Host Recent" {
		t.Errorf("%s are left", got)
	}
}

func TestAnEmptyArgumentIsKeptOverSSH(t *testing.T) {
	t.Parallel()
	if output, status := serve(t, t.TempDir()).run(people(t, "Ada")[0], `stats --name "" --json`, ""); status != 0 || !strings.HasPrefix(output, `{"player":"",`) {
		t.Errorf("got status %d and: %s", status, output)
	}
}
