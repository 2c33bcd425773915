package release

import (
	"bufio"
	"crypto/ed25519"
	"crypto/sha256"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/crypto/ssh"

	"parlour/internal/server/sshtest"
)

// guest is the one person with no key.
const guest = "guest"

var invitation = regexp.MustCompile(`ssh -p (\d+) 127\.0\.0\.1`)

// serve serves a copy of tables.db, in which the release left tables open with known cards and words.
func (w *world) serve() {
	database, err := os.ReadFile("testdata/tables.db")
	must(w.t, err)
	lists, err := filepath.Abs("testdata/lists")
	must(w.t, err)
	data := filepath.Join(w.folder, "served")
	must(w.t, os.Mkdir(data, 0o700))
	must(w.t, os.WriteFile(filepath.Join(data, "parlour.db"), database, 0o600))

	server := w.startHere("serve", "--listen", "127.0.0.1:0", "--data-dir", data, "--words-dir", lists)
	for lines := bufio.NewScanner(server.out); lines.Scan(); {
		if found := invitation.FindStringSubmatch(lines.Text()); found != nil {
			w.address = "127.0.0.1:" + found[1]
			return
		}
	}
	status, log := server.wait()
	w.t.Fatalf("the server gave no ssh command, and exited with %d:\n%s", status, log)
}

// authOf makes a key from a name, since tables.db knows its people by their keys.
func (w *world) authOf(name string) ssh.AuthMethod {
	if name == guest {
		return sshtest.Keyless()
	}
	seed := sha256.Sum256([]byte(name))
	key, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	must(w.t, err)
	return ssh.PublicKeys(key)
}

func (w *world) startOverSSH(name, command string) *process {
	if w.address == "" {
		w.serve()
	}
	client, err := sshtest.Dial(w.t, w.address, name, w.authOf(name))
	must(w.t, err)
	session := sshtest.Start(w.t, client, command)
	return &process{session.In, bufio.NewReader(session.Out), func() (int, string) {
		_, status := session.End()
		return status, session.Errors.String()
	}}
}
