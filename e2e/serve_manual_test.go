//go:build unix

package e2e

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// fromManual returns the first block of code under a heading of the page on hosting.
func fromManual(t *testing.T, heading string) string {
	t.Helper()
	page, err := os.ReadFile("../docs/hosting.md")
	must(t, err)
	found := regexp.MustCompile("(?s)# " + heading + "\n.*?```\\w+\n(.*?)```").FindSubmatch(page)
	if found == nil {
		t.Fatalf("the manual has no code under %q", heading)
	}
	return string(found[1])
}

func TestAServerRefusesAFileThatItCannotUse(t *testing.T) {
	t.Parallel()
	user := newOrdinaryUser(t)
	folder := filepath.Join(user.home, "data")
	serve := func() *exec.Cmd {
		return user.inFolder(folder, "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0")
	}
	listen(t, serve()).stop(syscall.SIGKILL) // That leaves the -wal and the -shm.
	for _, name := range []string{"lists", "lists/visitors"} {
		must(t, os.Mkdir(filepath.Join(folder, name), 0o700))
		user.give(filepath.Join(folder, name))
	}

	for name, mode := range map[string]fs.FileMode{
		".": 0o755, "parlour.db": 0o644, "parlour.db-wal": 0o644, "parlour.db-shm": 0o644,
		"ssh_host_ed25519_key": 0o600, "web_key": 0o600, "serve.lock": 0o600, "lists": 0o700, "lists/visitors": 0o755,
	} {
		path := filepath.Join(folder, name)
		user.withhold(path, mode)
		for _, cmd := range []*exec.Cmd{serve(), user.inFolder(folder, "web", "--no-open", "--listen", "127.0.0.1:0")} {
			if output, err := cmd.CombinedOutput(); statusOf(err) != 1 || !strings.HasPrefix(string(output), "parlour: cannot use "+path+" (permission denied)") {
				t.Fatalf("without %s, %s gave %v and: %s", name, cmd.Args[1], err, output)
			}
		}
		user.give(path)
	}
	listen(t, serve())
}

func TestAServerRefusesADatabaseThatItCouldOnlyRead(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	playBingo(t, inFolder(t, folder, "bingo", "--json"), 1)
	cmd := onSmallDisk(inFolder(t, folder, "serve", "--listen", "127.0.0.1:0"))
	cmd.Args[2] = strings.Replace(cmd.Args[2], "400", "0", 1) // There is no room even for the -shm.
	if output, err := cmd.CombinedOutput(); statusOf(err) != 1 || !strings.Contains(string(output), "the disk that holds "+folder+" is full") {
		t.Errorf("got %v and: %s", err, output)
	}
}

func TestTheManualsBackupIsRestoredByItsSteps(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sqlite3"); err != nil || runtime.GOOS != "linux" {
		t.Skip("the steps need Linux and sqlite3")
	}
	user, backups, ada := newOrdinaryUser(t), t.TempDir(), people(t, "Ada")[0]
	follow := func(heading, folder string) {
		t.Helper()
		steps := strings.NewReplacer("/var/lib/parlour", folder, "/srv/backup", backups, "systemctl", "true").Replace(fromManual(t, heading))
		if output, err := exec.CommandContext(t.Context(), "sh", "-ec", steps).CombinedOutput(); err != nil {
			t.Fatalf("%s gave %v and: %s", heading, err, output)
		}
	}
	play := func(folder string) (*running, string) {
		t.Helper()
		server := listen(t, user.inFolder(folder, "serve", "--listen", "127.0.0.1:0"))
		output, _ := server.run(ada, "bingo --json", "roll\n")
		return server, framesIn(t, []byte(output))[1].ID
	}
	old, fresh := filepath.Join(user.home, "old"), filepath.Join(user.home, "fresh")
	_, kept := play(old)
	follow("Backing up", old)
	must(t, os.Chmod(filepath.Join(backups, "parlour", "parlour.db"), 0o444)) // as an archive may keep it

	server, replaced := play(fresh)
	server.stop(syscall.SIGKILL)
	must(t, os.Remove(filepath.Join(fresh, "parlour.db"))) // A copy over it would keep its owner.
	follow("Restoring", fresh)
	server, added := play(fresh)
	if history, _ := server.run(ada, "history", ""); !strings.Contains(history, kept) || !strings.Contains(history, added) || strings.Contains(history, replaced) {
		t.Errorf("want %s and %s, and not %s, in:\n%s", kept, added, replaced, history)
	}
}

// The .deb installs the program in /usr/bin, and people in /usr/local/bin. %d came only in systemd 251.
func TestTheManualsUnitStartsAServer(t *testing.T) {
	t.Parallel()
	credentials := t.TempDir()
	must(t, os.WriteFile(filepath.Join(credentials, "password"), []byte("sesame"), 0o600))
	_, line, _ := strings.Cut(fromManual(t, "As a service"), "ExecStart=")
	line, _, _ = strings.Cut(line, "\n")
	words := strings.Fields(strings.NewReplacer("%S", t.TempDir(), "${CREDENTIALS_DIRECTORY}", credentials).Replace(line))
	if words[0] != "parlour" {
		t.Fatalf("the unit runs %s, and does not leave systemd to find it", words[0])
	}
	_, cmd := command(t, append(words[1:], "--listen", "127.0.0.1:0")...)
	listen(t, cmd)
}
