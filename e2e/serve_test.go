//go:build unix

package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"parlour/internal/server/sshtest"
)

func TestGamesFollowAKeyAndReachNobodyElse(t *testing.T) {
	t.Parallel()
	folder, all := t.TempDir(), people(t, "Ada", "Ada")
	local := playBingo(t, inFolder(t, folder, "bingo", "--json", "--name", "Ada"), 1)[1].ID
	server := serve(t, folder)

	output, status := server.run(all[0], "bingo --json --name Adelaide", "roll\nroll\n")
	own := framesIn(t, []byte(output))
	if len(own) != 3 || status != 0 {
		t.Fatalf("got status %d and:\n%s", status, output)
	}
	output, _ = server.run(all[0], "resume --json", "quit\n")
	if resumed := framesIn(t, []byte(output))[0]; resumed.ID != own[2].ID || resumed.Moves != 2 {
		t.Errorf("resumed %+v, want game %s after 2 moves", resumed, own[2].ID)
	}
	if stats, _ := server.run(all[0], "stats --json", ""); !strings.Contains(stats, `{"player":"Adelaide","games":{"bingo":{"games":1,`) {
		t.Errorf("the statistics are %s", stats)
	}

	for _, id := range []string{local, own[2].ID} {
		for _, command := range []string{"replay ", "export ", "forget ", "resume "} {
			if output, status := server.run(all[1], command+id+" --name Ada", ""); status != 1 || !strings.Contains(output, "there is no game") {
				t.Errorf("another key's %s gave status %d and: %s", command, status, output)
			}
		}
	}
	if output, _ := server.run(all[1], "", "player Ada\nhistory\n"); !strings.Contains(output, "No games yet") || strings.Contains(output, "Other players") {
		t.Errorf("another key's menu shows:\n%s", output)
	}
	if output, status := server.run(person{name: "Ada"}, "history", ""); status != 1 || !strings.Contains(output, "a guest's games are not kept") {
		t.Errorf("a guest's history gave status %d and: %s", status, output)
	}
	if history, err := inFolder(t, folder, "history", "--json").Output(); err != nil || strings.Contains(string(history), own[2].ID) {
		t.Errorf("the host's own history is %s (%v)", history, err)
	}
}

func TestOnlyPlayingIsOffered(t *testing.T) {
	t.Parallel()
	folder, lists := t.TempDir(), t.TempDir()
	list := filepath.Join(lists, "Week 3.csv")
	must(t, os.WriteFile(list, []byte("word,clue\r\nharbour,Where boats rest\r\n"), 0o600))
	must(t, os.WriteFile(filepath.Join(lists, "empty.txt"), nil, 0o600))
	server, ada := serve(t, folder, "--words-dir", lists), people(t, "Ada")[0]

	for command, want := range map[string]string{
		"hangman --words '" + list + "'": "--words is not offered", "rules hangman --words x": "--words is not offered",
		"uno --setup x": "--setup is not offered", "history --data-dir x": "--data-dir is not offered", "--data-dir x": "--data-dir is not offered",
		"sim uno": "no command", "serve": "no command", "import x": "no command", "words x": "no command", "sh -c id": "no flag", "completion bash": "no command",
		"uno --bot ada=id": "no flag", "resume --bot ada=id": "no flag", "open uno --bot ada=id": "no flag", "uno --players me,bot:ada": "takes me,",
		"bingo cards": "does not take", "rules party": "no game", "open party": "no game", "open uno --seed 1": "no flag",
		"open uno --timer 601": "from 0 to 600", "open uno --seats 11": "from 2 to 10", "open bingo --pattern x": "The patterns for these cards are",
		"open hangman --setter person --pack animals": "no meaning", "join": "needs a table's code",
	} {
		if output, status := server.run(ada, command, ""); status != 2 || !strings.Contains(output, want) || strings.Count(output, "\n") != 1 {
			t.Errorf("%s gave status %d and %q, want 2 and %q", command, status, output, want)
		}
	}
	if help, _ := server.run(ada, "hangman --help", ""); strings.Contains(help, "FILE") || strings.Contains(help, "--words") || !strings.Contains(help, "ssh -p "+server.port) {
		t.Errorf("the help is:\n%s", help)
	}
	if output, _ := server.run(ada, "hangman --pack week-3", "hint\nguess harbour\n"); !strings.Contains(output, "Where boats rest") || !strings.Contains(output, "You win!") {
		t.Errorf("the host's list gave:\n%s", output)
	}
	server.log.await(t, "word list left out")
	if output, err := inFolder(t, folder, "serve", "--listen", "127.0.0.1:0").CombinedOutput(); statusOf(err) != 1 || !strings.Contains(string(output), "another server is using") {
		t.Errorf("a second server on one folder gave %v and: %s", err, output)
	}
}

func TestTheFullScreenOverSSH(t *testing.T) {
	t.Parallel()
	server, all := serve(t, t.TempDir()), people(t, "Ada", "Bo")
	opener := server.bot(all[0], "open hangman --pack animals")
	tm, session := server.openRemoteTerminal(all[1], "")
	tm.after("Play together", "\x1b[A\x1b[A\x1b[A\x1b[A\r") // from the foot of the menu, however many games there are
	tm.after("Join a table", "\r")
	tm.after("What is the table's code?", opener.Table.Code+"\r")
	tm.after("Waiting for Ada to start", "")
	opener.do("start").do("z")
	tm.after("Your turn.", "q")
	opener.waitUntil(func() bool { return opener.Moves == 2 })

	must(t, session.WindowChange(10, 30))
	tm.sent("Too small")
	must(t, session.WindowChange(24, 80))
	tm.after("Ada is guessing", "\x03")
	tm.until("the terminal given back", func() bool { return !tm.screen.IsAltScreen() })
	if err, _ := errors.AsType[*ssh.ExitError](session.Wait()); err == nil || err.ExitStatus() != 130 {
		t.Errorf("Ctrl-C gave %v, want status 130", err)
	}
}

func TestThePasswordCanComeFromTheEnvironment(t *testing.T) {
	t.Parallel()
	cmd := inFolder(t, t.TempDir(), "serve", "--listen", "127.0.0.1:0")
	cmd.Env = append(cmd.Env, "PARLOUR_PASSWORD=open sesame")
	server := listen(t, cmd)
	_, wrong := sshtest.Dial(t, server.address, "Ada", ssh.Password("open barley"))
	_, right := sshtest.Dial(t, server.address, "Ada", ssh.Password("open sesame"))
	if server.stop(syscall.SIGKILL); wrong == nil || right != nil || strings.Contains(server.logged(), "open ") {
		t.Errorf("the wrong password gave %v and the right one %v, with the log:\n%s", wrong, right, server.logged())
	}
}
