//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"parlour/internal/front/web/webtest"
	"parlour/internal/server/sshtest"

	"golang.org/x/crypto/ssh"
)

func TestWebPrintsTheOwnersLinkAndThenTheWayInForPhones(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s, lines := start(t, inFolder(t, folder, "web", "--lan", "--no-open", "--listen", "127.0.0.1:0", "--host", "parlour.test"))
	var printed []string
	for lines.Scan() && !strings.HasPrefix(lines.Text(), "Ctrl-C") {
		printed = append(printed, lines.Text())
	}
	root, key, _ := strings.Cut(printed[0], "?")
	rest := strings.Join(printed[1:], "\n")
	if !strings.Contains(rest, strings.Replace(root, "127.0.0.1", "parlour.test", 1)) || !strings.Contains(rest, "█ ▄▄▄▄▄ █") || strings.Contains(rest, key) {
		t.Errorf("after the link comes:\n%s", rest)
	}
	if !webtest.New(t, root).Get("?" + key).Says("Switch player") {
		t.Errorf("%s is not the owner's link", printed[0])
	}
	if output, err := inFolder(t, folder, "serve", "--listen", "127.0.0.1:0").CombinedOutput(); statusOf(err) != 1 || !strings.Contains(string(output), "another server") {
		t.Errorf("a second server on the folder says %s", output)
	}
	if status := s.stop(syscall.SIGTERM); status != 0 {
		t.Errorf("the exit status is %d", status)
	}
}

func TestSSHAndBrowsersShareTablesAndLimits(t *testing.T) {
	t.Parallel()
	password := filepath.Join(t.TempDir(), "password")
	must(t, os.WriteFile(password, []byte("open sesame"), 0o600))
	ada, keys := people(t, "Ada")[0], filepath.Join(t.TempDir(), "keys")
	must(t, os.WriteFile(keys, ssh.MarshalAuthorizedKey(ada.key.PublicKey()), 0o600))
	s := serveSite(t, t.TempDir(), "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0", "--password-file", password, "--authorized-keys", keys)

	host := s.bot(ada, "open uno")
	path := strings.TrimPrefix(host.Table.Link, s.root)
	if page := webtest.New(t, s.root).Post(path, "name=Bo"); !page.Says("Waiting for Ada") {
		t.Errorf("the link %q gives the status %d", host.Table.Link, page.Status)
	}
	host.waitUntil(func() bool { return len(host.Table.People) == 2 })

	for tries := 0; webtest.New(t, s.root).Post("enter", "password=guess").Status != 429; tries++ {
		if tries == 60 {
			t.Fatal("wrong passwords have no limit")
		}
	}
	// The limit lets one more through now and then.
	_, first := sshtest.Dial(t, s.address, "eve", ssh.Password("guess"))
	_, second := sshtest.Dial(t, s.address, "eve", ssh.Password("guess"))
	if got := fmt.Sprint(first, second); !strings.Contains(got, "Too many wrong passwords") {
		t.Errorf("over SSH the refusals are: %s", got)
	}
}

func TestOnAFullDiskAPageIsToldAndPlaysOn(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s := greeted(t, folder, onSmallDisk(inFolder(t, folder, "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0")))
	c := webtest.New(t, s.root)
	page := c.Open("bingo").Play("roll")
	s.fillDisk()
	if page.Play("roll"); !page.Says("Not saved.") || page.Says(folder) {
		t.Errorf("the page has:\n%s", page.HTML)
	}
	if again := c.Open("bingo"); again.At() != 2 || !again.Says("Not saved.") {
		t.Errorf("a page that comes back is at move %d", again.At())
	}
	if status := c.Get("healthz").Status; status != 503 {
		t.Errorf("/healthz gives %d", status)
	}
}
