package server

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"parlour/internal/server/sshtest"
)

func listKeys(t *testing.T, path string, keys ...ssh.Signer) {
	t.Helper()
	text := "\ufeff# Saved by Notepad\r\n"
	for _, key := range keys {
		text += strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key.PublicKey()))) + " somebody\r\n\r\n"
	}
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

// A borrowed key is offered by somebody who cannot sign with it.
type borrowed struct {
	ssh.Signer
	public ssh.PublicKey
}

func (b borrowed) PublicKey() ssh.PublicKey { return b.public }

func TestWhoComesInAndAsWhom(t *testing.T) {
	t.Parallel()
	listed, other := sshtest.NewKey(t), sshtest.NewKey(t)
	list := filepath.Join(t.TempDir(), "keys")
	listKeys(t, list, listed)
	right, wrong := ssh.Password("sesame"), ssh.Password("barley")
	typed := ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return slices.Repeat([]string{"sesame"}, len(questions)), nil
	})
	type auth = []ssh.AuthMethod
	clients := []auth{
		{ssh.PublicKeys(listed)}, {ssh.PublicKeys(other)}, {ssh.PublicKeys(other), right}, {ssh.PublicKeys(other), wrong},
		{typed}, {wrong}, {ssh.PublicKeys(borrowed{other, listed.PublicKey()})},
		{ssh.PublicKeys(other, listed)}, {ssh.PublicKeys(other, listed), right}, {ssh.PublicKeys(other, sshtest.NewKey(t)), right},
		{ssh.PublicKeys(other, borrowed{other, listed.PublicKey()})},
	}
	names := map[string]string{fingerprint(listed.PublicKey()): "listed", fingerprint(other.PublicKey()): "other", "": "guest"}
	for access, want := range map[Access]string{
		{}:                     "listed other other other guest guest - other other other other",
		{AuthorizedKeys: list}: "listed - - - - - - listed listed - -",
		{Password: "sesame"}:   "- - other - guest - - - other other -",
		{list, "sesame"}:       "listed - other - guest - - listed listed other -",
	} {
		r := start(t, func(c *Config) { c.Access = access })
		var got []string
		for _, client := range clients {
			got = append(got, cmp.Or(names[r.who(client...)], "-"))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("with %+v: got %v, want %s", access, got, want)
		}
	}
}

func TestTheListOfKeysIsReadAfresh(t *testing.T) {
	t.Parallel()
	ada, bo, list := sshtest.NewKey(t), sshtest.NewKey(t), filepath.Join(t.TempDir(), "keys")
	listKeys(t, list, ada)
	r := start(t, func(c *Config) { c.Access.AuthorizedKeys = list })
	listKeys(t, list, bo)
	if gone, added := r.who(ssh.PublicKeys(ada)), r.who(ssh.PublicKeys(bo)); !strings.HasPrefix(gone, "refused") || added != fingerprint(bo.PublicKey()) {
		t.Errorf("the key taken out got %q, and the one added %q", gone, added)
	}

	must(t, os.WriteFile(list, append([]byte(`from="192.0.2.7" `), ssh.MarshalAuthorizedKey(bo.PublicKey())...), 0o600))
	if err := r.config.Access.check(); err == nil || !strings.HasPrefix(r.who(ssh.PublicKeys(bo)), "refused") {
		t.Errorf("a key with a restriction that is not obeyed must not get in (%v)", err)
	}
}

func TestWrongPasswordsAreLimited(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *Config) { c.Access.Password = "sesame" })
	wrong := ssh.RetryableAuthMethod(ssh.Password("barley"), wrongTries/3)
	if got := r.who(wrong); !strings.Contains(got, "That is not the password.") || r.who(ssh.Password("sesame")) != "" {
		t.Fatalf("the first wrong passwords got %q, and must not shut out the right one", got)
	}
	for range 3 {
		r.who(wrong)
	}
	if got := r.who(ssh.Password("sesame")); !strings.Contains(got, "Too many wrong passwords") {
		t.Errorf("past the limit, the right password got %q", got)
	}
}
