//go:build unix

package e2e

import (
	"crypto/ed25519"
	"encoding/pem"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

// keyFile makes a key for OpenSSH.
func keyFile(t testing.TB) (path string, public ssh.PublicKey) {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	block, err := ssh.MarshalPrivateKey(private, "")
	must(t, err)
	path = filepath.Join(t.TempDir(), "key")
	must(t, os.WriteFile(path, pem.EncodeToMemory(block), 0o600))
	public, err = ssh.NewPublicKey(private.Public())
	must(t, err)
	return path, public
}

// sshCommand is OpenSSH's, which offers only the keys that it is given, and asks for nothing.
func (s *running) sshCommand(args ...string) *exec.Cmd {
	s.t.Helper()
	if _, err := exec.LookPath("ssh"); err != nil {
		s.t.Skip("OpenSSH's ssh is not installed")
	}
	return exec.CommandContext(s.t.Context(), "ssh", append([]string{
		"-F", os.DevNull, "-p", s.port, "-oIdentityAgent=none", "-oIdentitiesOnly=yes", "-oBatchMode=yes",
		"-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=" + os.DevNull,
	}, args...)...)
}

func TestAListedKeyNeedsNoPasswordWhateverIsOfferedFirst(t *testing.T) {
	t.Parallel()
	unlisted, _ := keyFile(t)
	listed, public := keyFile(t)
	list, password := filepath.Join(t.TempDir(), "keys"), filepath.Join(t.TempDir(), "password")
	must(t, os.WriteFile(list, ssh.MarshalAuthorizedKey(public), 0o600))
	must(t, os.WriteFile(password, []byte("sesame"), 0o600))
	server := serve(t, t.TempDir(), "--authorized-keys", list, "--password-file", password)

	must(t, server.sshCommand("-i", listed, "ada@127.0.0.1", "stats --name Adelaide").Run())
	output, err := server.sshCommand("-i", unlisted, "-i", listed, "ada@127.0.0.1", "stats --json").CombinedOutput()
	if err != nil || !strings.Contains(string(output), `"player":"Adelaide"`) {
		t.Errorf("got %v and: %s", err, output)
	}
	if output, err := server.sshCommand("-i", unlisted, "ada@127.0.0.1", "stats").CombinedOutput(); !strings.Contains(string(output), "Permission denied") {
		t.Errorf("the other key alone got %v and: %s", err, output)
	}
}
